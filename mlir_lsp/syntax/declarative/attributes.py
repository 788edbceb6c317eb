"""Reads an op's attributes and properties where its format names them."""

from collections.abc import Callable
from typing import NamedTuple

from mlir_lsp.catalog import spellings as sp
from mlir_lsp.catalog.model import EnumDef
from mlir_lsp.ir.attributes import (
    FALSE,
    TRUE,
    UNIT,
    UNKNOWN_ATTR,
    ArrayAttr,
    StringAttr,
    integer_attr,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import INDEX, NONE, FloatType, IntegerType
from mlir_lsp.syntax.declarative.enums import at_enum, read_enum
from mlir_lsp.syntax.declarative.node_text import Value
from mlir_lsp.syntax.declarative.nodes import (
    at_stripped_attribute,
    at_value,
    dense_array,
    read_value,
    stripped_attribute,
)
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

_FIRST_CHARACTER = {"ArrayAttr": "[", "StringAttr": '"', "SymbolRefAttr": "@"}


class AttributeReader(NamedTuple):
    read: Callable[[OpParser], Attribute | None]
    """None where the text says that there is no value."""
    is_next: Callable[[OpParser], bool]


def _scalar(name: str) -> Type:
    if name in ("index", "none"):
        return INDEX if name == "index" else NONE
    sign, found, width = name.partition("i")
    return IntegerType(int(width), sign) if found else FloatType(name)


def _at_optional(p: OpParser, first: str) -> bool:
    # On the next line, a string before a parenthesis looks like a generic op.
    if first == '"' and p.at_end:
        p.form.wants_more = True
    return p.at(first)


def attribute_reader(
    spelling: sp.Spelling, enum: EnumDef | None, qualified: bool
) -> AttributeReader:
    match spelling:
        case sp.AnyAttribute(cpp_class, type_name):
            type_ = _scalar(type_name) if type_name else None
            first = _FIRST_CHARACTER.get(cpp_class)
            is_next = (lambda p: _at_optional(p, first)) if first else OpParser.at_attribute
            return AttributeReader(lambda p: p.attribute(type_), is_next)
        case sp.Stripped("attribute") | sp.DenseArray() | sp.Plain.FOREIGN_ATTRIBUTE if qualified:
            return AttributeReader(lambda p: p.attribute(), OpParser.at_attribute)
        case sp.Stripped("attribute", name):
            return AttributeReader(
                lambda p: stripped_attribute(p, name), lambda p: at_stripped_attribute(p, name)
            )
        case sp.Plain.FOREIGN_ATTRIBUTE:
            return AttributeReader(_foreign_attribute, lambda p: p.at("#"))
        case sp.DenseArray(element):
            return AttributeReader(
                lambda p: p.attribute() if p.peek_word() == "array" else dense_array(p, element),
                lambda p: p.at(("[", "#")),
            )
        case sp.Keywords(type_name) if enum:
            storage = _scalar(type_name or "i64")
            return AttributeReader(
                lambda p: integer_attr(read_enum(p, enum), storage), lambda p: at_enum(p, enum)
            )
        case sp.Plain.SYMBOL:
            return AttributeReader(lambda p: StringAttr(p.symbol_text()), lambda p: p.at("@"))
    return _property_reader(spelling, enum)


def _foreign_attribute(p: OpParser) -> Attribute:
    if not p.at("#"):
        raise Unreadable
    return p.attribute()


def _property_reader(spelling: sp.Spelling, enum: EnumDef | None) -> AttributeReader:
    match spelling:
        case sp.Plain.UNIT:
            words = ("unit", "unit_absent")
            return AttributeReader(
                lambda p: UNIT if p.one_of(words) == "unit" else None,
                lambda p: p.peek_word() in words,
            )
        case sp.Named(keyword, inner):
            return _named(keyword, attribute_reader(inner, enum, False))
        case sp.Maybe(inner):
            return _maybe(attribute_reader(inner, enum, False))
        case sp.ListOf(inner):
            item = attribute_reader(inner, enum, False).read
            return AttributeReader(
                lambda p: ArrayAttr(tuple(p.listed("[", lambda: item(p) or UNKNOWN_ATTR))),
                lambda p: p.at("["),
            )
        case sp.Integer() | sp.Plain.BOOL | sp.Plain.STRING:
            return AttributeReader(
                lambda p: _as_attribute(read_value(p, spelling, None), spelling),
                lambda p: at_value(p, spelling, None),
            )
    raise Unreadable


def _as_attribute(value: Value, spelling: sp.Spelling) -> Attribute:
    if isinstance(spelling, sp.Integer) and isinstance(value, int):
        return integer_attr(value, _scalar(spelling.type))
    if isinstance(value, str):
        return StringAttr(value)
    return TRUE if value else FALSE


def _named(keyword: str, inner: AttributeReader) -> AttributeReader:
    def read(p: OpParser) -> Attribute | None:
        p.expect_word(keyword)
        p.expect("<")
        found = inner.read(p)
        p.expect(">")
        return found

    return AttributeReader(read, lambda p: p.peek_word() == keyword)


def _maybe(inner: AttributeReader) -> AttributeReader:
    wrapped = _named("some", inner)

    def read(p: OpParser) -> Attribute | None:
        if p.accept_word("none"):
            return None
        # The generic form, too, holds an optional property as a list of one.
        return ArrayAttr(((wrapped if wrapped.is_next(p) else inner).read(p) or UNKNOWN_ATTR,))

    return AttributeReader(read, lambda p: p.peek_word() in ("none", "some") or inner.is_next(p))
