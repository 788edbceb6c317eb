"""Ranges of levels."""

from mlir_lsp.ir.attributes import integer_attr
from mlir_lsp.ir.types import INDEX
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


def read_levels(p: OpParser) -> tuple[int, int]:
    """`1 to 3`, or `1` for that level alone."""
    start = p.pos
    first = p.integer()
    end = p.integer() if p.accept_word("to") else first + 1
    if not 0 <= first < end:
        p.fail("a range of levels must rise from 0 or above", p.span_from(start))
    return first, end


@syntax.directive("LevelRange")
def level_range(p: OpParser, low: Slot, high: Slot) -> None:
    start = p.pos
    for slot, level in zip((low, high), read_levels(p), strict=True):
        slot.set(integer_attr(level, INDEX), p.span_from(start))
