"""A call runs the function that it names."""

from mlir_lsp.analysis.values.runs import Runs, calling, is_final
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.syntax.tree.form import Form

folds = Runs()


def _is_plain(call: Form, function: Form) -> bool:
    return is_final(function.attributes.get("llvm.linkage"))


folds.run("func.call", llvm=EVERY_VERSION)(calling("func.func", "func.return", _is_plain))
