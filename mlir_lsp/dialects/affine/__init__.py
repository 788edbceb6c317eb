"""The affine dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/Affine/",
    syntax=["syntax", "syntax_newer"],
    rules=["rules", "rules_regions", "rules_values"],
    folds=["folds", "folds_control"],
    ranges=["ranges"],
    actions=["actions_generic_form", "actions_subscripts", "templates", "actions_upgrade"],
)
