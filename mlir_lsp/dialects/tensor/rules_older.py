"""The ops that LLVM 21 moved to linalg."""

from mlir_lsp.catalog.versions import until
from mlir_lsp.codes.linalg import LINALG_PACK
from mlir_lsp.dialects.linalg.rules_pack import constant_tiles, has_dynamic_tiles, tiling
from mlir_lsp.verify.rules import Rules

rules = Rules()

_OPS = "tensor.pack tensor.unpack"

rules.local(LINALG_PACK, on=_OPS, llvm=until(20))(tiling)
rules.contextual(LINALG_PACK, on=_OPS, when=has_dynamic_tiles, llvm=until(20))(constant_tiles)
