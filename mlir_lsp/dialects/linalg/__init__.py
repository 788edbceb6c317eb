"""The linalg dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/Linalg/",
    syntax=["syntax", "syntax_retired", "syntax_newer"],
    rules=[
        "rules_body",
        "rules_fill",
        "rules_operands",
        "rules_pack",
        "rules_reshaping",
        "rules_structured",
        "rules_types",
        "rules_winograd",
        "rules_undefined",
    ],
    folds=["folds", "folds_structured"],
    ranges=["ranges"],
    actions=[
        "actions_fill",
        "actions_fuse_fill",
        "actions_generalize",
        "actions_generic_form",
        "actions_specialize",
        "templates",
        "actions_initialize",
        "actions_upgrade",
    ],
)
