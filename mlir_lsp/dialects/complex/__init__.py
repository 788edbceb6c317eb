"""The complex dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__, f"{LLVM_MANUAL}/ComplexOps/", rules=["rules"], folds=["folds", "folds_arithmetic"]
)
