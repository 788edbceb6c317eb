"""TOSA's constant tensors and shapes."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.constants import read_extents, read_value
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.constant("tosa.const tosa.const_shape", llvm=EVERY_VERSION)
def constant(form: Form, operands: Sequence[Known]) -> Folded:
    name = "values" if form.definition and "values" in form.definition.attributes else "value"
    written = form.attributes.get(name)
    is_shape = form.name == "tosa.const_shape"
    return read_extents(written) if is_shape else read_value(written, form.result_type)
