"""NVVM's warp-level matrix product."""

from mlir_lsp.codes.parsing import TYPE_COUNT_MISMATCH
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.op("nvvm.mma.sync")
def matrix_product(p: OpParser) -> None:
    """`A[%a, ...] B[...] C[...] {...} : (a, b, c) -> result`, with one type for each fragment."""
    fragments = {}
    for name in "ABC":
        p.expect_word(name)
        fragments[f"operand{name}"] = p.optional_operands("[")
    p.attr_dict()
    p.expect(":")
    start = p.pos
    signature = p.function_type()
    if len(signature.inputs) != len(fragments):
        p.fail("expected one type each for A, B and C", p.span_from(start), TYPE_COUNT_MISMATCH)
    for (name, operands), type_ in zip(fragments.items(), signature.inputs, strict=True):
        p.add_operands(name, operands, type_)
    p.add_results(signature.results)
