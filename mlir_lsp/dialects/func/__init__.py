"""The func dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/Func/",
    syntax=["syntax"],
    rules=["rules", "rules_undefined"],
    folds=["folds"],
    actions=["templates"],
)
