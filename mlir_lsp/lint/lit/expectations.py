"""`expected-error` and its kin, as `--verify-diagnostics` reads them."""

import re
from functools import cached_property
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.codes.blocks import UNDEFINED_BLOCK
from mlir_lsp.codes.names import TYPE_MISMATCH, UNDEFINED_ALIAS, UNDEFINED_VALUE
from mlir_lsp.lint.comments import comment_lines, indentation, lines_of, read_chunks
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.text.store import Chunk, TextStore

_annotation = re.compile(
    r"expected-(error|warning|note|remark)(?:-re)?\s*+(?:@([+-]\d{1,9}|above|below))?\s*+\{\{"
).search
_FROM_THE_PARSER = (TYPE_MISMATCH, UNDEFINED_VALUE, UNDEFINED_BLOCK, UNDEFINED_ALIAS)
_FARTHEST = 1_000
"""How many lines away from its annotation a line is still kept from shifting."""


class Expectation(NamedTuple):
    line: int
    target: int
    severity: str


def _read(chunk: Chunk) -> list[tuple[int, str, str]]:
    return [
        (line.number, match[1], match[2] or "+0")
        for line in comment_lines(chunk, "expected-")
        if (match := _annotation(line.text, line.comment))
    ]


class Expectations:
    def __init__(self, store: TextStore) -> None:
        self._store = store

    @cached_property
    def _all(self) -> list[Expectation]:
        written = {
            first_line + number: (severity, place)
            for _, first_line, found in read_chunks(self._store, _read)
            for number, severity, place in found
        }
        # "above" and "below" pass over the lines of other annotations.
        beyond: dict[str, dict[int, int]] = {"above": {}, "below": {}}
        for line in written:
            beyond["above"][line] = beyond["above"].get(line - 1, line - 1)
        for line in reversed(written):
            beyond["below"][line] = beyond["below"].get(line + 1, line + 1)
        return [
            Expectation(line, beyond[place][line] if place in beyond else line + int(place), kind)
            for line, (kind, place) in written.items()
        ]

    @cached_property
    def _targets(self) -> set[tuple[int, str]]:
        return {(target, severity) for _, target, severity in self._all}

    @cached_property
    def _spanned(self) -> set[int]:
        """The lines from each annotation to its target."""
        return {
            each
            for line, target, _ in self._all
            if abs(line - target) < _FARTHEST
            for each in range(min(line, target), max(line, target) + 1)
        }

    @property
    def exist(self) -> bool:
        return bool(self._all)

    def expects(self, diagnostic: Diagnostic) -> bool:
        return self.exist and any(
            (line, diagnostic.severity) in self._targets
            for line in lines_of(self._store, diagnostic)
        )

    def is_disturbed_by(self, edit: TextEdit) -> bool:
        """Whether it changes a line where an error is expected, or moves an annotation's target."""
        if not self.exist:
            return False
        first, last = self._store.line_of(edit.start), self._store.line_of(edit.end)
        touched = range(first, self._store.line_of(max(edit.start, edit.end - 1)) + 1)
        if any((line, "error") in self._targets for line in touched):
            return True
        return edit.text.count("\n") != last - first and not self._spanned.isdisjoint(touched)

    def comment_above(self, line: int, comment: str) -> TextEdit:
        """Or at the end of the line, where a new one would part an annotation from its target."""
        store = self._store
        if any(min(each[:2]) < line <= max(each[:2]) for each in self._all):
            end = store.line_end(line)
            return TextEdit(end, end, f" {comment.replace(' @+1 ', ' ')}")
        start = store.line_start(line)
        return TextEdit(start, start, f"{indentation(store, line)}{comment}{store.newline}")


def expectation_action(store: TextStore, diagnostic: Diagnostic) -> Action:
    """The text is left empty, which matches any: the tool under test words its own errors."""

    def build() -> list[TextEdit]:
        finding, offset = diagnostic.finding, diagnostic.start
        op = (finding and finding.op) or diagnostic.op
        # LLVM's parser blames a token, and its verifier the op.
        if op and op.form.parsed and finding and finding.code not in _FROM_THE_PARSER:
            offset = op.locate(op.form.name_span)[0]
        comment = "// expected-error @+1 {{}}"
        return [Expectations(store).comment_above(store.line_of(offset), comment)]

    return Action("Expect this error: add an expected-error annotation", build)
