"""The custom syntax of `async.execute` and `async.func`."""

from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType
from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Binding

syntax = Syntax()

_TOKEN = DialectType("async.token")

syntax.op("async.func")(function)


@syntax.op("async.execute")
def execute(p: OpParser) -> None:
    def awaited() -> Binding:
        operand = p.operand()
        p.expect_word("as")
        argument = p.argument()
        future = p.colon_type()
        p.add_operands("bodyOperands", operand, future)
        if isinstance(future, DialectType):
            argument.type = future.get("valueType") or UNKNOWN_TYPE
        return argument

    p.add_operands("dependencies", p.optional_operands("["), _TOKEN)
    arguments = p.listed("(", awaited) if p.at("(") else []
    p.add_results([_TOKEN, *p.optional_arrow_types()])
    p.attr_dict_with_keyword()
    p.region(arguments).implicit_terminator = False
