"""Building the llvm dialect's types, and looking into them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from mlir_lsp.dialects.shared.dialect_types import BadIndex, as_kind, unknown_if_unspellable
from mlir_lsp.ir.attributes import quote
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    UNKNOWN_TYPE,
    DialectType,
    FloatType,
    FunctionType,
    OpaqueType,
    VectorType,
    is_signless,
)

POINTER = "llvm.ptr"
ARRAY = "llvm.array"
STRUCT = "llvm.struct"
FUNCTION = "llvm.func"
TARGET = "llvm.target"
VOID = DialectType("llvm.void")
UNSIZED = ("llvm.void", "llvm.label", "llvm.metadata", "llvm.token", FUNCTION)

DYNAMIC_INDEX = -(1 << 31)
"""Among the constant indices of `llvm.getelementptr`, the place of an operand."""

_FLOATS = ("f16", "bf16", "f32", "f64", "f80", "f128")


def nested(types: Sequence[Type]) -> str:
    """Types as they are spelt inside one of the dialect's own."""
    return ", ".join(type_.exact_text.removeprefix("!llvm.") for type_ in types)


@unknown_if_unspellable
def array_of(count: int, element: Type) -> DialectType:
    params = (("elementType", element), ("numElements", count))
    return DialectType(ARRAY, params, f"<{count} x {nested([element])}>")


@unknown_if_unspellable
def struct_of(
    members: Sequence[Type] | None, packed: bool = False, name: str | None = None
) -> DialectType:
    """An opaque struct has a name, and None for its members."""
    body = None if members is None else tuple(members)
    spelt = "opaque" if body is None else f"{'packed ' * packed}({nested(body)})"
    params = (("name", name), ("body", body), ("packed", packed))
    return DialectType(
        STRUCT, params, f"<{spelt}>" if name is None else f"<{quote(name)}, {spelt}>"
    )


@unknown_if_unspellable
def function_of(result: Type, inputs: Sequence[Type], is_variadic: bool) -> DialectType:
    params = (("returnType", result), ("params", tuple(inputs)), ("varArg", is_variadic))
    spelt = ", ".join(filter(None, [nested(inputs), "..." * is_variadic]))
    return DialectType(FUNCTION, params, f"<{nested([result])} ({spelt})>")


def builtin_signature(type_: Type) -> FunctionType | None:
    """The fixed inputs and the results of an `!llvm.func`."""
    function = as_kind(type_, FUNCTION)
    if function is None or function.get("returnType") is UNKNOWN_TYPE:
        return None
    result = function.get("returnType")
    return FunctionType(function.get("params"), () if result is VOID else (result,))


def address_space(type_: Type) -> int | None:
    """None for anything but a pointer."""
    pointer = as_kind(type_, POINTER)
    return pointer.get("addressSpace") if pointer else None


def is_float(type_: Type) -> bool:
    if isinstance(type_, FloatType):
        return type_.keyword in _FLOATS
    return as_kind(type_, "llvm.ppc_fp128") is not None


def parts_of(type_: Type) -> Iterator[Type]:
    """The type and, once each, all that it is made of."""
    pending, seen = [type_], set[Type]()
    while pending:
        if (each := pending.pop()) in seen:
            continue
        seen.add(each)
        yield each
        if isinstance(each, VectorType):
            pending.append(each.element)
        elif array := as_kind(each, ARRAY):
            pending.append(array.get("elementType"))
        elif struct := as_kind(each, STRUCT):
            pending += struct.get("body") or ()
        elif function := as_kind(each, FUNCTION):
            pending += (function.get("returnType"), *function.get("params"))


def is_foreign(type_: Type) -> bool:
    """Whether LLVM IR certainly has no such kind of type, whatever it is made of."""
    if isinstance(type_, DialectType | OpaqueType):
        return type_.name.partition(".")[0] not in ("", "llvm", "ptr")
    if isinstance(type_, VectorType):
        return type_.rank != 1
    return not is_signless(type_) and not is_float(type_)


@lru_cache(maxsize=1_024)
def is_incompatible(type_: Type) -> bool:
    return any(map(is_foreign, parts_of(type_)))


def member_at(aggregate: Type, position: Sequence[int]) -> Type:
    """What `llvm.extractvalue` would give."""
    for index in position:
        if array := as_kind(aggregate, ARRAY):
            count = array.get("numElements")
        elif struct := as_kind(aggregate, STRUCT):
            count = len(struct.get("body") or ())
        elif isinstance(aggregate, OpaqueType):
            return UNKNOWN_TYPE
        else:
            raise BadIndex(f"'{aggregate}' is neither a struct nor an array, so it takes no index")
        if not 0 <= index < count:
            raise BadIndex(f"index {index} is outside '{aggregate}', which has {count} members")
        assert isinstance(aggregate, DialectType)
        aggregate = array.get("elementType") if array else aggregate.get("body")[index]
    return aggregate


def byte_count(text: str) -> int:
    """The length of a string as an array of i8."""
    return len(text.encode("utf-8", "replace"))
