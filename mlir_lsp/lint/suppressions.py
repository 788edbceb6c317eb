"""`// mlir-lsp: ignore[code, code]`, at the end of a line or above it."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.codes.index import codes_named
from mlir_lsp.codes.tool import UNUSED_SUPPRESSION, VERIFIER, VERIFIER_FAILED
from mlir_lsp.lint.comments import (
    Line,
    comment_lines,
    comment_warning,
    indentation,
    lines_of,
    read_chunks,
)
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.text.store import Chunk, TextStore

_directive = re.compile(r"//\s*mlir-lsp:\s*ignore\b(?:\s*\[([^\]]*)\])?").search
# Whether a verifier runs is each user's choice.
_MAY_BE_IDLE = {code.name for code in (VERIFIER, VERIFIER_FAILED, UNUSED_SUPPRESSION)}
_LONGEST_REACH = 50
"""How many comment lines may stand between a suppression and its op."""


class _Comment(NamedTuple):
    line: int
    start: int
    end: int
    codes: tuple[str, ...]
    alone: bool


def _read(chunk: Chunk) -> list[tuple[Line, re.Match[str]]]:
    lines = comment_lines(chunk, "mlir-lsp:")
    return [(line, match) for line in lines if (match := _directive(line.text, line.comment))]


def _is_comment(store: TextStore, line: int) -> bool:
    start = store.line_start(line) + len(indentation(store, line))
    return store.slice(start, start + 2) == "//"


class Suppressions:
    def __init__(self, store: TextStore) -> None:
        self._store = store
        self._comments = [
            _Comment(
                first_line + line.number,
                start + line.start + match.start(),
                start + line.start + match.end(),
                tuple((match[1] or "").replace(",", " ").split()),
                line.is_only_comment and match.start() == line.comment,
            )
            for start, first_line, found in read_chunks(store, _read)
            for line, match in found
        ]
        self._by_line = {comment.line: comment for comment in self._comments}
        self._used: set[tuple[int, str]] = set()

    def silences(self, diagnostic: Diagnostic) -> bool:
        if not self._comments:
            return False
        for line in lines_of(self._store, diagnostic):
            for comment in self._addressing(line):
                for name in comment.codes:
                    if diagnostic.code in codes_named(name):
                        self._used.add((comment.line, name))
                        return True
        return False

    def _addressing(self, line: int) -> Iterator[_Comment]:
        if comment := self._by_line.get(line):
            yield comment
        for above in range(line - 1, max(line - _LONGEST_REACH, -1), -1):
            if not _is_comment(self._store, above):
                return
            if (comment := self._by_line.get(above)) and comment.alone:
                yield comment

    def unused(self) -> Iterator[Diagnostic]:
        """Ask after `silences` has seen every diagnostic."""
        for comment in self._comments:
            idle = [
                code
                for code in comment.codes
                if (comment.line, code) not in self._used and not codes_named(code) & _MAY_BE_IDLE
            ]
            if idle:
                message = f"there is no {' or '.join(map(repr, idle))} here to ignore"
            elif comment.codes:
                continue
            else:
                message = "this ignores nothing: name the rules, as in 'ignore[type-mismatch]'"
            fixes = partial(self._removal, comment, idle)
            yield comment_warning(comment.start, comment.end, UNUSED_SUPPRESSION, message, fixes)

    def _removal(self, comment: _Comment, idle: list[str]) -> list[Action]:
        store, start, end = self._store, comment.start, comment.end
        kept = [code for code in comment.codes if code not in idle]
        text = f"// mlir-lsp: ignore[{', '.join(kept)}]"
        if not kept and store.slice(end, store.line_end(comment.line)).strip():
            text = "//"
        elif not kept:
            text, line_start = "", store.line_start(comment.line)
            start = line_start + len(store.slice(line_start, start).rstrip())
            end = store.line_start(comment.line + 1) if comment.alone else end
        return [Action("Remove the unused suppression", lambda: [TextEdit(start, end, text)])]
