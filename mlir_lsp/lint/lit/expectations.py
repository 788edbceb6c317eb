"""The errors that a test expects, or never gets to see."""

import re
from bisect import bisect_left
from functools import cached_property

from mlir_lsp.analysis.checked_part import CheckedPart
from mlir_lsp.analysis.diagnostics import ABOUT_A_TOKEN, Diagnostic, part_diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.codes.blocks import UNDEFINED_BLOCK
from mlir_lsp.codes.names import TYPE_MISMATCH, UNDEFINED_ALIAS, UNDEFINED_VALUE
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.lint.comments import indentation, lines_of
from mlir_lsp.lint.lit.annotations import Expectation, expectations_of, holds_code
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.cutting.script import script_lines
from mlir_lsp.syntax.tree.ops import Op

_FROM_THE_PARSER = (TYPE_MISMATCH, UNDEFINED_VALUE, UNDEFINED_BLOCK, UNDEFINED_ALIAS)
_FARTHEST = 1_000
"""How many lines away from its annotation a line is still kept from shifting."""

_tool = re.compile(r"[\w-]*(?:opt|translate|compile)(?:-\d+)?(?= )").search


class Expectations:
    def __init__(self, document: Document) -> None:
        self._document, self._store = document, document.store
        self._errors: dict[CheckedPart, dict[int, Diagnostic]] = {}

    @cached_property
    def _all(self) -> list[Expectation]:
        return expectations_of(self._store)

    @cached_property
    def _aimed(self) -> list[tuple[int, int]]:
        return [(line, target) for line, target, _ in self._all if target is not None]

    @cached_property
    def _targets(self) -> set[tuple[int | None, str]]:
        return {(target, severity) for _, target, severity in self._all}

    @cached_property
    def _spanned(self) -> set[int]:
        """The lines from each annotation to its target."""
        return {
            each
            for line, target in self._aimed
            if abs(line - target) < _FARTHEST
            for each in range(min(line, target), max(line, target) + 1)
        }

    @property
    def exist(self) -> bool:
        return bool(self._all)

    def expects(self, diagnostic: Diagnostic) -> bool:
        """Whether the test passes in spite of it."""
        part, is_error = self._document.part_at(diagnostic.start), diagnostic.severity == "error"
        if is_error and part.input.may_fail:
            return True
        if not self.exist or (is_error and part.input.is_verified is False):
            return False
        lines = lines_of(self._store, diagnostic)
        if any((line, diagnostic.severity) in self._targets for line in lines):
            return True
        if not (is_error and part.input.is_verified):
            return False
        first, last = self._store.line_of(part.start), self._store.line_of(part.end)
        own = self._all[bisect_left(self._all, (first,)) : bisect_left(self._all, (last + 1,))]
        return any(self._hides(e, part, diagnostic) for e in own if e.severity == "error")

    def _hides(self, expected: Expectation, part: CheckedPart, other: Diagnostic) -> bool:
        """Whether MLIR may stop at the expected error, and so never report the other."""
        store, target = self._store, expected.target
        op, is_syntax = other.op, other.code == SYNTAX.name
        if op and op.form.location and not is_syntax:
            return True  # It is reported at that location, wherever that is.
        if target is None:
            return False
        blamed = part.op_at(store.line_start(target) + len(indentation(store, target)))
        if (
            op
            and op is blamed
            and store.line_of(op.start) < target
            and holds_code(store.line(target))
        ):
            return True  # MLIR blames another line of the same op.
        if op and is_syntax and store.line_of(other.start) < target:
            return False
        if op and blamed and not is_syntax and _is_under_foreign_attribute(blamed, op):
            return True
        if part not in self._errors:
            errors = (each for each in part_diagnostics(part) if each.severity == "error")
            self._errors[part] = {line: each for each in errors for line in lines_of(store, each)}
        if met := self._errors[part].get(target):
            return not _are_both_reported(met, other)
        if blamed is None or not holds_code(store.line(target)):
            return False
        if op is None or not blamed.form.parsed or any("." in n for n in blamed.form.attributes):
            return True
        # We may have missed that error, and MLIR checks a block's end after all that is in it.
        is_later = op.next is None or op.start < blamed.start < op.end
        if blamed.start < op.start and not is_syntax and _may_refuse_first(blamed, op):
            is_later = True
        return is_later and _function(op) is _function(blamed)

    def is_disturbed_by(self, edit: TextEdit) -> bool:
        """Whether it changes a line where an error is expected, or moves an annotation's target."""
        if self._document.part_at(edit.start).input.may_fail:
            return True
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
        if any(min(each) < line <= max(each) for each in self._aimed):
            end = store.line_end(line)
            return TextEdit(end, end, f" {comment.replace(' @+1 ', ' ')}")
        start = store.line_start(line)
        return TextEdit(start, start, f"{indentation(store, line)}{comment}{store.newline}")


def _is_under_foreign_attribute(blamed: Op, other: Op) -> bool:
    """Such an attribute is verified before its op's contents, and may blame any of them."""
    around = blamed.parent
    while around:
        dialects = (name.partition(".")[0] for name in around.form.attributes if "." in name)
        known = map(around.form.catalog.dialect, dialects)
        if around.start < other.start < around.end and not all(d and d.bundled for d in known):
            return True
        around = around.parent
    return False


def _may_refuse_first(blamed: Op, later: Op) -> bool:
    """A verifier runs before those of the ops in and after its op. We lack an imported op's."""
    definition = blamed.form.definition
    if not definition or not definition.has_verifier:
        return False
    return later.start < blamed.end or not definition.native


def _are_both_reported(met: Diagnostic, other: Diagnostic) -> bool:
    """The parser stops at its first error, but the verifier only leaves that function."""
    if not (met.op and met.finding and other.op) or other.op.form.symbol_uses:
        return False
    functions = _function(met.op), _function(other.op)
    is_verifiers = met.op.form.parsed and met.finding.code not in ABOUT_A_TOKEN
    are_inside = (
        all(f and f.regions and f.form.symbol for f in functions) and met.op not in functions
    )
    return is_verifiers and are_inside and functions[0] is not functions[1]


def _function(op: Op | None) -> Op | None:
    """The outermost op around it that is no module."""
    while op and op.parent and op.parent.name != "builtin.module":
        op = op.parent
    return op


def expectation_action(document: Document, diagnostic: Diagnostic) -> Action:
    """The text is left empty, which matches any: the tool under test words its own errors."""

    def build() -> list[TextEdit]:
        store, finding, offset = document.store, diagnostic.finding, diagnostic.start
        op = (finding and finding.op) or diagnostic.op
        # LLVM's parser blames a token, and its verifier the op.
        if op and op.form.parsed and finding and finding.code not in _FROM_THE_PARSER:
            offset = op.locate(op.form.name_span)[0]
        comment = "// expected-error @+1 {{}}"
        edit = Expectations(document).comment_above(store.line_of(offset), comment)
        if document.part_at(offset).input.is_verified is False:
            for line in script_lines(store):
                if tool := _tool(line.text):
                    at = line.start + tool.end()
                    return [TextEdit(at, at, " --verify-diagnostics"), edit]
        return [edit]

    return Action("Expect this error: add an expected-error annotation", build)
