"""Triton's ttg dialect."""

from mlir_lsp.catalog.dialect import Dialect
from mlir_lsp.dialects.shared.triton.types import MANUAL, RELEASE

DIALECT = Dialect(
    __name__,
    f"{MANUAL}/TritonGPUOps.html",
    syntax=["syntax", "syntax_layouts"],
    rules=["rules", "rules_memory", "rules_views"],
    folds=["folds"],
    actions=["actions"],
    release=RELEASE,
)
