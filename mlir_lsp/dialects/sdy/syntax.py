"""Reads the values and types of Shardy's ops, and passes over their shardings."""

from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

syntax = Syntax()


def _skip_to(p: OpParser, punctuation: str) -> None:
    p.note_dialect("sdy")
    while not p.at(punctuation):
        if p.at_end:
            p.expected(f"'{punctuation}'")
        if p.at_operand():
            raise Unreadable
        if p.at(("<", "[", "{")):
            p.skip_group()
        else:
            p.advance(p.token_span()[1])


@syntax.op("sdy.sharding_constraint sdy.reshard sdy.propagation_barrier sdy.sharding_group")
def annotation(p: OpParser) -> None:
    operand = p.operand()
    _skip_to(p, ":")
    p.add_operands("input", operand, p.colon_type())
    p.add_results([] if p.form.name == "sdy.sharding_group" else operand.type)


@syntax.op("sdy.manual_computation sdy.named_computation")
def computation(p: OpParser) -> None:
    _skip_to(p, "(")
    operands = p.operands("(")
    _skip_to(p, "(")
    p.region(p.listed("(", lambda: p.typed_argument(with_attributes=True)), shadows=True)
    p.attr_dict()
    p.expect(":")
    signature = p.function_type()
    p.add_operands("operands", operands, signature.inputs)
    p.add_results(signature.results)
