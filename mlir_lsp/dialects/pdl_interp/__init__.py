"""The pdl_interp dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/PDLInterpOps/",
    syntax=["syntax", "syntax_directives"],
    rules=["rules"],
    actions=["templates"],
)
