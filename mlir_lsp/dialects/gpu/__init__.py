"""The gpu dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/GPU/",
    syntax=["syntax", "syntax_checks", "syntax_newer", "syntax_retired"],
    rules=[
        "rules_kernels",
        "rules_memory",
        "rules_subgroups",
        "rules_attributes",
        "rules_undefined",
        "rules_outdated",
    ],
    ranges=["ranges"],
    actions=["templates", "actions_upgrade"],
)
