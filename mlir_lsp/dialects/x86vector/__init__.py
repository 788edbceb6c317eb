"""The x86vector dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(__name__, f"{LLVM_MANUAL}/X86/", name_in_manual="x86", rules=["rules"])
