"""The custom syntax of `arith.select`."""

from mlir_lsp.ir.types import I1
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.op("arith.select")
def select(p: OpParser) -> None:
    condition = p.operand()
    p.expect(",")
    true_value = p.operand()
    p.expect(",")
    false_value = p.operand()
    p.attr_dict()
    first = p.colon_type()
    condition_type, result = (first, p.type()) if p.accept(",") else (I1, first)
    p.add_operands("condition", condition, condition_type)
    p.add_operands("true_value", true_value, result)
    p.add_operands("false_value", false_value, result)
    p.add_results(result)
