"""The sizes of a matrix instruction."""

from mlir_lsp.ir.attributes import integer_attr
from mlir_lsp.ir.types import (
    I32,
)
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.phrases import sizes
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.directive("MNKDimensionList")
def matrix_sizes(p: OpParser, m: Slot, n: Slot, k: Slot) -> None:
    start = p.pos
    found = sizes(p)
    if len(found) != 3 or min(found) < 0:
        p.fail("expected three static sizes, as in 16x16x4", p.span_from(start))
    for slot, size in zip((m, n, k), found, strict=True):
        slot.set(integer_attr(size, I32), p.span_from(start))
