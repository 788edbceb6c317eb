"""The nvvm dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/NVVMDialect/",
    syntax=["syntax", "syntax_newer", "syntax_retired"],
    rules=[
        "rules",
        "rules_matrices",
        "rules_conversions",
        "rules_memory",
        "rules_tensor_cores",
        "rules_products",
        "rules_attributes",
    ],
    ranges=["ranges"],
    actions=["actions_upgrade"],
)
