"""Affine ops as older versions of LLVM had them."""

from mlir_lsp.ir.attributes import DYNAMIC, DenseArrayAttr
from mlir_lsp.ir.types import I64
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade

actions = Migrations()


@actions.to(20, "affine.delinearize_index")
def static_basis(up: Upgrade) -> None:
    up.set("static_basis", DenseArrayAttr(I64, (DYNAMIC,) * len(up.operands["basis"])))
