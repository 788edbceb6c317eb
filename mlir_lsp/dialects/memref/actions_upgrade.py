"""What memref's ops lacked or allowed in older versions of LLVM."""

from mlir_lsp.dialects.shared.upgrades import add_output_shape
from mlir_lsp.ir.attributes import IntegerAttr
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade

actions = Migrations()

actions.mender("memref.expand_shape")(add_output_shape)


@actions.to(21, "memref.assume_alignment")
def aligned_result(up: Upgrade) -> None:
    up.results = [up.operand("memref").type]


@actions.to(22, "memref.alloc memref.alloca memref.realloc memref.global")
def no_alignment(up: Upgrade) -> None:
    """An alignment of zero asked for none."""
    if up.attributes.get("alignment") is IntegerAttr(0):
        up.take("alignment")
