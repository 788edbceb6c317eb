"""The shape of a grid."""

from mlir_lsp.ir.attributes import DenseArrayAttr
from mlir_lsp.ir.types import (
    I64,
)
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.phrases import sizes
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.directive("DimensionList")
def grid_shape(p: OpParser, shape: Slot) -> None:
    start = p.pos
    if p.accept("["):
        p.expect("]")
        shape.set(DenseArrayAttr(I64, ()), p.span_from(start))
    else:
        shape.set(DenseArrayAttr(I64, sizes(p)), p.span_from(start))
