"""The protocol's framing on a pair of byte streams."""

import re
from collections.abc import Iterator
from threading import Lock
from typing import BinaryIO

# Searched for, not matched: after a wrong length, the rest of a body precedes the next header.
_content_length = re.compile(rb"content-length:[ \t]*([0-9]{1,10})[ \t]*\r?\n", re.I).search


def read_body(stream: BinaryIO) -> bytes | None:
    """The next message, or None once the stream ends."""
    length = None
    lines: Iterator[bytes] = iter(stream.readline, b"")
    for line in lines:
        if match := _content_length(line):
            length = int(match[1])
        elif length is not None and not line.strip():
            body = stream.read(length)
            return body if len(body) == length else None
    return None


class SharedWriter:
    """Keeps the messages of several threads apart."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._lock = Lock()

    def write(self, data: bytes) -> None:
        with self._lock:
            self._stream.write(data)
            self._stream.flush()

    def close(self) -> None:
        with self._lock:
            self._stream.flush()
