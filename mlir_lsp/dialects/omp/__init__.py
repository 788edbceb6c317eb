"""The omp dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/OpenMPDialect/ODS/",
    syntax=["syntax_directives", "syntax_loops", "syntax_memory"],
    rules=["rules_clauses", "rules_loops", "rules_lists", "rules_constructs", "rules_recipes"],
    actions=["templates", "actions_upgrade"],
)
