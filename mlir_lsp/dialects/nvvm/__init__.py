"""The nvvm dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/NVVMDialect/",
    syntax=["syntax", "syntax_newer"],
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
)
