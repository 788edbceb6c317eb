"""A cast that only stands in for a conversion is undone by its opposite."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known, Variable
from mlir_lsp.analysis.values.shaped_ops import undone
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


def _is_one_to_one(form: Form | None) -> bool:
    return form is not None and len(form.operands) == len(form.result_types) == 1


@folds.op("builtin.unrealized_conversion_cast")
def cast(form: Form, operands: Sequence[Known]) -> Folded:
    if not _is_one_to_one(form):
        return None
    middle = operands[0]
    if form.operands[0].type is form.result_type:
        return middle
    is_paired = isinstance(middle, Variable) and _is_one_to_one(middle.form)
    return undone(form, middle, form.name) if is_paired else None
