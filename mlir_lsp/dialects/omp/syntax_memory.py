"""Allocating memory on a device."""

from mlir_lsp.ir.attributes import TypeAttr
from mlir_lsp.ir.types import I64, INDEX
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.op("omp.target_allocmem")
def device_allocation(p: OpParser) -> None:
    """`%device : i32, type(%length : i32), %extent {...}`."""
    device = p.operand()
    p.add_operands("device", device, p.colon_type())
    p.expect(",")
    start = p.pos
    p.set_attribute("in_type", TypeAttr(p.type()), p.span_from(start))
    if p.accept("("):
        lengths = p.operands()
        p.add_operands("typeparams", lengths, p.colon_types())
        p.expect(")")
    p.add_operands("shape", p.operands() if p.accept(",") else [], INDEX)
    p.attr_dict()
    p.add_results(I64)
