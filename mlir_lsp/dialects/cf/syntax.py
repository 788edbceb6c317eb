"""The cases of `cf.switch`."""

from mlir_lsp.dialects.shared.loop_syntax import branch_operands
from mlir_lsp.ir.attributes import DenseElementsAttr, integer_attr
from mlir_lsp.ir.types import IntegerType, VectorType
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.directive("SwitchOpCases")
def switch_cases(
    p: OpParser,
    flag: Slot,
    default: Slot,
    default_operands: Slot,
    default_types: Slot,
    values: Slot,
    destinations: Slot,
    operands: Slot,
    types: Slot,
) -> None:
    p.expect_word("default")
    p.expect(":")
    default.set(p.successor())
    passed, passed_types = branch_operands(p)
    default_operands.set(passed)
    default_types.set(passed_types)
    numbers, successors, cases = [], [], []
    while p.accept(","):
        numbers.append(p.integer())
        p.expect(":")
        successors.append(p.successor())
        cases.append(branch_operands(p))
    if numbers and isinstance(flag.type, IntegerType):
        wrapped = [integer_attr(number, flag.type).value for number in numbers]
        values.set(DenseElementsAttr(str(wrapped), VectorType((len(numbers),), flag.type)))
    destinations.set(successors)
    operands.set([passed for passed, _ in cases])
    types.set([passed_types for _, passed_types in cases])
