"""OpenMP's loop nests and canonical loops."""

from mlir_lsp.ir.attributes import UNIT, DenseArrayAttr, IntegerAttr
from mlir_lsp.ir.types import I64, DialectType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

_LOOP_HANDLE = DialectType("omp.cli")


@syntax.op("omp.loop_nest")
def loop_nest(p: OpParser) -> None:
    """`(%i) : i32 = (%lower) to (%upper) inclusive step (%step) collapse(1) tiles(4) {...}`."""
    counters = p.listed("(", p.argument)
    type_ = p.colon_type()
    for counter in counters:
        counter.type = type_
    p.expect("=")
    p.add_operands("loop_lower_bounds", p.operands("("), [type_] * len(counters))
    p.expect_word("to")
    p.add_operands("loop_upper_bounds", p.operands("("), [type_] * len(counters))
    if p.accept_word("inclusive"):
        p.set_attribute("loop_inclusive", UNIT)
    p.expect_word("step")
    p.add_operands("loop_steps", p.operands("("), [type_] * len(counters))
    start = p.pos
    if p.accept_word("collapse"):
        p.expect("(")
        depth = p.integer()
        p.expect(")")
        if depth > 1:
            p.set_attribute("collapse_num_loops", IntegerAttr(depth), p.span_from(start))
    start = p.pos
    if p.accept_word("tiles"):
        sizes = DenseArrayAttr(I64, tuple(p.listed("(", p.integer)))
        p.set_attribute("tile_sizes", sizes, p.span_from(start))
    p.region(counters)
    p.attr_dict()


def _handle(p: OpParser, group: str) -> None:
    p.expect("(")
    p.add_operands(group, p.operand(), _LOOP_HANDLE)
    p.expect(")")


@syntax.op("omp.canonical_loop")
def canonical_loop(p: OpParser) -> None:
    """`(%handle) %i : i32 in range(%count) {...}`."""
    if p.at("("):
        _handle(p, "cli")
    counter = p.typed_argument()
    p.expect_word("in")
    p.expect_word("range")
    p.expect("(")
    p.add_operands("tripCount", p.operand(), counter.type)
    p.expect(")")
    p.region([counter])
    p.attr_dict()


@syntax.op("omp.unroll_heuristic")
def unroll(p: OpParser) -> None:
    _handle(p, "applyee")
    if p.accept("->"):
        p.expect("(")
        p.expect(")")
    p.attr_dict()
