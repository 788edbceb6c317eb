"""The tensor dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/TensorOps/",
    syntax=["syntax_retired"],
    rules=[
        "rules",
        "rules_gather",
        "rules_older",
        "rules_regions",
        "rules_reshapes",
        "rules_slices",
        "rules_undefined",
    ],
    folds=["folds"],
    ranges=["ranges"],
    actions=["templates", "actions_upgrade"],
)
