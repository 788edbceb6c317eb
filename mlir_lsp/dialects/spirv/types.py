"""Building SPIR-V's types, and looking into them."""

from mlir_lsp.dialects.shared.dialect_types import as_kind, unknown_if_unspellable
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import DialectType, FloatType, IntegerType, OpaqueType, VectorType, bit_width

POINTER = "spirv.ptr"
ARRAY = "spirv.array"
RUNTIME_ARRAY = "spirv.rtarray"
STRUCT = "spirv.struct"
MATRIX = "spirv.matrix"
COOPERATIVE_MATRIX = "spirv.coopmatrix"
IMAGE = "spirv.image"
SAMPLED_IMAGE = "spirv.sampled_image"
ARM_TENSOR = "spirv.arm.tensor"

INTEGER_WIDTHS = (1, 8, 16, 32, 64)
LANE_COUNTS = (2, 3, 4, 8, 16)


@unknown_if_unspellable
def pointer_to(pointee: Type, storage_class: str) -> Type:
    body = f"<{pointee.exact_text}, {storage_class}>"
    if not pointee.understood:
        return OpaqueType(POINTER, body)
    params = (("pointee", pointee), ("storage_class", storage_class))
    return DialectType(POINTER, params, body)


@unknown_if_unspellable
def matrix_of(count: int, column: VectorType) -> DialectType:
    shape = (column.shape[0], count)
    params = (("count", count), ("column", column), ("shape", shape), ("element", column.element))
    return DialectType(MATRIX, params, f"<{count} x {column.exact_text}>")


def pointee_of(type_: Type) -> Type | None:
    """None for anything but a pointer."""
    pointer = as_kind(type_, POINTER)
    return pointer.get("pointee") if pointer else None


def storage_of(type_: Type) -> str | None:
    pointer = as_kind(type_, POINTER)
    return pointer.get("storage_class") if pointer else None


def is_scalar(type_: Type) -> bool:
    if isinstance(type_, FloatType):
        return type_.width in (16, 32, 64)
    return isinstance(type_, IntegerType) and type_.width in INTEGER_WIDTHS


def is_vector(type_: Type) -> bool:
    return (
        isinstance(type_, VectorType)
        and type_.rank == 1
        and type_.shape[0] in LANE_COUNTS
        and is_scalar(type_.element)
    )


def is_foreign(type_: Type) -> bool:
    """Whether a type is certainly not one that SPIR-V has."""
    dialect = getattr(type_, "name", "builtin").partition(".")[0]
    return dialect not in ("", "spirv") and not is_scalar(type_) and not is_vector(type_)


def is_composite(type_: Type) -> bool:
    kinds = (ARRAY, RUNTIME_ARRAY, STRUCT, MATRIX, COOPERATIVE_MATRIX, ARM_TENSOR)
    return is_vector(type_) or as_kind(type_, *kinds) is not None


def lanes(type_: Type) -> int:
    """1 for a scalar."""
    return (type_.element_count or 0) if isinstance(type_, VectorType) else 1


def component_of(type_: Type) -> Type:
    """The scalar of a vector, matrix or tensor; any other type is its own."""
    if isinstance(type_, VectorType):
        return type_.element
    shaped = as_kind(type_, MATRIX, COOPERATIVE_MATRIX, ARM_TENSOR)
    return shaped.get("element") if shaped else type_


def total_bits(type_: Type) -> int | None:
    """The size of a scalar or a vector."""
    width = bit_width(type_.element if isinstance(type_, VectorType) else type_)
    return width and width * lanes(type_)


def member_count(composite: Type) -> int | None:
    """None where the type does not fix it."""
    if isinstance(composite, VectorType):
        return composite.element_count
    if struct := as_kind(composite, STRUCT):
        return len(struct.get("members"))
    if tensor := as_kind(composite, ARM_TENSOR):
        shape = tensor.get("shape")
        return VectorType(shape, composite).element_count if shape else None
    sized = as_kind(composite, ARRAY, MATRIX)
    return sized.get("count") if sized else None


def member_type(composite: Type, index: int) -> Type:
    """`index` must be in range."""
    if isinstance(composite, VectorType):
        return composite.element
    assert isinstance(composite, DialectType)
    if composite.name == STRUCT:
        member: Type = composite.get("members")[index]
    else:
        member = composite.get("column" if composite.name == MATRIX else "element")
    return member
