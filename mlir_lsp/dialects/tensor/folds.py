"""Shapes and elements of tensors."""

from collections.abc import Sequence

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.model import Known
from mlir_lsp.analysis.values.registry import Folded, fold, register_folds
from mlir_lsp.syntax.tree.form import Form


@fold("tensor.extract")
def extract(form: Form, operands: Sequence[Known]) -> Folded:
    position = [shaped_ops.integer_of(operand) for operand in operands[1:]]
    return shaped_ops.extract(operands[0], position, form.result_type, poison=False)


register_folds(
    "tensor.",
    {
        "dim": shaped_ops.dimension,
        "rank": shaped_ops.rank,
        "splat": shaped_ops.splat,
        "from_elements": shaped_ops.concatenate,
        "cast": shaped_ops.retype,
    },
)
