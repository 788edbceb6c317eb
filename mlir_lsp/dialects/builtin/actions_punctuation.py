"""Inserting the token that a parser missed. The gate drops those that do not complete the op."""

from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.rewrite.actions import Action, Actions
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.parser.cursor import CLOSERS
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.remedies import Missing

actions = Actions()

_TRAILING = (",", *CLOSERS.values())


@actions.fix(Missing)
def insert_token(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    remedy = finding.remedy
    assert isinstance(remedy, Missing)
    start, end = op.locate(remedy.gap)
    for token in remedy.tokens:
        if token in CLOSERS:
            edit = TextEdit(end, end, token)
        elif token in _TRAILING:
            edit = TextEdit(start, start, token)
        elif document.store.slice(start, end) == "  ":
            edit = TextEdit(start + 1, start + 1, token)
        else:
            edit = TextEdit(start, start, f" {token}" + " " * (start == end))
        yield Action(f"Insert '{token}'", [edit].copy)
