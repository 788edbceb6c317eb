"""Triton's ttng dialect, for Hopper and Blackwell. Only its declared constraints are checked."""

from mlir_lsp.catalog.dialect import Dialect
from mlir_lsp.dialects.shared.triton.types import MANUAL, RELEASE

DIALECT = Dialect(
    __name__,
    f"{MANUAL}/TritonNvidiaGPUOps.html",
    syntax=["syntax"],
    release=RELEASE,
    actions=["templates"],
)
