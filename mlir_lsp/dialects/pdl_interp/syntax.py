"""The custom syntax of matcher functions and their loops."""

from mlir_lsp.codes.constraints import TYPE_CONSTRAINT
from mlir_lsp.dialects.pdl.ranges import range_of
from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

syntax.op("pdl_interp.func")(function)


@syntax.op("pdl_interp.foreach")
def foreach(p: OpParser) -> None:
    start = p.pos
    item = p.typed_argument()
    if item.type.understood and not getattr(item.type, "name", "").startswith("pdl."):
        p.fail(f"a range cannot hold '{item.type}'", p.span_from(start), TYPE_CONSTRAINT)
    p.expect_word("in")
    p.add_operands("values", p.operand(), range_of(item.type))
    p.region([item])
    p.attr_dict()
    p.expect("->")
    p.successor()
