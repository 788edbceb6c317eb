"""Matrix products from before their sizes stood in front."""

from mlir_lsp.ir.attributes import IntegerAttr
from mlir_lsp.ir.types import I32, IntegerType, element_of
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade, needed

actions = Migrations()


@actions.to(22, "amdgpu.wmma")
def implied_sizes(up: Upgrade) -> None:
    """Four-bit products come in two depths, which the types alone do not tell apart."""
    if element_of(up.operand("sourceA").type) is IntegerType(4):
        up.doubt = "k may also be 32"
    for name in "mnk":
        up.set(name, IntegerAttr(16, I32))


@actions.to(22, "amdgpu.mfma amdgpu.scaled_mfma amdgpu.wmma")
def sizes_in_front(up: Upgrade) -> None:
    sizes = (needed(up.attributes[name], IntegerAttr).value for name in "mnk")
    up.phrases["MNKDimensionList"] = "x".join(map(str, sizes))
