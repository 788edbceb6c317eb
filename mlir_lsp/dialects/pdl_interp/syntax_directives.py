"""What is given to an op or a range that a rewrite creates."""

from mlir_lsp.dialects.pdl.syntax_directives import named_values, range_result
from mlir_lsp.ir.attributes import UNIT
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.phrases import operands_then_types
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

syntax.directive("CreateOperationOpAttributes")(named_values)
syntax.directive("RangeType")(range_result)


@syntax.directive("CreateOperationOpResults")
def created_results(p: OpParser, values: Slot, types: Slot, inferred: Slot) -> None:
    if not p.accept("->"):
        return
    if p.accept("<"):
        p.expect_word("inferred")
        p.expect(">")
        inferred.set(UNIT)
    else:
        p.expect("(")
        operands_then_types(p, values, types)
        p.expect(")")
