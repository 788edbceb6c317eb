"""Names that older versions of LLVM heeded."""

from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.names import OUTDATED_NAME
from mlir_lsp.dialects.shared.outdated import ignored_attributes
from mlir_lsp.verify.rules import Rules

rules = Rules()

rules.local(OUTDATED_NAME, "gpu.launch", llvm=since(22))(
    ignored_attributes("kernelFunc", "kernelModule")
)
