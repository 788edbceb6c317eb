"""The cf dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/ControlFlowDialect/",
    syntax=["syntax"],
    rules=["rules"],
    ranges=["ranges"],
    folds=["folds"],
    actions=["templates"],
)
