"""The custom syntax of EmitC's functions, control flow and expressions."""

from mlir_lsp.dialects.shared.loop_syntax import counted_range
from mlir_lsp.ir.attributes import UNIT, StringAttr
from mlir_lsp.ir.types import I1, INDEX
from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Binding

syntax = Syntax()

syntax.op("emitc.func")(function)


@syntax.op("emitc.include")
def include(p: OpParser) -> None:
    is_standard = p.accept("<")
    p.set_attribute("include", StringAttr(p.string()))
    if is_standard:
        p.expect(">")
        p.set_attribute("is_standard_include", UNIT)


@syntax.op("emitc.for")
def for_loop(p: OpParser) -> None:
    counter, bounds = counted_range(p)
    counter.type = p.type() if p.accept(":") else INDEX
    for group, bound in bounds.items():
        p.add_operands(group, bound, counter.type)
    p.region([counter])
    p.attr_dict()


@syntax.op("emitc.if")
def conditional(p: OpParser) -> None:
    p.add_operands("condition", p.operand(), I1)
    p.region()
    if p.accept_word("else"):
        p.region()
    else:
        p.absent_region()
    p.attr_dict()


@syntax.op("emitc.do")
def do_while(p: OpParser) -> None:
    p.region().implicit_terminator = True
    p.expect_word("while")
    p.region()
    p.attr_dict_with_keyword()


@syntax.op("emitc.expression")
def expression(p: OpParser) -> None:
    operands = p.operands()
    if p.accept_word("noinline"):
        p.set_attribute("do_not_inline", UNIT)
    p.expect(":")
    signature = p.function_type()
    p.add_operands("defs", operands, signature.inputs)
    p.add_results(signature.results)
    # Inside, the name of each operand stands for an argument of the region.
    arguments = [Binding(use.mention, use.span, use.type) for use in operands]
    p.region(arguments, shadows=True).implicit_terminator = False
