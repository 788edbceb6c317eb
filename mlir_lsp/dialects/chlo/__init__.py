"""The chlo dialect, which builds on stablehlo."""

from mlir_lsp.catalog.dialect import Dialect

DIALECT = Dialect(
    __name__,
    "https://openxla.org/stablehlo/generated/chlo",
    syntax=["syntax"],
    rules=["rules"],
    folds=["folds"],
    actions=["actions"],
)
