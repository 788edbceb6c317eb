"""Text from bytes, however they were saved, and back again with every other byte intact."""

import json
import re
from pathlib import Path
from typing import NamedTuple

_surrogates = re.compile(r"[\ud800-\udfff]")


class Source(NamedTuple):
    text: str
    """A byte that is not UTF-8, as in Latin-1, is one lone surrogate."""
    mark: str
    """The byte order mark, if there was one."""
    encoding: str

    def encode(self, text: str) -> bytes:
        """Other text, saved the same way."""
        return (self.mark + text).encode(self.encoding, _errors(self.encoding))


def _errors(encoding: str) -> str:
    return "surrogateescape" if encoding == "utf-8" else "surrogatepass"


def is_bytecode(data: bytes) -> bool:
    return data.startswith(b"ML\xefR")


def decode(data: bytes) -> Source:
    """Raises `ValueError` for UTF-16 or UTF-32 that is cut short."""
    # Like JSON, our files begin with a mark or with ASCII, so its rule serves them too.
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # These would write back in the host's byte order.
        encoding += "-le" if data[0] == 0xFF else "-be"
    try:
        text = data.decode(encoding, _errors(encoding))
    except UnicodeDecodeError as error:
        raise ValueError(f"damaged {encoding.upper()}: {error.reason}") from None
    mark, text = split_mark(text)
    return Source(text, mark, encoding)


def split_mark(text: str) -> tuple[str, str]:
    """The byte order mark, or nothing, and the rest."""
    return (text[0], text[1:]) if text.startswith("\ufeff") else ("", text)


def read_text(path: Path) -> str:
    return decode(path.read_bytes()).text


def readable(text: str) -> str:
    """Without lone surrogates, which terminals and JSON readers refuse."""
    return _surrogates.sub(_as_latin_1, text)


def _as_latin_1(match: re.Match[str]) -> str:
    return chr(ord(match[0]) - 0xDC00) if "\udca0" <= match[0] <= "\udcff" else "\ufffd"
