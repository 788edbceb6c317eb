"""The arith dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/ArithOps/",
    syntax=["syntax", "syntax_retired", "syntax_newer"],
    rules=["rules", "rules_casts", "rules_values"],
    folds=["folds"],
    ranges=["ranges"],
    actions=["templates"],
)
