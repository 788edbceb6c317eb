"""Names that older versions of LLVM heeded."""

from mlir_lsp.catalog.versions import EVERY_VERSION, since
from mlir_lsp.codes.names import OUTDATED_NAME
from mlir_lsp.dialects.shared.outdated import ignored_attributes, matched_ops
from mlir_lsp.verify.rules import Rules

rules = Rules()

rules.local(OUTDATED_NAME, "transform.structured.pad", llvm=since(20))(
    ignored_attributes("pack_paddings")
)
rules.local(OUTDATED_NAME, "transform.structured.match", llvm=EVERY_VERSION)(matched_ops("ops"))
rules.local(OUTDATED_NAME, "transform.match.operation_name", llvm=EVERY_VERSION)(
    matched_ops("op_names")
)
