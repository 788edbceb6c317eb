"""The math dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/MathOps/",
    syntax=["syntax_retired", "syntax_newer"],
    rules=["rules_values"],
    folds=["folds"],
    ranges=["ranges"],
)
