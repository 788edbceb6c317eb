"""The pdl dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/PDLOps/",
    syntax=["syntax_directives"],
    rules=["rules", "rules_outdated"],
    actions=["templates"],
)
