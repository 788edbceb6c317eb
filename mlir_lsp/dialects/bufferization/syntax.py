"""The bufferization ops that have no declared format, or that infer their results."""

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I1, INDEX
from mlir_lsp.syntax.declarative.directives import segment_sizes
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.op("bufferization.alloc_tensor")
def alloc_tensor(p: OpParser) -> None:
    sizes, copy, hint = p.operands("("), [], []
    if p.accept_word("copy"):
        p.expect("(")
        copy.append(p.operand())
        p.expect(")")
    if p.accept_word("size_hint"):
        p.expect("=")
        hint.append(p.operand())
    p.attr_dict()
    result = p.colon_type()
    p.add_operands("dynamic_sizes", sizes, INDEX)
    p.add_operands("copy", copy, result)
    p.add_operands("size_hint", hint, INDEX)
    p.set_attribute("operandSegmentSizes", segment_sizes([sizes, copy, hint]))
    p.add_results(result)


@syntax.result_types("bufferization.dealloc")
def ownerships(p: OpParser) -> list[Type]:
    return [I1] * len(p.groups["retained"])
