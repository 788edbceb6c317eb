"""Shapes and elements of tensors."""

from collections.abc import Sequence

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.op("tensor.extract")
def extract(form: Form, operands: Sequence[Known]) -> Folded:
    position = [shaped_ops.integer_of(operand) for operand in operands[1:]]
    return shaped_ops.extract(operands[0], position, form.result_type, poison=False)


folds.each(
    "tensor.",
    {
        "dim": shaped_ops.dimension,
        "rank": shaped_ops.rank,
        "splat": shaped_ops.splat,
        "from_elements": shaped_ops.concatenate,
        "cast": shaped_ops.retype,
    },
)
