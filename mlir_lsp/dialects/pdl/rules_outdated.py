"""Names that older versions of LLVM heeded."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.names import OUTDATED_NAME
from mlir_lsp.dialects.shared.outdated import matched_ops
from mlir_lsp.verify.rules import Rules

rules = Rules()

rules.local(OUTDATED_NAME, "pdl.operation", llvm=EVERY_VERSION)(matched_ops("opName"))
