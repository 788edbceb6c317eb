"""The syntax of CHLO that no format declares."""

from mlir_lsp.dialects.stablehlo.syntax import add_two_groups, typed_literal
from mlir_lsp.dialects.stablehlo.syntax_attributes import named_numbers
from mlir_lsp.ir.attributes import DenseArrayAttr
from mlir_lsp.ir.types import I32, I64
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

syntax.attribute("chlo.ragged_dot")(named_numbers)
syntax.op("chlo.constant")(typed_literal)


@syntax.op("chlo.scan")
def scan(p: OpParser) -> None:
    inputs = p.operands("(")
    p.expect_word("inits")
    initial = p.operands("(")
    p.expect_word("dimension")
    p.expect("=")
    p.named_attribute("dimension", I64)
    p.attr_dict_with_keyword()
    p.region()
    p.expect(":")
    signature = p.function_type()
    add_two_groups(p, {"inputs": inputs, "inits": initial}, signature.inputs)
    p.add_results(signature.results)
    outputs = max(len(signature.results) - len(initial), 0)
    for kind, count in (("operand", len(inputs)), ("result", outputs)):
        p.set_attribute(f"{kind}SegmentSizes", DenseArrayAttr(I32, (count, len(initial))))
