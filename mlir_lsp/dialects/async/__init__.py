"""The async dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/AsyncDialect/",
    syntax=["syntax", "syntax_directives"],
    rules=["rules"],
    actions=["templates"],
)
