"""The memref dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/MemRef/",
    syntax=["syntax", "syntax_retired", "syntax_newer"],
    rules=[
        "rules",
        "rules_atomics",
        "rules_casts",
        "rules_globals",
        "rules_reshapes",
        "rules_views",
        "rules_undefined",
    ],
    folds=["folds"],
    ranges=["ranges"],
    actions=["templates", "actions_upgrade"],
)
