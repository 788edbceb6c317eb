"""The scf dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/SCFDialect/",
    syntax=["syntax", "syntax_retired", "syntax_newer"],
    rules=["rules", "rules_parallel", "rules_undefined"],
    ranges=["ranges"],
    folds=["folds"],
    actions=["templates"],
)
