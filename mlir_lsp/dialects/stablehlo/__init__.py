"""The stablehlo dialect."""

from mlir_lsp.catalog.dialect import Dialect

RELEASE = "StableHLO 1.20"

DIALECT = Dialect(
    __name__,
    "https://openxla.org/stablehlo/spec#",
    syntax=["syntax", "syntax_attributes"],
    rules=[
        "rules_types",
        "rules_calls",
        "rules_collectives",
        "rules_control",
        "rules_elementwise",
        "rules_gather",
        "rules_layout",
        "rules_numerics",
        "rules_products",
        "rules_reductions",
        "rules_slices",
        "rules_quantization",
    ],
    folds=["folds"],
    actions=["actions", "casts"],
    release=RELEASE,
    only_grows=True,
)
