"""Reading files however they were saved, and writing them back with every other byte intact."""

import codecs
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# The mark of UTF-32 begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Source(NamedTuple):
    text: str
    """A byte that is not UTF-8, as in Latin-1, is one lone surrogate."""
    mark: bytes
    encoding: str

    def encode(self, text: str) -> bytes:
        """Other text, saved the same way."""
        return self.mark + text.encode(self.encoding, _errors(self.encoding))


def _errors(encoding: str) -> str:
    return "surrogateescape" if encoding == "utf-8" else "surrogatepass"


def decode(data: bytes) -> Source:
    """Raises `ValueError` for UTF-16 or UTF-32 that is cut short."""
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding = _MARKS.get(mark) or _unmarked_encoding(data[:256])
    try:
        return Source(data[len(mark) :].decode(encoding, _errors(encoding)), mark, encoding)
    except UnicodeDecodeError as error:
        raise ValueError(f"damaged {encoding.upper()}: {error.reason}") from None


def _unmarked_encoding(head: bytes) -> str:
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) * 3 > len(head) >= 4 and min(even, odd) * 16 < len(head):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def replace_contents(path: Path, old: bytes, new: bytes) -> None:
    """All or nothing, through any link. Raises `ValueError` unless the file still holds `old`."""
    import shutil
    import tempfile

    path = path.resolve()
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise ValueError("not a regular file, so it was not rewritten")
    if not os.access(path, os.W_OK):
        raise ValueError("the file is read-only")
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".mlir-lsp-")
    try:
        with open(handle, "wb") as stream:
            stream.write(new)
            stream.flush()
            os.fsync(handle)
        with suppress(OSError, AttributeError):
            os.chown(draft, status.st_uid, status.st_gid)
        shutil.copymode(path, draft)
        if path.read_bytes() != old:
            raise ValueError("the file changed meanwhile, so it was left alone")
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
