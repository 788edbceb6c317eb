"""Where a document's parts lie and whether their braces match, from summaries of its chunks."""

import re
from typing import NamedTuple

from mlir_lsp.syntax.reader.file_limits import refusal_of
from mlir_lsp.syntax.recovery.braces import NO_REPAIRS, Brace, Repairs, find_repairs, push_brace
from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.text.lexical import STRING
from mlir_lsp.text.store import Chunk, TextStore

# Group 1 is the next comment, or brace with no partner on its line.
_landmarks = re.compile(
    rf'(?:[^{{}}"/]++|\{{(?:[^{{}}"/\n]++|{STRING})*+\}}|{STRING}|"|/(?!/))*+([{{}}]|//[^\n]*+|\Z)'
).finditer
_splitter = re.compile(r"// -----[ \t]*|// (?:-----//|\*\*\*) IR Dump (.*)").fullmatch
_indent = re.compile(r"[ \t]*").match


_RawBrace = tuple[int, bool, int]
"""A `Brace` whose offset is within its chunk."""


class PartOutline(NamedTuple):
    start: int
    end: int
    dump_title: str | None
    """For a pass dump, its header's words, such as "After Canonicalizer (canonicalize)"."""
    repairs: Repairs


class _Stretch:
    """A chunk's text up to its next splitter line, and then that line."""

    def __init__(self) -> None:
        self.braces: list[_RawBrace] = []
        """Those that no partner at the same indentation cancels."""
        self.net = self.lowest = 0
        self.splitter: tuple[int, int, str | None] | None = None


def _summarize(chunk: Chunk) -> list[_Stretch]:
    text = lexable(chunk.text)
    stretches = [stretch := _Stretch()]
    line_start = seen = 0
    for match in _landmarks(text):
        start, end = match.span(1)
        if start == end:
            break
        char = text[start]
        line_start = text.rfind("\n", seen, start) + 1 or line_start
        seen = start
        indent = _indent(text, line_start).end() - line_start  # type: ignore[union-attr]
        braces = stretch.braces
        if char == "{":
            braces.append((start, True, indent))
            stretch.net += 1
        elif char == "}":
            stretch.net -= 1
            if braces and braces[-1][1:] == (True, indent):
                braces.pop()
            else:
                braces.append((start, False, indent))
                stretch.lowest = min(stretch.lowest, stretch.net)
        elif line_start + indent == start and (header := _splitter(text, start, end)):
            title = header[1] and header[1].rstrip(" \t/-*")
            stretch.splitter = (line_start, end, title)
            stretches.append(stretch := _Stretch())
    return stretches


def outline(store: TextStore) -> list[PartOutline]:
    if refusal_of(store):
        return [PartOutline(0, len(store), None, NO_REPAIRS)]
    parts: list[PartOutline] = []
    start = depth = lowest = 0
    title: str | None = None
    held: list[tuple[int, list[_RawBrace]]] = []

    def finish(end: int) -> None:
        repairs = NO_REPAIRS
        if depth or lowest:
            braces: list[Brace] = []
            for base, group in held:
                for offset, opens, indent in group:
                    push_brace(braces, Brace(base + offset, opens, indent))
            repairs = find_repairs(store, braces, start, end)
        parts.append(PartOutline(start, end, title, repairs))

    for base, chunk in zip(store.starts, store.chunks, strict=True):
        for stretch in chunk.derive(_summarize):
            if stretch.braces:
                held.append((base, stretch.braces))
                lowest = min(lowest, depth + stretch.lowest)
                depth += stretch.net
            if stretch.splitter:
                finish(base + stretch.splitter[0])
                start, title = base + stretch.splitter[1], stretch.splitter[2]
                depth, lowest, held = 0, 0, []
    finish(len(store))
    return parts
