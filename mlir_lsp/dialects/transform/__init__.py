"""The transform dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/Transform/",
    syntax=["syntax", "syntax_checks", "syntax_newer"],
    rules=["rules_options", "rules_sequences", "rules_extensions", "rules_outdated"],
    actions=["templates", "actions_upgrade"],
)
