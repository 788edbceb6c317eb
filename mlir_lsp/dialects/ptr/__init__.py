"""The ptr dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/PtrOps/",
    syntax=["syntax"],
    rules=["rules"],
    actions=["actions_upgrade"],
)
