"""The llvm dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/LLVM/",
    syntax=[
        "syntax_control",
        "syntax_retired",
        "syntax_symbols",
        "syntax_types",
        "syntax_values",
        "syntax_checks",
        "syntax_newer",
    ],
    rules=[
        "rules_constants",
        "rules_control",
        "rules_functions",
        "rules_globals",
        "rules_memory",
        "rules_structs",
        "rules_types",
        "rules_attributes",
        "rules_undefined",
        "rules_outdated",
    ],
    ranges=["ranges"],
    folds=["folds", "folds_control"],
    actions=["templates", "actions_upgrade"],
)
