"""Reads a dialect's types and attributes by their declared formats.

Every spelling of one type must give one object. So defaults are filled in, and a node is kept as
text unless each of its parts is fully understood.
"""

import re
from collections.abc import Callable
from typing import TypeVar

from mlir_lsp.catalog import elements as el
from mlir_lsp.catalog import spellings as sp
from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.catalog.model import EnumDef, NodeDef, ParameterDef
from mlir_lsp.catalog.newer import follows_newer
from mlir_lsp.codes.model import Code
from mlir_lsp.codes.parsing import INVALID_ATTRIBUTE, INVALID_TYPE
from mlir_lsp.ir.attributes import (
    DenseArrayAttr,
    DenseElementsAttr,
    DialectAttr,
    OpaqueAttr,
    SparseElementsAttr,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.ir.types import I1, DialectType, FloatType, IntegerType, OpaqueType
from mlir_lsp.syntax.declarative.enums import at_enum, at_key, keywords_of, read_enum
from mlir_lsp.syntax.declarative.literals import accept_literal, at_literal, expect_literal
from mlir_lsp.syntax.declarative.node_text import Value, default_of, parameters_in, spell_body
from mlir_lsp.syntax.parser.cursor import CLOSERS
from mlir_lsp.syntax.parser.hooks import ATTRIBUTE_SYNTAX, NODE_CHECK, TYPE_SYNTAX
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.other_releases import read_leniently
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.masking import QUOTED_PERCENT
from mlir_lsp.text.lexical import FLOAT

T = TypeVar("T")
Parameters = tuple[tuple[str, Value], ...]

_float = re.compile(rf"-?{FLOAT}").match
_negative_zero = re.compile(r"-0++(?![\w.])").match
_BOOLS = ("true", "false")
_ENDS = (">", ")", "]", "}", ",")


def read_type(p: OpParser, name: str) -> Type | None:
    """The cursor is after the mnemonic. None keeps the type as text."""
    definition, start = p.catalog.type(name), p.pos
    if parse := _hand_written(p, TYPE_SYNTAX, name, definition):
        found = parse(p, name)
    else:
        found = DialectType(*parts) if (parts := _read(p, definition)) else None
    if isinstance(found, DialectType):
        _verify(p, found, f"!{name}", start, INVALID_TYPE)
    return found


def read_attribute(p: OpParser, name: str) -> Attribute | None:
    definition, start = p.catalog.attribute(name), p.pos
    if parse := _hand_written(p, ATTRIBUTE_SYNTAX, name, definition):
        found = parse(p, name)
    else:
        found = DialectAttr(*parts) if (parts := _read(p, definition)) else None
    if isinstance(found, DialectAttr):
        _verify(p, found, f"#{name}", start, INVALID_ATTRIBUTE)
    return found


def _verify(p: OpParser, node: DialectType | DialectAttr, key: str, start: int, code: Code) -> None:
    name = node.name.partition(".")[0]
    for check in p.catalog.supplied(NODE_CHECK, name, key):
        if (dialect := p.catalog.dialect(name)) and dialect.bundled:
            for fault in check(node):
                p.fail(f"in '{key}', {fault}", p.span_from(start), code)


def _hand_written(p: OpParser, hook: Hook[T], name: str, definition: NodeDef | None) -> T | None:
    if definition and not definition.native:
        return None
    return next(iter(p.catalog.supplied(hook, name.partition(".")[0], name)), None)


def stripped_type(p: OpParser, name: str) -> Type:
    """A type that is known to be a `name`, and so may be written without `!name`."""
    definition = p.catalog.type(name)
    if p.at("!") or (p.at_type() and not _may_start_with_type(definition)):
        return p.type()
    start = p.pos
    found = _stripped(p, name, read_type) or OpaqueType(name, _body_text(p, definition))
    if not p.depth:
        p.form.written_types.append((found, start, p.last))
    return found


def stripped_attribute(p: OpParser, name: str) -> Attribute:
    if p.at("#"):
        return p.attribute()
    found = _stripped(p, name, read_attribute)
    return found or OpaqueAttr(name, _body_text(p, p.catalog.attribute(name)))


def at_stripped_attribute(p: OpParser, name: str) -> bool:
    if p.at("#"):
        return True
    definition = p.catalog.attribute(name)
    if definition is None or not definition.format:
        return False
    match definition.format[0]:
        case el.Token(token):
            return token == "<" and at_literal(p, token)
        case el.Variable("param", parameter):
            enum = definition.parameters[parameter].enum
            return enum is not None and p.peek_word() in enum.cases
    return False


def dense_array(p: OpParser, element: str) -> Attribute:
    """`[1, 2]`, for an attribute that is known to be an `array<...>` of `element`."""
    if p.at("#"):
        return p.attribute()
    type_ = FloatType(element) if element[0] == "f" else IntegerType(int(element[1:]))

    def item() -> int:
        # Unlike `array<...>`, this spelling allows a negative zero.
        return (
            p.integer()
            if element[0] == "i" and _negative_zero(p.text, p.pos)
            else p.array_item(type_)
        )

    return DenseArrayAttr(type_, tuple(p.listed("[", item)))


def _may_start_with_type(definition: NodeDef | None) -> bool:
    first = definition.format[0] if definition and definition.format else None
    return first == el.Token("(") or not isinstance(first, el.Token | el.OptionalGroup | None)


def _stripped(p: OpParser, name: str, read: Callable[[OpParser, str], T | None]) -> T | None:
    start, depth = p.pos, p.depth
    p.descend()
    try:
        found = read_leniently(p, name, read)
    except (Unreadable, Unspellable):
        found = None
    p.depth = depth
    if found is None:
        p.rewind(start)
    return found


def _body_text(p: OpParser, definition: NodeDef | None) -> str:
    """The text of a node that we cannot read, where brackets show how far it goes."""
    opener = p.text[p.pos : p.pos + 1]
    if definition and definition.format:
        brackets = [el.Token(opener), el.Token(CLOSERS.get(opener, ""))]
        enclosed = [definition.format[0], definition.format[-1]] == brackets
    else:
        enclosed = opener == "<"
    if not enclosed:
        raise Unreadable
    return p.skip_group().replace(QUOTED_PERCENT, "%")


def _read(p: OpParser, definition: NodeDef | None) -> tuple[str, Parameters, str] | None:
    if definition is None or definition.format is None:
        return None
    if not definition.format:
        return None if p.at("<") else (definition.name, (), "")
    reader = _NodeReader(p, definition)
    if p.at("<") and _gains_brackets(p, definition):
        start = p.pos
        reader.sequence((el.Token("<"), *definition.format, el.Token(">")))
        p.note_newer(p.span_from(start))
    else:
        reader.sequence(definition.format)
    values = []
    for name, parameter in definition.parameters.items():
        value = reader.values.get(name)
        if value is None:
            value = default_of(parameter)
        elif not parameter.default_is_known or not _has_one_spelling(value):
            return None
        if value is not None:
            values.append((name, value))
    return definition.name, tuple(values), spell_body(definition, dict(values))


def _gains_brackets(p: OpParser, definition: NodeDef) -> bool:
    """Newer LLVM writes `#gpu.dim<x>` for `#gpu<dim x>`."""
    match definition.format:
        case (el.Variable("param", name),) if definition.parameters[name].enum:
            is_named = p.text[: p.last].endswith(definition.name.partition(".")[2])
            return is_named and follows_newer(p.catalog, definition.name.partition(".")[0])
    return False


def _has_one_spelling(value: Value) -> bool:
    if isinstance(value, tuple):
        return all(map(_has_one_spelling, value))
    bulk = isinstance(value, DenseElementsAttr | SparseElementsAttr)
    return not bulk and getattr(value, "understood", True)


def read_value(p: OpParser, spelling: sp.Spelling, enum: EnumDef | None) -> Value:
    match spelling:
        case sp.Keywords() if enum:
            return keywords_of(enum, read_enum(p, enum))
        case sp.Integer():
            word = p.accept_one_of(_BOOLS)
            return int(word == "true") if word else p.integer()
        case sp.Plain.BOOL:
            return bool(p.array_item(I1)) if p.at_integer() else p.one_of(_BOOLS) == "true"
        case sp.Plain.FLOAT if match := _float(p.text, p.pos):
            p.advance(match.end())
            return float(match[0])
        case sp.Plain.STRING:
            return p.string()
        case sp.Plain.TYPE:
            return p.type()
        case sp.Stripped("type", name):
            return stripped_type(p, name)
        case sp.AnyAttribute():
            return p.attribute()
        case sp.Stripped("attribute", name):
            return stripped_attribute(p, name)
        case sp.DenseArray(element):
            return p.attribute() if p.peek_word() == "array" else dense_array(p, element)
        case sp.Plain.AFFINE_MAP:
            return p.affine_map()
        case sp.Maybe(inner):
            return read_value(p, inner, enum) if at_value(p, inner, enum) else None
        case sp.ListOf(inner):
            return _list(p, inner, enum)
    raise Unreadable


def _list(p: OpParser, spelling: sp.Spelling, enum: EnumDef | None) -> tuple[Value, ...]:
    if p.at(_ENDS):
        return ()
    items = [read_value(p, spelling, enum)]
    while p.at(","):
        comma = p.pos
        p.expect(",")
        if at_key(p):
            p.rewind(comma)
            break
        items.append(read_value(p, spelling, enum))
    return tuple(items)


def at_value(p: OpParser, spelling: sp.Spelling, enum: EnumDef | None) -> bool:
    """Whether a value that may be left out is there."""
    match spelling:
        case sp.Maybe(inner) | sp.ListOf(inner):
            return at_value(p, inner, enum)
        case sp.Keywords() if enum:
            return at_enum(p, enum)
        case sp.Integer() | sp.Plain.BOOL:
            return p.at_integer() or p.peek_word() in _BOOLS
        case sp.Plain.STRING:
            return p.at('"')
        case sp.Plain.TYPE:
            return p.at_type()
        case sp.AnyAttribute():
            return p.at_attribute()
    return not p.at_end and not p.at(_ENDS)


class _NodeReader:
    def __init__(self, p: OpParser, definition: NodeDef) -> None:
        self.p = p
        self.definition = definition
        self.values: dict[str, Value] = {}

    def sequence(self, elements: el.Format) -> None:
        for element in elements:
            match element:
                case el.Token(token):
                    expect_literal(self.p, token)
                case el.Variable("param") | el.Word.PARAMS:
                    self.in_order(parameters_in(self.definition, element))
                case el.Struct(members):
                    self.by_key(members)
                case el.OptionalGroup(then, otherwise):
                    self.optional(then, otherwise)
                case _:
                    raise Unreadable

    def optional(self, then: el.Format, otherwise: el.Format) -> None:
        first, start = then[0], self.p.pos
        if isinstance(first, el.Token):
            accept_literal(self.p, first.text)
        else:
            self.sequence(then[:1])
        for element in then[1:] if self.p.pos > start else otherwise:
            if isinstance(element, el.Variable):
                # Inside a group that is there, even an optional parameter must be written.
                self.parameter(self.definition.parameters[element.name])
            else:
                self.sequence((element,))

    def parameter(self, parameter: ParameterDef) -> None:
        self.values[parameter.name] = read_value(self.p, parameter.spelling, parameter.enum)

    def in_order(self, parameters: list[ParameterDef]) -> None:
        p = self.p
        for position, parameter in enumerate(parameters):
            if position and not p.accept(","):
                if all(later.optional for later in parameters[position:]):
                    return
                p.lacks(",")
            if not parameter.optional or at_value(p, parameter.spelling, parameter.enum):
                self.parameter(parameter)

    def by_key(self, elements: el.Format) -> None:
        p, start = self.p, self.p.pos
        if any(isinstance(element, el.Custom) for element in elements):
            raise Unreadable
        left = {each.name: each for each in parameters_in(self.definition, *elements)}
        if not p.peek_word() and all(parameter.optional for parameter in left.values()):
            return
        while left:
            parameter = left.pop(p.one_of(left))
            p.expect("=")
            if isinstance(parameter.spelling, sp.ListOf) and p.at("["):
                raise Unreadable  # Whether the brackets are the list's or an item's varies.
            self.parameter(parameter)
            if not left or not p.accept(","):
                break
        if missing := [name for name, parameter in left.items() if not parameter.optional]:
            if not p.at(_ENDS):
                p.lacks(",")
            p.fail(f"'{self.definition.name}' needs a value for '{missing[0]}'", p.span_from(start))
