"""Formatting, which changes only the space at the start and the end of lines."""

import re
from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.tokens import bracket_pairs
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.form import LABEL
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.text.lexical import DIALECT, NAME_CHAR

INDENT = 2
_BLANKS = " \t"

_directive = re.compile(r"[ \t]*//[ \t]*[A-Z][A-Za-z0-9_-]*[A-Z0-9](?:\{LITERAL\})?:").match
_dialect_body = re.compile(rf"[#!]({DIALECT}){NAME_CHAR}*<").finditer


def formatting_edits(
    document: Document, first_line: int = 0, last_line: int | None = None
) -> list[TextEdit]:
    if any(part.refused for part in document.parts):
        return []
    store = document.store
    last = store.line_count - 1 if last_line is None else min(last_line, store.line_count - 1)
    layout = _Layout(document, first_line, last)
    for part in document.parts:
        # Where braces do not pair, indentation is the only record of what was meant.
        layout.reindents = not any(part.repairs)
        layout.place_region(part.root, 0)
    lines = (line for line in range(first_line, last + 1) if _is_mlir(document, line))
    return [edit for line in lines for edit in layout.edits(line)]


def _is_mlir(document: Document, line: int) -> bool:
    """What lies between parts may be another language, or a tool's output."""
    start, after = document.store.line_start(line), document.store.line_start(line + 1)
    part = document.part_at(max(start, after - 1))
    return part.start <= after and start < part.end


class _Layout:
    def __init__(self, document: Document, first: int, last: int) -> None:
        self.store, self.catalog = document.store, document.catalog
        self.first, self.last = first, last
        self.reindents = True
        self.indents: dict[int, int] = {}
        """The wanted indentation of each line that has one."""
        self.verbatim_breaks: set[int] = set()
        """The lines whose break, with the space around it, is part of a type or an attribute."""

    def edits(self, line: int) -> Iterator[TextEdit]:
        start, text = self.store.line_start(line), self.store.line(line)
        body = text.strip(_BLANKS)
        lead = len(text) - len(text.lstrip(_BLANKS)) if body else 0
        # FileCheck lines are often aligned on their colons, or kept at the margin.
        if body and line in self.indents and not _directive(text):
            wanted = " " * self.indents[line]
            if text[:lead] != wanted and line - 1 not in self.verbatim_breaks:
                yield TextEdit(start, start + lead, wanted)
        if lead + len(body) < len(text) and line not in self.verbatim_breaks:
            yield TextEdit(start + lead + len(body), start + len(text), "")

    def place_region(self, region: Region, indent: int) -> None:
        """`indent` is that of the region's ops."""
        line_of, origin = self.store.line_of, region.start
        placed = line_of(origin) if region.owner else line_of(origin) - 1
        op = region.item_before(self.store.line_start(self.first) - origin - 1) or region.first
        placed = line_of(op.prev.end) if op and op.prev else placed
        while op:
            first, last = line_of(origin + op.offset), line_of(origin + op.offset + op.length)
            if placed > self.last:
                return
            own = max(indent - INDENT, 0) if op.form.name == LABEL else indent
            self._want(range(placed + 1, first), indent)
            self._want(range(max(placed + 1, first), first + 1), own)
            if last > first and last >= self.first:
                self._place_op(op, first, last)
            op, placed = op.next, last
        # A region's last line is its owner's; a part's may be a comment.
        self._want(range(placed + 1, line_of(region.end - 1) + (not region.owner)), indent)

    def _place_op(self, op: Op, first: int, last: int) -> None:
        """The lines that continue an op move with it, and so keep their alignment."""
        line_of = self.store.line_of
        base = self.indents.get(first, self._present(first))
        margin, brackets = self._present(first), self._note_brackets(op)
        placed = first

        def continue_to(end: int) -> None:
            for line in range(placed + 1, end + 1):
                hang = self._present(line) - margin
                self._want([line], base + (hang if hang > 0 else INDENT * brackets.get(line, 0)))

        for region in sorted((r for r in op.regions if r.length), key=lambda r: r.at):
            opens, closes = line_of(region.start), line_of(region.end - 1)
            continue_to(opens)
            if closes > opens:
                aligned = self._leads(region.end - 1) and self._present(closes) == self._present(
                    opens
                )
                outer = self.indents.get(opens, base) if aligned else base
                self.place_region(region, outer + INDENT)
                if self._leads(region.end - 1):
                    self._want([closes], outer)
            placed = closes
        continue_to(last)

    def _note_brackets(self, op: Op) -> dict[int, int]:
        """How many of an op's brackets from earlier lines are open on each line."""
        form, line_of = op.form, self.store.line_of
        if "\n" not in form.text:
            return {}
        verbatim = {
            body.end() - 1
            for body in _dialect_body(form.text, 0, form.end)
            if not (known := self.catalog.dialect(body[1])) or not known.bundled or not form.parsed
        }
        openers: dict[int, set[int]] = {}
        for opener, closer in bracket_pairs(form.text, form.end):
            if form.text.find("\n", opener, closer) >= 0:
                start, end = op.locate((opener, min(closer, form.end)))
                first, last = line_of(start), line_of(end)
                if opener in verbatim:
                    self.verbatim_breaks.update(range(first, last))
                closes_first = self.store.line(last).lstrip(_BLANKS).startswith(tuple(")]}>"))
                for line in range(first + 1, last + (not closes_first)):
                    openers.setdefault(line, set()).add(first)
        return {line: len(lines) for line, lines in openers.items()}

    def _want(self, lines: range | list[int], indent: int) -> None:
        if self.reindents:
            for line in lines:
                kept = line - 1 in self.verbatim_breaks
                self.indents[line] = self._present(line) if kept else indent

    def _present(self, line: int) -> int:
        text = self.store.line(line)
        return len(text[: len(text) - len(text.lstrip(_BLANKS))].expandtabs(INDENT))

    def _leads(self, offset: int) -> bool:
        """Whether nothing but space comes before `offset` on its line."""
        start = self.store.line_start(self.store.line_of(offset))
        return not self.store.slice(start, offset).strip(_BLANKS)
