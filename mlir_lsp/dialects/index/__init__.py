"""The index dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/IndexOps/",
    rules=["rules", "rules_values"],
    folds=["folds"],
    ranges=["ranges"],
)
