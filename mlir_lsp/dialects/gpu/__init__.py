"""The gpu dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(
    __name__,
    f"{LLVM_MANUAL}/GPU/",
    syntax=["syntax", "syntax_checks", "syntax_newer"],
    rules=[
        "rules_kernels",
        "rules_memory",
        "rules_subgroups",
        "rules_attributes",
        "rules_undefined",
    ],
    ranges=["ranges"],
)
