"""The dlti dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__, f"{LLVM_MANUAL}/DLTIDialect/", syntax=["syntax"], actions=["actions_upgrade"]
)
