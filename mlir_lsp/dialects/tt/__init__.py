"""Triton's tt dialect."""

from mlir_lsp.catalog.dialect import Dialect
from mlir_lsp.dialects.shared.triton.types import MANUAL, RELEASE

DIALECT = Dialect(
    __name__,
    f"{MANUAL}/TritonOps.html",
    syntax=["syntax"],
    rules=["rules_elements", "rules_dots", "rules_memory", "rules_regions", "rules_shapes"],
    folds=["folds"],
    actions=["actions"],
    release=RELEASE,
)
