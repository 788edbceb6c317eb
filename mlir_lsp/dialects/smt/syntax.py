"""SMT's comparisons, repetition and integers, and what its types may hold."""

from collections.abc import Iterator

from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import UNKNOWN_ATTR, DialectAttr
from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.verify.values import parameter

syntax = Syntax()

_BOOL, _INTEGER = DialectType("smt.bool"), DialectType("smt.int")
_VALUES = ("smt.bool", "smt.int", "smt.bv", "smt.array", "smt.sort")
_MEMBERS = {
    "smt.array": ("domainType", "rangeType"),
    "smt.func": ("domainTypes", "rangeType"),
    "smt.sort": ("sortParams",),
}


@syntax.op("smt.eq smt.distinct")
def comparison(p: OpParser) -> None:
    inputs = p.operands()
    p.attr_dict()
    p.add_operands("inputs", inputs, p.colon_type())
    p.add_results(_BOOL)


@syntax.op("smt.int.constant")
def integer(p: OpParser) -> None:
    """LLVM picks the width and sign of the attribute in a way of its own, so it stays unknown."""
    start = p.pos
    p.integer()
    p.set_attribute("value", UNKNOWN_ATTR, p.span_from(start))
    p.attr_dict()
    p.add_results(_INTEGER)


@syntax.op("smt.bv.repeat")
def repetition(p: OpParser) -> None:
    """`2 times %bits {...} : !smt.bv<4>`."""
    start, count = p.pos, p.integer()
    if not 0 < count < 1 << 63:
        p.fail("expected a count from 1 to 2^63 - 1", p.span_from(start))
    p.expect_word("times")
    bits = p.operand()
    p.attr_dict()
    p.add_operands("input", bits, p.colon_type())
    width = parameter(as_kind(bits.type, "smt.bv"), "width")
    if width is None:
        p.add_results(UNKNOWN_TYPE)
    else:
        p.add_results(DialectType("smt.bv", (("width", width * count),), f"<{width * count}>"))


@syntax.check("!smt.bv")
def bit_vector(node: DialectType | DialectAttr) -> Iterator[str]:
    if node.get("width") < 1:
        yield "the width must be at least 1"


@syntax.check(f"!{name}" for name in _MEMBERS)
def members(node: DialectType | DialectAttr) -> Iterator[str]:
    allowed = (*_VALUES, "smt.func") if node.name == "smt.array" else _VALUES
    if node.get("domainTypes") == ():
        yield "a function needs at least one argument"
    for found in filter(None, map(node.get, _MEMBERS[node.name])):
        for member in found if isinstance(found, tuple) else (found,):
            if not as_kind(member, *allowed):
                yield f"'{member}' is no type of an SMT value"
