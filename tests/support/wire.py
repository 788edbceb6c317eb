"""The framing of the protocol, for tests that speak plain JSON."""

import json


def framed(header=b"Content-Length", **message):
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"%b: %d\r\n\r\n%b" % (header, len(body), body)


def read_message(stream):
    """None once the stream ends."""
    for line in stream:
        if line.startswith(b"Content-Length:"):
            length = int(line.split()[1])
        elif not line.strip():
            return json.loads(stream.read(length))
    return None
