"""Following indices into a composite type."""

from mlir_lsp.dialects.shared.dialect_types import BadIndex
from mlir_lsp.dialects.spirv import types
from mlir_lsp.ir.attributes import ArrayAttr, IntegerAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import UNKNOWN_TYPE, OpaqueType


def member(composite: Type, index: int | None) -> Type:
    """What one index selects. None is an index that is not known to be in range or not."""
    if isinstance(composite, OpaqueType) and not types.is_foreign(composite):
        return UNKNOWN_TYPE
    if not types.is_composite(composite):
        raise BadIndex(f"'{composite}' is not a composite, so it takes no index")
    count = types.member_count(composite)
    if index is not None and count is not None and not 0 <= index < count:
        raise BadIndex(f"index {index} is outside '{composite}', which has {count} members")
    return types.member_type(composite, index or 0)


def member_at(composite: Type, indices: Attribute) -> Type:
    """What a list such as `[1 : i32, 0 : i32]` selects."""
    if not isinstance(indices, ArrayAttr) or not indices.items:
        raise BadIndex("at least one index is needed, as in '[0 : i32]'")
    for index in indices.items:
        if not isinstance(index, IntegerAttr):
            return UNKNOWN_TYPE
        composite = member(composite, index.value)
    return composite
