"""One printed op as lines that can be compared, however and wherever it was printed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple

from mlir_lsp.lint.dumps.pacing import paced
from mlir_lsp.lint.dumps.shapes import Shape, Shapes, alias_uses
from mlir_lsp.syntax.cutting.captures import margin_lines
from mlir_lsp.text.lexical import NAME

LONGEST_ALIAS = 100_000
"""Aliases can double at each level. A longer meaning is known by its digest."""

_alias_definition = re.compile(rf"([#!](?:{NAME})) = ").match


@dataclass(eq=False)
class Listing:
    """The sequences have an item for each line. Aliases are written out."""

    shapes: list[Shape]
    names: list[tuple[str, ...]]
    indents: list[int]
    aliases: Mapping[str, str] = field(default_factory=dict)
    resources: Mapping[str, Shape] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.shapes)

    def end_of(self, head: int) -> int:
        """The line after the op that starts on `head`. Raises `ValueError` if it has no end."""
        line = head
        while self.shapes[line].opens or (line > head and not self.shapes[line].closes):
            line = self.indents.index(self.indents[head], line + 1)
        return line + 1

    def part(self, start: int, end: int) -> "Listing":
        margin = self.indents[start]
        indents = [indent - margin for indent in self.indents[start:end]]
        return Listing(self.shapes[start:end], self.names[start:end], indents, self.aliases)


class Printed(NamedTuple):
    """What follows one header."""

    listing: Listing
    rows: Sequence[int]
    """Where each of its lines is in the text."""
    is_top: bool
    """Whether it is surely inside no other op, since only such a one gets aliases."""
    ends_run: bool
    """Whether the tool's own output follows."""


_Line = tuple[int, Shape, tuple[str, ...]]


class ListingReader:
    """Reads each distinct line, and each distinct dump, once."""

    def __init__(self) -> None:
        self._shapes = Shapes()
        self._lines: dict[str, _Line] = {}
        self._dumps: dict[tuple[int, int], Printed | None] = {}

    def read(self, text: str) -> Printed | None:
        """None unless the text starts with an op that was printed whole."""
        key = len(text), hash(text)
        if key not in self._dumps:
            self._dumps[key] = self._read(text.split("\n"))
        return self._dumps[key]

    def _line(self, text: str) -> _Line:
        code = text.lstrip()
        masked, names = self._shapes.masked(code)
        line = self._lines[text] = len(text) - len(code), self._shapes.of(masked), names
        return line

    def _read(self, texts: list[str]) -> Printed | None:
        aliases: dict[str, str] = {}
        for first, text in enumerate(texts):  # noqa: B007
            if alias := _alias_definition(text):
                masked, named = self._shapes.masked(text[alias.end() :])
                meaning = self._shapes.of(masked).spelt(iter(named))
                aliases[alias[1]] = _bounded(_expanded(meaning, aliases))
            elif text.strip() and not text.startswith("//"):
                break
        known, lines, rows = self._lines.get, list[_Line](), list[int]()
        for row in paced(range(first, len(texts))):
            line = indent, shape, _ = known(texts[row]) or self._line(texts[row])
            if not shape.text:
                continue
            lines.append(line)
            rows.append(row)
            if indent:
                continue
            if any(not is_ir for _, is_ir in margin_lines(texts[row] + "\n")):
                return None
            if not shape.opens and (shape.closes or len(lines) == 1):
                break
        else:
            return None
        indents, shapes, names = map(list, zip(*lines, strict=True))
        distinct = set(shapes)
        if not shapes[0].op or any("{...}" in shape.text for shape in distinct):
            return None
        if aliases:
            written_out = {
                shape: self._shapes.of(_expanded(shape.text, aliases))
                for shape in paced(distinct)
                if shape.has_aliases
            }
            shapes = list(map(written_out.get, shapes, shapes))
        rest = texts[row + 1 :]
        listing = Listing(shapes, names, indents, aliases, self._resources(rest))
        ends_run = any(text.startswith(("module ", '"builtin.module"(')) for text in rest)
        return Printed(listing, rows, bool(aliases) and shapes[0].op == "module", ends_run)

    def _resources(self, texts: list[str]) -> dict[str, Shape]:
        resources, inside = {}, False
        for text in texts:
            if text.startswith("#-}"):
                break
            inside |= text.startswith("{-#")
            if inside and '"' in text:
                entry = (self._lines.get(text) or self._line(text))[1].text.removesuffix(",")
                resources[entry.partition(": ")[0]] = self._shapes.of(entry)
        return resources


def _expanded(text: str, aliases: Mapping[str, str]) -> str:
    """The alias of a location means nothing, and takes its space along, as a location does."""

    def meaning(use: re.Match[str]) -> str:
        found = aliases.get(use[2])
        return use[0] if found is None else found and use[1] + found

    return alias_uses.sub(meaning, text) if "#" in text or "!" in text else text


def _bounded(meaning: str) -> str:
    if len(meaning) <= LONGEST_ALIAS:
        return meaning
    return f"<digest {blake2b(meaning.encode(errors='replace'), digest_size=8).hexdigest()}>"
