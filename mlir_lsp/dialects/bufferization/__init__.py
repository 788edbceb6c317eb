"""The bufferization dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/BufferizationOps/",
    syntax=["syntax", "syntax_retired", "syntax_newer"],
    rules=["rules", "rules_undefined"],
    folds=["folds"],
    actions=["templates", "actions_upgrade"],
)
