"""The shape dialect's hand-written syntax."""

from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.ir.attributes import ArrayAttr, DenseElementsAttr, IntegerAttr
from mlir_lsp.ir.types import INDEX, DialectType, RankedTensorType
from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

syntax.op("shape.func")(function)


@syntax.op("shape.const_shape")
def constant_shape(p: OpParser) -> None:
    p.attr_dict()
    start = p.pos
    items = p.attribute_of_kind(ArrayAttr, "a list of sizes").items
    sizes = [item.value for item in items if isinstance(item, IntegerAttr)]
    if len(sizes) != len(items):
        p.fail("each size of a shape must be an integer", p.span_from(start), ATTRIBUTE_CONSTRAINT)
    shape = DenseElementsAttr(str(sizes) if sizes else "", RankedTensorType((len(sizes),), INDEX))
    p.set_attribute("shape", shape, p.span_from(start))
    p.add_results(p.colon_type())


@syntax.op("shape.assuming")
def assuming(p: OpParser) -> None:
    p.add_operands("witness", p.operand(), DialectType("shape.witness"))
    p.add_results(p.optional_arrow_types())
    p.region()
    p.attr_dict()


@syntax.op("shape.reduce")
def reduce(p: OpParser) -> None:
    """`(%shape, %initial...) : shape type -> result types {...}`."""
    p.expect("(")
    shape, *initial = p.separated(p.operand)
    p.expect(")")
    p.add_operands("shape", shape, p.colon_type())
    results = p.optional_arrow_types()
    p.add_operands("initVals", initial, results)
    p.add_results(results)
    p.region().implicit_terminator = False
    p.attr_dict()


@syntax.op("shape.function_library")
def function_library(p: OpParser) -> None:
    p.symbol_name()
    p.attr_dict_with_keyword()
    p.region()
    p.expect_word("mapping")
    p.named_attribute("mapping")
