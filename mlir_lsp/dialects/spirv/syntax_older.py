"""Ops that LLVM 19 wrote without their result types."""

from mlir_lsp.catalog.versions import until
from mlir_lsp.dialects.shared.dialect_types import BadIndex, as_kind
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.composites import member
from mlir_lsp.dialects.spirv.keywords import quoted_enum
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I32, UNKNOWN_TYPE
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

_REDUCTIONS = """BitwiseAnd BitwiseOr BitwiseXor FAdd FMax FMin FMul IAdd IMul LogicalAnd LogicalOr
LogicalXor SMax SMin UMax UMin"""


@syntax.op([f"spirv.GroupNonUniform{name}" for name in _REDUCTIONS.split()], llvm=until(19))
def group_reduction(p: OpParser) -> None:
    """`"Workgroup" "Reduce" %value cluster_size(%size) : type`."""
    quoted_enum(p, "execution_scope", "scope")
    quoted_enum(p, "group_operation")
    value, size = p.operand(), []
    if p.accept_word("cluster_size"):
        size = p.operands("(")
    type_ = p.colon_type()
    p.add_operands("value", value, type_)
    p.add_operands("cluster_size", size, I32)
    p.add_results(type_)


@syntax.op(ops("AccessChain PtrAccessChain InBoundsPtrAccessChain"), llvm=until(19))
def access_chain(p: OpParser) -> None:
    """`%base[%i, %j] : pointer, index types`."""
    base, indices = p.operand(), p.operands("[")
    pointer = p.colon_type()
    p.expect(",")
    p.add_operands("base_ptr", base, pointer)
    p.add_operands("indices", indices, p.types())
    if p.form.name != "spirv.AccessChain":
        p.groups["element"], indices = indices[:1], indices[1:]
        p.groups["indices"] = indices
    p.add_results(_pointer_into(pointer, len(indices)))


def _pointer_into(base: Type, depth: int) -> Type:
    """Unknown past a struct, where it depends on the value of an index."""
    if (pointer := as_kind(base, types.POINTER)) is None:
        return UNKNOWN_TYPE
    reached = pointer.get("pointee")
    try:
        for _ in range(depth):
            if as_kind(reached, types.STRUCT) or not reached.understood:
                return UNKNOWN_TYPE
            reached = member(reached, None)
    except BadIndex:
        return UNKNOWN_TYPE
    return types.pointer_to(reached, pointer.get("storage_class"))
