"""Phrases that the loops, conditionals and branches of several dialects share."""

from mlir_lsp.codes.parsing import TYPE_COUNT_MISMATCH
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import INDEX
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Binding, Operand
from mlir_lsp.text.plurals import counted


def induction_variable(p: OpParser) -> Binding:
    counter = p.argument(INDEX)
    p.optional_location()
    return counter


def counted_range(p: OpParser) -> tuple[Binding, dict[str, Operand]]:
    """`%i = %lower to %upper step %step`: the counter, and the bounds by their declared names."""
    counter = p.argument()
    p.expect("=")
    lower = p.operand()
    p.expect_word("to")
    upper = p.operand()
    p.expect_word("step")
    return counter, {"lowerBound": lower, "upperBound": upper, "step": p.operand()}


def while_header(p: OpParser, group: str) -> list[Binding]:
    """`(%argument = %init, ...) : (types) -> types`, which also gives the results."""
    arguments, inits = p.assignments() if p.at("(") else ([], [])
    p.expect(":")
    signature = p.function_type()
    p.add_operands(group, inits, signature.inputs)
    p.add_results(signature.results)
    for argument, type_ in zip(arguments, signature.inputs, strict=True):
        argument.type = type_
    return arguments


def carry(p: OpParser, keyword: str, group: str) -> list[Binding]:
    """An optional `keyword(%argument = %init, ...) -> types`, which also gives the results."""
    if not p.accept_word(keyword):
        return []
    arguments, inits = p.assignments()
    p.expect("->")
    types = p.result_types()
    p.add_operands(group, inits, types)
    p.add_results(types)
    for argument, type_ in zip(arguments, types, strict=True):
        argument.type = type_
    return arguments


def conditional_regions(p: OpParser) -> None:
    """What follows the condition of an `if`."""
    p.add_results(p.optional_arrow_types())
    p.region()
    if p.accept_word("else"):
        p.region()
    else:
        p.absent_region()
    p.attr_dict()


def branch_operands(p: OpParser) -> tuple[list[Operand], list[Type]]:
    """An optional `(%a, %b : type, type)` after a successor."""
    start = p.pos
    if not p.accept("("):
        return [], []
    operands, types = p.operands(), p.colon_types()
    p.expect(")")
    if len(operands) != len(types):
        message = f"{counted(len(operands), 'value')} given with {counted(len(types), 'type')}"
        p.fail(message, p.span_from(start), TYPE_COUNT_MISMATCH)
    return operands, types
