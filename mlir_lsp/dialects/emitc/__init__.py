"""The emitc dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/EmitC/",
    syntax=["syntax", "syntax_directives", "syntax_newer"],
    rules=["rules", "rules_expressions"],
    folds=["folds"],
    actions=["templates", "actions_upgrade"],
)
