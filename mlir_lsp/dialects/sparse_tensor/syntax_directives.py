"""Ranges of levels."""

from mlir_lsp.ir.attributes import integer_attr
from mlir_lsp.ir.types import (
    INDEX,
)
from mlir_lsp.syntax.declarative.directives import Slot, directive
from mlir_lsp.syntax.op_parser import OpParser


@directive("sparse_tensor", "LevelRange")
def level_range(p: OpParser, low: Slot, high: Slot) -> None:
    """`1 to 3`, or `1` for that level alone."""
    start = p.pos
    first = p.integer()
    end = p.integer() if p.accept_word("to") else first + 1
    if end <= first:
        p.fail("a range of levels must end above its start", p.span_from(start))
    low.set(integer_attr(first, INDEX), p.span_from(start))
    high.set(integer_attr(end, INDEX), p.span_from(start))
