"""A document's text in chunks of whole lines, so that an edit copies only what it touches."""

import re
from bisect import bisect_right
from collections.abc import Callable
from copy import copy
from itertools import accumulate
from typing import Literal, TypeVar, TypeVarTuple, cast

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Encoding = Literal["utf-8", "utf-16", "utf-32"]
"""What a column counts: bytes, UTF-16 code units or characters."""

CHUNK_SIZE = 16_384

_line_ends = re.compile(r"\r\n?|\n").finditer


class Chunk:
    """Whole lines; only a document's last chunk may lack a final line feed."""

    __slots__ = ("_derived", "_line_starts", "breaks", "has_slashes", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.breaks = text.count("\n")
        if "\r" in text:
            self.breaks += text.count("\r") - text.count("\r\n")
        # Searching for one character is many times quicker, and weights hold no slash.
        self.has_slashes = "/" in text and "//" in text
        self._derived: dict[object, tuple[object, object]] = {}
        self._line_starts: list[int] | None = None

    def derive(self, read: Callable[["Chunk", *Arguments], T], *arguments: *Arguments) -> T:
        """`read(self, *arguments)`, kept until it is asked for with other arguments."""
        known = self._derived.get(read)
        if known is None or known[0] != arguments:
            known = self._derived[read] = arguments, read(self, *arguments)
        return cast(T, known[1])

    @property
    def line_starts(self) -> list[int]:
        if self._line_starts is None:
            if self.breaks == 1 and self.text.endswith("\n"):
                self._line_starts = [0, len(self.text)]
            elif "\r" not in self.text:
                lines = self.text.split("\n")[:-1]
                self._line_starts = [*accumulate([len(line) + 1 for line in lines], initial=0)]
            else:
                self._line_starts = [0, *[match.end() for match in _line_ends(self.text)]]
        return self._line_starts


def _cut(text: str) -> list[Chunk]:
    chunks, start = [], 0
    while len(text) - start > 2 * CHUNK_SIZE:
        # A line longer than a chunk gets one to itself.
        end = text.rfind("\n", start, start + CHUNK_SIZE) + 1 or text.find("\n", start) + 1
        if not end:
            break
        chunks.append(Chunk(text[start:end]))
        start = end
    return [*chunks, Chunk(text[start:])] if start < len(text) else chunks


def _units(text: str, encoding: Encoding) -> int:
    if encoding == "utf-32" or text.isascii():
        return len(text)
    if encoding == "utf-8":
        return len(text.encode("utf-8", "surrogatepass"))
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _characters(line: str, units: int, encoding: Encoding) -> int:
    """How many whole characters of `line` fit in `units`."""
    if encoding == "utf-32" or line.isascii():
        return min(units, len(line))
    ends = range(min(units, len(line)) + 1)
    return bisect_right(ends, units, key=lambda end: _units(line[:end], encoding)) - 1


class TextStore:
    """Offsets count characters. Lines end at LF, CRLF or CR and nothing else, as in LSP."""

    def __init__(self, text: str) -> None:
        self.chunks = _cut(text) or [Chunk("")]
        self._sizes = [len(chunk.text) for chunk in self.chunks]
        self._breaks = [chunk.breaks for chunk in self.chunks]
        self._index()

    def _index(self) -> None:
        *self.starts, self._length = accumulate(self._sizes, initial=0)
        *self._first_lines, breaks = accumulate(self._breaks, initial=0)
        self.line_count = breaks + 1

    def __len__(self) -> int:
        return self._length

    @property
    def text(self) -> str:
        """The whole text. This copies it: prefer `slice`."""
        return "".join([chunk.text for chunk in self.chunks])

    def copy(self) -> "TextStore":
        """One that later edits leave alone. It shares the chunks."""
        twin = copy(self)
        twin.chunks, twin._sizes, twin._breaks = self.chunks[:], self._sizes[:], self._breaks[:]
        return twin

    def _chunk_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def chunk_end(self, offset: int) -> int:
        """The end of a line at or after `offset`, found without reading any text."""
        index = self._chunk_at(offset)
        return self.starts[index] + self._sizes[index]

    def slice(self, start: int, end: int) -> str:
        start = max(start, 0)
        first = self._chunk_at(start)
        text, base = self.chunks[first].text, self.starts[first]
        if start <= end <= base + len(text):
            return text[start - base : end - base]
        indices = range(first, self._chunk_at(max(end - 1, start)) + 1)
        return "".join(
            [
                self.chunks[n].text[max(start - self.starts[n], 0) : max(end - self.starts[n], 0)]
                for n in indices
            ]
        )

    def replace(self, start: int, end: int, text: str) -> None:
        first, last = self._chunk_at(start), self._chunk_at(end)
        before = self.chunks[first].text[: start - self.starts[first]]
        after = self.chunks[last].text[end - self.starts[last] :]
        chunks = _cut(before + text + after)
        if not chunks and last + 1 - first == len(self.chunks):
            chunks = [Chunk("")]
        self.chunks[first : last + 1] = chunks
        self._sizes[first : last + 1] = [len(chunk.text) for chunk in chunks]
        self._breaks[first : last + 1] = [chunk.breaks for chunk in chunks]
        self._index()

    def line_start(self, line: int) -> int:
        """The offset of a 0-based line; the document's end for a line past it."""
        if line >= self.line_count:
            return self._length
        index = bisect_right(self._first_lines, max(line, 0)) - 1
        within = max(line, 0) - self._first_lines[index]
        return self.starts[index] + self.chunks[index].line_starts[within]

    def line_end(self, line: int) -> int:
        """The offset of the line's break, or the document's end."""
        if line + 1 >= self.line_count:
            return self._length
        end = self.line_start(line + 1)
        return end - (2 if self.slice(end - 2, end) == "\r\n" else 1)

    def line(self, line: int) -> str:
        """A line's text without its break."""
        return self.slice(self.line_start(line), self.line_end(line))

    def line_of(self, offset: int) -> int:
        index = self._chunk_at(offset)
        within = bisect_right(self.chunks[index].line_starts, offset - self.starts[index]) - 1
        return self._first_lines[index] + within

    @property
    def newline(self) -> str:
        """The line break that the document's first line uses."""
        return self.slice(self.line_end(0), self.line_start(1)) or "\n"

    def offset(self, line: int, column: int, encoding: Encoding = "utf-32") -> int:
        """A column past the line's end means that end."""
        start, end = self.line_start(line), self.line_end(line)
        column = max(column, 0)
        text = self.slice(start, min(end, start + column))
        return start + _characters(text, column, encoding)

    def position(self, offset: int, encoding: Encoding = "utf-32") -> tuple[int, int]:
        """The 0-based line and column. The middle of a CRLF counts as the end of its line."""
        offset = max(0, min(offset, self._length))
        index = self._chunk_at(offset)
        chunk, offset = self.chunks[index], offset - self.starts[index]
        if offset and chunk.text.startswith("\r\n", offset - 1):
            offset -= 1
        line = bisect_right(chunk.line_starts, offset) - 1
        start = chunk.line_starts[line]
        if encoding == "utf-32" or chunk.text.isascii():
            return self._first_lines[index] + line, offset - start
        return self._first_lines[index] + line, _units(chunk.text[start:offset], encoding)
