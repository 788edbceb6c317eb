"""Offers the folds, on ops of every dialect."""

from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.rewrite.actions import EVERY_OP, Action, Actions
from mlir_lsp.rewrite.folding_actions import fold_function, fold_op
from mlir_lsp.syntax.tree.ops import Op

actions = Actions()


@actions.rewrite(EVERY_OP)
def fold(document: Document, op: Op) -> Iterator[Action]:
    is_function = op.form.has_trait("FunctionOpInterface")
    if action := (fold_function if is_function else fold_op)(document, op):
        yield action
