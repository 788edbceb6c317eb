"""NVVM's warp-level matrix product."""

from mlir_lsp.codes.parsing import TYPE_COUNT_MISMATCH
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F16, F32, F64, element_of
from mlir_lsp.syntax.declarative.phrases import enum_attribute
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

_PTX_TYPES: dict[Type, str] = {F16: "f16", F32: "tf32", F64: "f64"}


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
    for name, type_ in zip("AB", signature.inputs, strict=False):
        if kind := _PTX_TYPES.get(element_of(type_)):
            implied = enum_attribute(p, "nvvm.mma_type", kind)
            p.form.attributes.setdefault(f"multiplicand{name}PtxType", implied)
