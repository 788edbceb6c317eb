"""Phrases that the directives of several dialects share."""

import re
from collections.abc import Sequence
from typing import Any

from mlir_lsp.ir.attributes import DYNAMIC, UNKNOWN_ATTR, DialectAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.enums import keywords_of, read_enum
from mlir_lsp.syntax.declarative.node_text import Value, spell_body
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.form import Operand

_size = re.compile(r"[0-9]{1,18}|\?").match


def sizes(p: OpParser) -> tuple[int, ...]:
    """`2x?x4`, with `DYNAMIC` for each `?`."""
    found = []
    while True:
        match = _size(p.text, p.pos) or p.expected("a size")
        found.append(DYNAMIC if match[0] == "?" else int(match[0]))
        p.advance(match.end())
        if not p.accept("x"):
            return tuple(found)


def typed_operand(p: OpParser) -> Operand:
    """`%value : type`."""
    operand = p.operand()
    operand.type = p.colon_type()
    return operand


def set_typed(values: Slot, types: Slot, operands: Sequence[Operand]) -> None:
    """Fill two slots from operands that `typed_operand` read."""
    values.set(list(operands))
    types.set([operand.type for operand in operands])


def operands_then_types(p: OpParser, values: Slot, types: Slot) -> None:
    """`%a, %b : type, type`."""
    values.set(p.operands())
    types.set(p.colon_types())


def enum_attribute(p: OpParser, name: str, keywords: Value) -> Attribute:
    """The attribute that holds an enum's keyword, as if it had been spelled out."""
    definition = p.catalog.attribute(name)
    if definition is None:
        return UNKNOWN_ATTR
    return DialectAttr(name, (("value", keywords),), spell_body(definition, {"value": keywords}))


def bare_enum(p: OpParser, slot: Slot) -> None:
    """Fill the slot of an enum attribute from its keyword alone."""
    declared = p.form.definition and p.form.definition.attributes[slot.name]
    if not declared or not declared.enum:
        raise Unreadable
    start = p.pos
    keywords = keywords_of(declared.enum, read_enum(p, declared.enum))
    slot.set(enum_attribute(p, declared.dialect_attribute, keywords), (start, p.last))


def wrapper_type(name: str, parameter: str, inner: Type, body: str, **more: Any) -> Type | None:
    """A dialect's type around another; None, to keep it as text, unless that one is understood."""
    return (
        DialectType(name, (*more.items(), (parameter, inner)), body) if inner.understood else None
    )
