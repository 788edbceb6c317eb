"""Constant shapes, sizes and witnesses."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.constants import read_constant, read_extents, read_value
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Constant, Known
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.constant("shape.const_shape")
def constant_shape(form: Form, operands: Sequence[Known]) -> Folded:
    written = form.attributes.get("shape")
    return read_value(written, form.result_type) or read_extents(written)


@folds.constant("shape.const_size shape.const_witness")
def constant(form: Form, operands: Sequence[Known]) -> Folded:
    name = "value" if form.name == "shape.const_size" else "passing"
    return read_constant(form.attributes.get(name))


@folds.op("shape.size_to_index")
def size_to_index(form: Form, operands: Sequence[Known]) -> Folded:
    return operands[0] if isinstance(operands[0], Constant) else None
