"""The smt dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__, f"{LLVM_MANUAL}/SMT/", syntax=["syntax"], rules=["rules"], actions=["templates"]
)
