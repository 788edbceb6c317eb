"""Names that older versions of LLVM heeded."""

from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.names import OUTDATED_NAME
from mlir_lsp.dialects.shared.outdated import ignored_attributes
from mlir_lsp.verify.rules import Rules

rules = Rules()

rules.local(OUTDATED_NAME, "xegpu.load_nd", llvm=since(20))(ignored_attributes("vnni_axis"))
rules.local(OUTDATED_NAME, "xegpu.load xegpu.store", llvm=since(21))(
    ignored_attributes("transpose")
)
