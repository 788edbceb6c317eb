"""The xegpu dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/XeGPU/",
    syntax=["syntax", "syntax_checks"],
    rules=["rules_blocks", "rules_scattered", "rules_layouts", "rules_outdated"],
    actions=["templates", "actions_upgrade"],
)
