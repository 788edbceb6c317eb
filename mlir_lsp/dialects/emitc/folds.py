"""EmitC's constants, unless they are opaque."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.constants import read_constant
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.constant("emitc.constant", llvm=EVERY_VERSION)
def constant(form: Form, operands: Sequence[Known]) -> Folded:
    return read_constant(form.attributes.get("value"))
