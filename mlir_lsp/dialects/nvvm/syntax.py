"""NVVM's warp-level matrix product."""

from collections.abc import Iterator

from mlir_lsp.catalog.versions import since, until
from mlir_lsp.codes.parsing import TYPE_COUNT_MISMATCH
from mlir_lsp.ir.attributes import UNIT, ArrayAttr, DialectAttr, StringAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F16, F32, F64, I1, I16, I32, DialectType, element_of
from mlir_lsp.syntax.declarative.phrases import enum_attribute
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.text.plurals import counted

syntax = Syntax()


_PTX_TYPES: dict[Type, str] = {F16: "f16", F32: "tf32", F64: "f64"}


def _fixed_operands(p: OpParser, keyword: str, types: dict[str, Type]) -> None:
    p.expect_word(keyword)
    start, operands = p.pos, p.operands("[")
    if len(operands) != len(types):
        p.fail(f"'{keyword}' takes {counted(len(types), 'value')}", p.span_from(start))
    for (name, type_), operand in zip(types.items(), operands, strict=True):
        p.add_operands(name, operand, type_)


@syntax.op("nvvm.mma.sync nvvm.mma.sp.sync nvvm.mma.block_scale nvvm.mma.sp.block_scale")
def matrix_product(p: OpParser) -> None:
    """`A[%a, ...] B[...] C[...] {...} : (a, b, c) -> result`, with one type for each fragment.

    The metadata of a sparse product, and then the scales of a scaled one, follow C.
    """
    fragments = {}
    for name in "ABC":
        p.expect_word(name)
        fragments[f"operand{name}"] = p.optional_operands("[")
    if ".sp." in p.form.name:
        _fixed_operands(p, "sparseMetadata", {"sparseMetadata": I32})
        _fixed_operands(p, "selector", {"sparsitySelector": I32})
    for name in "AB" if p.form.name.endswith("block_scale") else ():
        parts: dict[str, Type] = {
            f"scale{name}Data": I32,
            f"byteId{name}": I16,
            f"threadId{name}": I16,
        }
        _fixed_operands(p, f"scale{name}", parts)
    if p.form.name == "nvvm.mma.sp.block_scale":
        p.set_attribute("orderedMetadata", UNIT)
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


@syntax.check("#nvvm.target", llvm=since(22))
def target(node: DialectType | DialectAttr) -> Iterator[str]:
    if node.get("O") not in range(4):
        yield "the optimization level 'O' must be from 0 to 3"
    for name in ("triple", "chip"):
        if node.get(name) == "":
            yield f"'{name}' cannot be empty"
    files = node.get("link")
    if isinstance(files, ArrayAttr) and not all(isinstance(f, StringAttr) for f in files.items):
        yield "'link' must list strings"


@syntax.op("nvvm.vote.ballot.sync", llvm=until(20))
def ballot(p: OpParser) -> None:
    p.add_operands("mask", p.operand(), I32)
    p.expect(",")
    p.add_operands("pred", p.operand(), I1)
    p.attr_dict()
    p.add_results(p.colon_type())
