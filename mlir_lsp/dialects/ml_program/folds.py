"""A global that is not mutable always holds its value."""

from mlir_lsp.analysis.values.constants import read_value
from mlir_lsp.analysis.values.folds import Folded
from mlir_lsp.analysis.values.runs import Runs
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

folds = Runs()


@folds.reads_global("ml_program.global_load ml_program.global_load_const", "global", EVERY_VERSION)
def load(form: Form, target: Op) -> Folded:
    attributes = target.form.attributes
    if target.name != "ml_program.global" or "is_mutable" in attributes:
        return None
    return read_value(attributes.get("value"), form.result_type)
