"""The nvgpu dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/NVGPU/",
    syntax=["syntax_triton", "syntax_newer"],
    rules=["rules_copies", "rules_matrices"],
)
