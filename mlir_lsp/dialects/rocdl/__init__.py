"""The rocdl dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/ROCDLDialect/",
    syntax=["syntax", "syntax_newer", "syntax_retired"],
    ranges=["ranges"],
    actions=["actions_upgrade"],
)
