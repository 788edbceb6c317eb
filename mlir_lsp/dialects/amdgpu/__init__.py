"""The amdgpu dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/AMDGPU/",
    syntax=["syntax_directives", "syntax_triton", "syntax_newer"],
    rules=["rules_lanes", "rules_matrices", "rules_memory"],
    actions=["templates", "actions_upgrade"],
)
