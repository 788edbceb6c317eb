"""The chlo dialect, which builds on stablehlo."""

from mlir_lsp.catalog.dialect import Dialect
from mlir_lsp.dialects.stablehlo import RELEASE

DIALECT = Dialect(
    __name__,
    "https://openxla.org/stablehlo/generated/chlo",
    syntax=["syntax"],
    rules=["rules"],
    folds=["folds"],
    actions=["actions"],
    release=RELEASE,
    only_grows=True,
)
