"""A printed line without its names, locations and comments."""

import re
from collections.abc import Iterator

from mlir_lsp.text.lexical import DOTTED, NAME, NAME_CHAR, STRING, SYMBOL, WORD

HOLE = "\0"
"""Stands where a value or a block was named."""

_LONGEST_DATA = 1_000
_SHOWN_DATA = 34

_split_names = re.compile(rf"([%^](?:{NAME}))").split
_landmarks = re.compile(rf"{STRING}|([%^](?:{NAME})|//|loc(?<![\w$.#!@]loc)\()").search
_plain_location = re.compile(rf'(?>[^()"]++|{STRING})*+\)').match
_brackets = re.compile(rf"{STRING}|([()])").finditer
_head = re.compile(
    rf'((?>{HOLE}(?::\d+)?(?:, )?)++ = )?(?:"([^"]+)"\(|({WORD})(?![<:])'
    rf'(?:(?> "?\w+"?)*+ ({SYMBOL}))?)'
).match
_symbol_property = re.compile(rf"\bsym_name = ({STRING})").search
_plain_symbol = re.compile(rf'"({WORD})"').fullmatch
alias_uses = re.compile(rf"{STRING}|( ?)([#!][A-Za-z_$](?>(?!\.){NAME_CHAR})*+)(?![.<])")
_distinct_numbers = re.compile(r"(?<=distinct\[)\d+").sub
_split_prefixes = re.compile(rf"([#!]{DOTTED})?<").split


class Shape:
    """Lines that read alike share one."""

    __slots__ = (
        *("text", "key", "op", "symbol", "results"),
        *("opens", "closes", "is_label", "is_plain", "has_aliases"),
    )

    def __init__(self, text: str, key: int) -> None:
        self.text = text
        self.key = key
        """The same for all shapes that `reads_like` may accept."""
        head = _head(text)
        self.op = (head[2] or head[3]).removeprefix("builtin.") if head else ""
        self.symbol = head[4] if head else None
        if head and head[2] and (name := _symbol_property(text)):
            bare = _plain_symbol(name[1])
            self.symbol = f"@{bare[1] if bare else name[1]}"
        self.results = head[1].count(HOLE) if head and head[1] else 0
        self.opens, self.closes = text.endswith("{"), text.startswith("}")
        self.is_label = text.startswith((f"{HOLE}:", f"{HOLE}(")) and text.endswith(":")
        self.is_plain = not (self.opens or self.closes or self.is_label)
        self.has_aliases = ("#" in text or "!" in text) and any(_aliases_in(text))

    def reads_like(self, other: "Shape") -> bool:
        """Where an op prints `#alias` in a module, alone it may print a bare `<...>`."""
        if self is other or self.key != other.key:
            return self is other
        prefixes = (_split_prefixes(shape.text)[1::2] for shape in (self, other))
        return all(a == b or not (a and b) for a, b in zip(*prefixes, strict=True))

    def spelt(self, names: Iterator[str]) -> str:
        first, *rest = self.text.split(HOLE)
        return first + "".join([next(names) + piece for piece in rest])


class Shapes:
    """All those of one capture."""

    def __init__(self) -> None:
        self._shapes: dict[str, Shape] = {}
        self._keys: dict[str, int] = {}
        self._data: dict[str, int] = {}

    def of(self, text: str) -> Shape:
        shape = self._shapes.get(text)
        if shape is None:
            # A module is spelt in full only inside an op of another dialect.
            written = text.removeprefix("builtin.") if text.startswith("builtin.module") else text
            loose = _distinct_numbers("", written) if "distinct[" in text else written
            if "#" in text or "!" in text:
                loose = "<".join(_split_prefixes(loose)[::2])
            key = self._keys.setdefault(loose, len(self._keys))
            shape = self._shapes[text] = Shape(written, key)
        return shape

    def masked(self, line: str) -> tuple[str, tuple[str, ...]]:
        """The text of a line's shape, and the names that were taken from it."""
        if len(line) > _LONGEST_DATA:
            line = '"'.join(map(self._abridged, line.split('"')))
        if '"' in line or "loc(" in line or "//" in line:
            pieces = _split_with_care(line)
        else:
            pieces = _split_names(line)
        return HOLE.join(pieces[::2]).strip(), tuple(pieces[1::2])

    def _abridged(self, piece: str) -> str:
        """Weights are numbered, so that nothing need read through them again."""
        if len(piece) <= _LONGEST_DATA or not piece.startswith("0x"):
            return piece
        return f"{piece[:_SHOWN_DATA]}... data {self._data.setdefault(piece, len(self._data) + 1)}"


def _aliases_in(text: str) -> Iterator[str]:
    return (match[2] for match in alias_uses.finditer(text))


def _split_with_care(line: str) -> list[str]:
    """As `_split_names`, but past strings, and without locations and the comment."""
    pieces, done, at, end = [""], 0, 0, len(line)
    while match := _landmarks(line, at):
        at, found = match.end(), match[1]
        if found == "//":
            end = match.start()
            break
        if found == "loc(":
            pieces[-1] += line[done : match.start()].removesuffix(" ")
            done = at = _end_of_location(line, at)
        elif found:
            pieces[-1] += line[done : match.start()]
            pieces += found, ""
            done = at
    pieces[-1] += line[done:end]
    return pieces


def _end_of_location(line: str, start: int) -> int:
    if plain := _plain_location(line, start):
        return plain.end()
    depth = 1
    for match in _brackets(line, start):
        depth += (match[1] == "(") - (match[1] == ")")
        if not depth:
            return match.end()
    return len(line)
