"""The value of a constant against its type."""

from collections.abc import Iterator

from mlir_lsp.codes.llvm import LLVM_CONSTANT
from mlir_lsp.dialects.llvm import types
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    DenseElementsAttr,
    DenseResourceAttr,
    FloatAttr,
    IntegerAttr,
    SparseElementsAttr,
    StringAttr,
    type_of,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import (
    I8,
    FloatType,
    IndexType,
    IntegerType,
    RankedType,
    VectorType,
    bit_width,
    is_signless,
)
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Rules

rules = Rules()


def _float_fault(written: FloatType, type_: Type) -> str | None:
    if not isinstance(type_, IntegerType | FloatType) or type_ is written:
        return None
    if isinstance(type_, IntegerType) and type_.width == written.width:
        return None
    return f"a value of '{written}' needs that type, or an integer of its width"


def _flatten(type_: Type) -> tuple[int | None, Type]:
    """How many scalars nested arrays and vectors hold, and their type."""
    count = 1
    while array := as_kind(type_, types.ARRAY):
        count, type_ = count * array.get("numElements"), array.get("elementType")
    if isinstance(type_, VectorType):
        return None if type_.scalable else count * (type_.element_count or 0), type_.element
    return count, type_


def _elements_fault(literal: RankedType, type_: Type) -> str | None:
    count, scalar = _flatten(type_)
    if scalar is type_:
        return "a list of elements needs a vector or an array"
    if count is None:
        return None
    if count != literal.element_count:
        return f"the literal has {literal.element_count} elements, not {count}"
    if isinstance(literal.element, FloatType):
        return _float_fault(literal.element, scalar)
    if isinstance(literal.element, IntegerType) and not isinstance(scalar, IntegerType):
        return "the literal holds integers"
    return None


def _list_fault(value: Attribute, type_: Type) -> str | None:
    """Structs, and arrays of them, are written as nested lists."""
    if getattr(value, "name", None) in ("llvm.zero", "llvm.undef"):
        return None
    array, struct = as_kind(type_, types.ARRAY), as_kind(type_, types.STRUCT)
    if not array and not struct:
        return "a list needs a struct, or an array of structs"
    members = (struct.get("body") or ()) if struct else ()
    count = array.get("numElements") if array else len(members)
    if not isinstance(value, ArrayAttr) or len(value.items) != count:
        return f"'{type_}' needs a list of {count}"
    if array:
        faults = (_list_fault(item, array.get("elementType")) for item in set(value.items))
        return min(filter(None, faults), default=None)
    return None


def _struct_fault(value: Attribute, members: tuple[Type, ...]) -> str | None:
    if not isinstance(value, ArrayAttr) or len(value.items) != len(members):
        return f"the struct needs a list of {len(members)}"
    for item, member in zip(value.items, members, strict=True):
        if not is_signless(member) and not isinstance(member, FloatType | IndexType):
            return "a constant struct holds only integers and floats"
        if type_of(item) is not member:
            return f"'{item}' is no '{member}'"
    return None


def string_fault(value: StringAttr, type_: Type) -> str | None:
    wanted = types.array_of(types.byte_count(value.value), I8)
    return None if type_ is wanted else f"this string needs '{wanted}'"


def _fault(value: Attribute, type_: Type) -> str | None:
    if isinstance(value, StringAttr):
        return string_fault(value, type_)
    if struct := as_kind(type_, types.STRUCT):
        return _struct_fault(value, struct.get("body") or ())
    if as_kind(type_, types.TARGET):
        return "a target's type has no constants"
    if isinstance(value, IntegerAttr):
        return None if isinstance(type_, IntegerType) else "an integer needs an integer type"
    if isinstance(value, FloatAttr):
        return _float_fault(value.type, type_)
    if isinstance(value, DenseElementsAttr | SparseElementsAttr | DenseResourceAttr):
        return _elements_fault(value.type, type_) if isinstance(value.type, RankedType) else None
    if isinstance(value, ArrayAttr):
        return _list_fault(value, type_)
    return "only numbers, strings, lists and elements can be constants"


def _was_checked(value: Attribute, type_: Type, version: int) -> bool:
    """Older versions compared only the widths of floats, and at most the number of elements."""
    if isinstance(value, FloatAttr):
        return bit_width(type_) != value.type.width
    if isinstance(literal := type_of(value), RankedType):
        return version > 19 and literal.element_count != _flatten(type_)[0]
    return isinstance(value, StringAttr | IntegerAttr)


@rules.local(LLVM_CONSTANT, on="llvm.mlir.constant")
def constant(form: Form) -> Iterator[Finding]:
    value, type_ = form.attributes["value"], form.result_type
    if form.catalog.version < 22 and not _was_checked(value, type_, form.catalog.version):
        return
    if value.understood and type_.understood and (fault := _fault(value, type_)):
        yield Finding(form.attribute_span("value"), f"'{form.name}' gives '{type_}', but {fault}")
