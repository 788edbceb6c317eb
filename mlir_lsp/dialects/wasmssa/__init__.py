"""The wasmssa dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/WasmSSAOps/",
    syntax=["syntax_directives", "syntax"],
    rules=["rules"],
    actions=["templates"],
)
