"""The standard streams, as pygls's message loop reads and writes them."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from typing import BinaryIO, cast

from pygls.io_ import StdoutWriter

_content_length = re.compile(rb"content-length:[ \t]*([0-9]{1,10})[ \t]*\r?\n", re.I).search


class Input:
    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._body = bytearray()

    def read(self, n: int) -> bytes:
        self._body = bytearray(self._stream.read(n))
        return cast(bytes, self._body)

    def readline(self) -> bytes:
        """Spell the length header in the one way that pygls knows, or it would never answer again.

        The header's name may be in any case, and after a message with too short a length, the rest
        of that message comes before it on the line.
        """
        self._body.clear()  # pygls holds it until the next message, and it may be a whole file.
        line = self._stream.readline()
        match = _content_length(line)
        return b"Content-Length: %b\r\n" % match[1] if match else line


class Output(StdoutWriter):
    """Writes on a thread of its own, so that we go on reading while the client does not."""

    def __init__(self, stream: BinaryIO) -> None:
        super().__init__(stream)
        self._thread = ThreadPoolExecutor(1, "output")

    def write(self, data: bytes) -> None:
        self._thread.submit(super().write, data)

    def written(self) -> asyncio.Future[None]:
        """Done once all that came before has been written."""
        return asyncio.wrap_future(self._thread.submit(lambda: None))
