"""The amx dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(__name__, f"{LLVM_MANUAL}/AMX/", syntax=["syntax"], rules=["rules"])
