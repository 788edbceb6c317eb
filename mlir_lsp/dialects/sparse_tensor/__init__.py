"""The sparse_tensor dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/SparseTensorOps/",
    syntax=["syntax_directives", "syntax_encoding", "syntax_loops"],
    rules=["rules_regions", "rules_storage", "rules_buffers"],
    actions=["templates"],
)
