"""Sparse encodings, and the types that are built on one."""

from itertools import pairwise
from typing import Any

from mlir_lsp.codes.parsing import INVALID_ATTRIBUTE
from mlir_lsp.dialects.sparse_tensor.encoding import ENCODING, Level, levels_type
from mlir_lsp.dialects.sparse_tensor.syntax_directives import read_levels
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import DialectAttr, FloatAttr, IntegerAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import exact_list
from mlir_lsp.ir.types import spell_list
from mlir_lsp.syntax.declarative.nodes import stripped_attribute
from mlir_lsp.syntax.parser.affine_parser import parse_map_or_set
from mlir_lsp.syntax.parser.cursor import Cursor
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import ParseError, Unreadable

syntax = Syntax()

_FORMATS = ("dense", "batch", "compressed", "loose_compressed", "singleton", "structured")
_PROPERTIES = ("nonunique", "nonordered", "soa")
_WIDTHS = (0, 8, 16, 32, 64)
_DEFAULTS = {"posWidth": 0, "crdWidth": 0, "explicitVal": None, "implicitVal": None}


@syntax.attribute("sparse_tensor.slice")
def dimension_slice(p: OpParser, name: str) -> Attribute:
    """`(offset, size, stride)`, each a number or `?`."""
    start = p.pos
    parts = p.listed("(", lambda: None if p.accept("?") else p.integer())
    if len(parts) != 3 or any(n is not None and n < bool(i) for i, n in enumerate(parts)):
        message = "a slice needs an offset of at least 0, and a positive size and stride"
        p.fail(message, p.span_from(start), INVALID_ATTRIBUTE)
    text = spell_list("?" if part is None else part for part in parts)
    return DialectAttr(
        name, tuple(zip(("offset", "size", "stride"), parts, strict=True)), f"({text})"
    )


def _level(p: OpParser) -> Level:
    start = p.pos
    kind, structure = p.one_of(_FORMATS), []
    if kind == "structured":
        structure = p.listed("[", p.integer) if p.at("[") else []
        if len(structure) != 2 or not 0 <= structure[0] <= structure[1]:
            p.fail(
                "'structured' needs [n, m] with n up to m", p.span_from(start), INVALID_ATTRIBUTE
            )
    properties = p.listed("(", lambda: p.one_of(_PROPERTIES)) if p.at("(") else []
    if properties and (kind in ("dense", "batch") or ("soa" in properties and kind != "singleton")):
        message = f"a '{kind}' level cannot be {spell_list(properties)}"
        p.fail(message, p.span_from(start), INVALID_ATTRIBUTE)
    return Level(kind, frozenset(properties), tuple(structure))


def _misplaced(levels: list[Level]) -> str | None:
    kinds = [level.format for level in levels]
    for before, kind in pairwise(["", *kinds]):
        if kind == "singleton" and before != kind and not before.endswith("compressed"):
            return "a 'singleton' level must follow a compressed one"
        if kind == "batch" and before not in ("", kind):
            return "'batch' levels must come first"
    if "structured" in kinds and (kinds[-1] != "structured" or set(kinds[:-1]) - {"dense"}):
        return "a 'structured' level must come last, after dense ones"
    return None if levels else "an encoding needs at least one level"


def _map(p: OpParser) -> dict[str, Any]:
    """`(i, j : slice) -> (expression : format, ...)`."""
    start = p.pos
    if p.at(("[", "{")):
        raise Unreadable  # Symbols, or names for the levels.

    def dimension() -> tuple[str, Attribute | None]:
        name = p.word("a dimension's name")
        if p.at("="):
            raise Unreadable
        return name, p.attribute() if p.accept(":") else None

    def level() -> tuple[str, Level]:
        end = p.text.find(":", p.pos)
        expression = p.text[p.pos : end]
        if end < 0 or "," in expression:
            p.expected("an expression, then ':' and a level's format")
        p.advance(end + 1)
        return expression, _level(p)

    dimensions = p.listed("(", dimension)
    p.expect("->")
    pairs = p.listed("(", level)
    levels = [each for _, each in pairs]
    if problem := _misplaced(levels):
        p.fail(problem, p.span_from(start), INVALID_ATTRIBUTE)
    names, expressions = (spell_list(part for part, _ in side) for side in (dimensions, pairs))
    try:
        mapping = parse_map_or_set(Cursor(f"({names}) -> ({expressions})"), p.catalog.shortcuts)
    except ParseError as error:
        raise ParseError(error.problem._replace(span=p.span_from(start))) from None
    slices = tuple(each for _, each in dimensions)
    if any(slices) and not all(slices):
        raise Unreadable
    return {"dimToLvl": mapping, "levels": tuple(levels), "slices": slices if any(slices) else ()}


def _spell_map(mapping: AffineMap, levels: tuple[Level, ...], slices: tuple[Attribute, ...]) -> str:
    def spell(level: Level) -> str:
        properties = spell_list(each for each in _PROPERTIES if each in level.properties)
        structure = str(list(level.structure)) if level.structure else ""
        return f"{level.format}{structure}{f'({properties})' if properties else ''}"

    dims = (f"d{n}{f' : {slices[n].exact_text}' if slices else ''}" for n in range(mapping.dims))
    results = (f"{e} : {spell(level)}" for e, level in zip(mapping.results, levels, strict=True))
    return f"({spell_list(dims)}) -> ({spell_list(results)})"


def _setting(p: OpParser, key: str) -> Any:
    start = p.pos
    value = p.attribute()
    if key.endswith("Width"):
        if not isinstance(value, IntegerAttr) or value.value not in _WIDTHS:
            message = f"'{key}' must be one of {spell_list(_WIDTHS)}, but is '{value}'"
            p.fail(message, p.span_from(start), INVALID_ATTRIBUTE)
        return value.value
    if not isinstance(value, IntegerAttr | FloatAttr):
        raise Unreadable
    magnitude = (
        value.value if isinstance(value, IntegerAttr) else value.bits & ~value.type.format.sign_bit
    )
    if key == "implicitVal" and magnitude:
        p.fail(f"'{key}' must be zero, but is '{value}'", p.span_from(start), INVALID_ATTRIBUTE)
    return value


@syntax.attribute(ENCODING)
def encoding(p: OpParser, name: str) -> Attribute:
    start = p.pos
    p.expect("<")
    p.expect("{")
    layout: dict[str, Any] = {}
    settings: dict[str, Any] = dict(_DEFAULTS)
    while not p.at("}"):
        key = p.one_of(("map", *_DEFAULTS))
        p.expect("=")
        if key != "map":
            settings[key] = _setting(p, key)
        elif layout:
            raise Unreadable
        else:
            layout = _map(p)
        if not p.accept(","):
            break
    p.expect("}")
    p.expect(">")
    if not layout:
        p.fail("a sparse encoding needs a 'map'", p.span_from(start), INVALID_ATTRIBUTE)
    given = "".join(f", {key} = {exact_list([value])}" for key, value in settings.items() if value)
    body = f"<{{ map = {_spell_map(*layout.values())}{given} }}>"
    return DialectAttr(name, tuple((layout | settings).items()), body)


@syntax.type("sparse_tensor.iter_space sparse_tensor.iterator")
def level_span(p: OpParser, name: str) -> Type:
    """`<#encoding, lvls = 0 to 2>`."""
    p.expect("<")
    found = stripped_attribute(p, ENCODING)
    p.expect(",")
    p.expect_word("lvls")
    p.expect("=")
    low, high = read_levels(p)
    p.expect(">")
    return levels_type(name, found, low, high)
