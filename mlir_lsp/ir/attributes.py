"""MLIR's builtin attributes, and the kinds of dialect attribute."""

import re
from typing import Any

from mlir_lsp.ir.base import Attribute, Type, Uninterpreted
from mlir_lsp.ir.interning import Show, interned
from mlir_lsp.ir.types import I1, I64, FloatType, IntegerType, spell_dialect_node, spell_list
from mlir_lsp.numeric.literals import format_float, format_integer
from mlir_lsp.text.lexical import is_word

DYNAMIC = -(1 << 63)
"""How an array of static sizes, offsets or strides marks a dynamic entry."""

_NEEDS_ESCAPE = re.compile(r"[^ !#-\[\]-~]")


def quote(text: str) -> str:
    """`text` as an MLIR string literal."""

    def escape(match: re.Match[str]) -> str:
        char = match[0]
        raw_byte = "\udc80" <= char <= "\udcff"
        data = char.encode("utf-8", "surrogateescape" if raw_byte else "surrogatepass")
        return "".join(f"\\{byte:02X}" for byte in data)

    return f'"{_NEEDS_ESCAPE.sub(escape, text)}"'


def spell_name(name: str) -> str:
    return name if is_word(name) else quote(name)


@interned
class UnitAttr(Attribute):
    def spell(self, show: Show) -> str:
        return "unit"


@interned
class IntegerAttr(Attribute):
    """An integer, index or boolean. Build one from any int with `integer_attr`."""

    value: int
    """Signed, except for unsigned types and i1."""
    type: Type = I64

    def spell(self, show: Show) -> str:
        if self.type is I1:
            return "true" if self.value else "false"
        return f"{format_integer(self.value)} : {show(self.type)}"


def integer_attr(value: int, type_: Type) -> IntegerAttr:
    """The attribute with the low bits of `value`."""
    width = type_.width if isinstance(type_, IntegerType) else 64
    if value < 0 or value.bit_length() >= width:
        value &= (1 << width) - 1
        unsigned = type_ is I1 or (isinstance(type_, IntegerType) and type_.sign == "u")
        if not unsigned and width and value >> (width - 1):
            value -= 1 << width
    return IntegerAttr(value, type_)


@interned
class FloatAttr(Attribute):
    bits: int
    type: FloatType

    def spell(self, show: Show) -> str:
        return f"{format_float(self.bits, self.type.format)} : {show(self.type)}"


@interned
class StringAttr(Attribute):
    value: str
    type: Type | None = None

    def spell(self, show: Show) -> str:
        return quote(show(self.value)) + (f" : {show(self.type)}" if self.type else "")


@interned
class TypeAttr(Attribute):
    value: Type

    def spell(self, show: Show) -> str:
        return show(self.value)


@interned
class ArrayAttr(Attribute):
    items: tuple[Attribute, ...]

    def spell(self, show: Show) -> str:
        return f"[{spell_list(map(show, self.items))}]"


@interned
class DictionaryAttr(Attribute):
    entries: tuple[tuple[str, Attribute], ...]
    """Sorted by key."""

    def get(self, key: str) -> Attribute | None:
        return next((value for name, value in self.entries if name == key), None)

    def spell(self, show: Show) -> str:
        entries = (
            spell_name(key) + ("" if value is UNIT else f" = {show(value)}")
            for key, value in self.entries
        )
        return f"{{{spell_list(entries)}}}"


@interned
class SymbolRefAttr(Attribute):
    path: tuple[str, ...]

    def spell(self, show: Show) -> str:
        return "::".join(f"@{spell_name(name)}" for name in self.path)


@interned
class DenseArrayAttr(Attribute):
    """`array<i64: 1, 2>`. Integers are held as in `IntegerAttr`, floats as their bits."""

    element: Type
    values: tuple[int, ...]

    def spell(self, show: Show) -> str:
        element = self.element
        if isinstance(element, FloatType):
            texts = [format_float(bits, element.format) for bits in self.values]
        elif element is I1:
            texts = ["true" if value else "false" for value in self.values]
        else:
            texts = [format_integer(value) for value in self.values]
        return f"array<{show(element)}{': ' if texts else ''}{', '.join(texts)}>"


@interned
class DenseElementsAttr(Attribute):
    """`dense<...> : type`. The literal is checked but kept as text; `ir.elements` decodes it."""

    literal: str
    type: Type

    def spell(self, show: Show) -> str:
        return f"dense<{show(self.literal)}> : {show(self.type)}"


@interned
class SparseElementsAttr(Attribute):
    literal: str
    type: Type

    def spell(self, show: Show) -> str:
        return f"sparse<{show(self.literal)}> : {show(self.type)}"


@interned
class DenseResourceAttr(Attribute):
    key: str
    type: Type

    def spell(self, show: Show) -> str:
        return f"dense_resource<{spell_name(self.key)}> : {show(self.type)}"


@interned
class StridedLayoutAttr(Attribute):
    """`strided<[4, 1], offset: ?>`. None is dynamic."""

    strides: tuple[int | None, ...]
    offset: int | None = 0

    def spell(self, show: Show) -> str:
        strides = spell_list("?" if stride is None else stride for stride in self.strides)
        offset = "?" if self.offset is None else self.offset
        return f"strided<[{strides}]{f', offset: {offset}' if offset else ''}>"


@interned
class LocationAttr(Attribute):
    body: str

    def spell(self, show: Show) -> str:
        return f"loc({self.body})"


@interned
class DistinctAttr(Attribute):
    number: int
    value: Attribute

    def spell(self, show: Show) -> str:
        return f"distinct[{self.number}]<{'' if self.value is UNIT else show(self.value)}>"


@interned
class DialectAttr(Attribute):
    """A dialect's attribute whose syntax is known. The fields are those of `DialectType`.

    An enum's one parameter is "value": its keyword, or a frozenset of keywords for flags.
    """

    name: str
    params: tuple[tuple[str, Any], ...] = ()
    body: str = ""
    type: Type | None = None

    def get(self, param: str) -> Any:
        return next((value for name, value in self.params if name == param), None)

    def parts(self) -> tuple[object, ...]:
        return self.name, self.params or self.body, self.type

    def spell(self, show: Show) -> str:
        return _spell_dialect_attr(self.name, self.body, self.type, show)


@interned
class OpaqueAttr(Attribute, Uninterpreted):
    """A dialect's attribute that is kept as text."""

    name: str
    body: str = ""
    type: Type | None = None

    def spell(self, show: Show) -> str:
        return _spell_dialect_attr(self.name, self.body, self.type, show)


def _spell_dialect_attr(name: str, body: str, type_: Type | None, show: Show) -> str:
    return f"#{spell_dialect_node(name, body)}" + (f" : {show(type_)}" if type_ else "")


UNIT = UnitAttr()
TRUE = IntegerAttr(1, I1)
FALSE = IntegerAttr(0, I1)
UNKNOWN_ATTR = OpaqueAttr("")
"""Stands for an attribute that could not be read. It differs from nothing."""


def type_of(attribute: Attribute | None) -> Type | None:
    """The type of a typed attribute."""
    found: Type | None = getattr(attribute, "type", None)
    return found
