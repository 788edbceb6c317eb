"""The tosa dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/TOSA/",
    syntax=["syntax", "syntax_retired"],
    rules=[
        "rules_block_scaled",
        "rules_constants",
        "rules_control",
        "rules_elementwise",
        "rules_layout",
        "rules_windows",
    ],
    folds=["folds"],
    actions=["templates", "actions_upgrade"],
)
