"""The shape dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/ShapeDialect/",
    syntax=["syntax"],
    rules=["rules"],
    folds=["folds"],
    actions=["templates"],
)
