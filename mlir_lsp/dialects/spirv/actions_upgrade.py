"""SPIR-V ops as older versions of LLVM had them."""

from mlir_lsp.dialects.shared.dialect_types import BadIndex, as_kind
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.composites import member
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, needed

actions = Migrations()

actions.renamed(
    21, "spirv.ImageDrefGather", sampledimage="sampled_image", imageoperands="image_operands"
)
actions.renamed(22, "spirv.GlobalVariable", builtin="built_in")
actions.respelt(22, "spirv", r"\bBlockingPipesINTEL\b", "BlockingPipesALTERA")
actions.respelt(22, "spirv", r"\bSPV_INTEL_blocking_pipes\b", "SPV_ALTERA_blocking_pipes")


@actions.to(20, ops("AccessChain PtrAccessChain InBoundsPtrAccessChain"))
def result_type(up: Upgrade) -> None:
    """Past a struct, it follows from the values of the indices."""
    if up.results != [UNKNOWN_TYPE]:
        return
    pointer = needed(as_kind(up.operand("base_ptr").type, types.POINTER), DialectType)
    reached = pointer.get("pointee")
    try:
        for index in up.operands["indices"]:
            is_struct = as_kind(reached, types.STRUCT)
            reached = member(reached, needed(up.integer(index), int) if is_struct else None)
    except BadIndex:
        raise NoUpgrade from None
    up.results = [types.pointer_to(reached, pointer.get("storage_class"))]
