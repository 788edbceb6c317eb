"""The vector dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/Vector/",
    syntax=["syntax", "syntax_retired", "syntax_newer"],
    rules=[
        "rules_masks",
        "rules_memory",
        "rules_positions",
        "rules_reductions",
        "rules_reshapes",
        "rules_transfers",
        "rules_undefined",
    ],
    folds=["folds"],
    actions=["templates", "actions_upgrade"],
)
