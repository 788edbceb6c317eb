"""The spirv dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/SPIR-V/",
    syntax=[
        "syntax_attributes",
        "syntax_control",
        "syntax_memory",
        "syntax_older",
        "syntax_structure",
        "syntax_types",
        "syntax_values",
        "syntax_newer",
    ],
    rules=[
        "rules_arithmetic",
        "rules_casts",
        "rules_composites",
        "rules_control",
        "rules_groups",
        "rules_images",
        "rules_matrices",
        "rules_memory",
        "rules_structure",
        "rules_values",
        "rules_meshes",
    ],
    folds=["folds", "folds_composite", "folds_control", "folds_extended", "folds_packing"],
    actions=["actions", "templates", "casts", "actions_upgrade"],
)
