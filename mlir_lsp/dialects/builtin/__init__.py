"""The builtin dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/Builtin/",
    rules=["rules_attributes", "rules_calls", "rules_structure"],
    folds=["folds"],
    actions=[
        "actions_casts",
        "actions_fold",
        "actions_names",
        "actions_mend",
        "actions_punctuation",
        "actions_results",
        "actions_types",
        "templates",
    ],
)
