"""The acc dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/OpenACCDialect/",
    syntax=["syntax_directives"],
    rules=["rules_constructs", "rules_data", "rules_routines"],
    actions=["templates", "actions_upgrade"],
)
