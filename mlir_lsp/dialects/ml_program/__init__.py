"""The ml_program dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/MLProgramOps/",
    syntax=["syntax", "syntax_directives"],
    rules=["rules"],
    folds=["folds"],
    actions=["templates"],
)
