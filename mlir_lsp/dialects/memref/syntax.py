"""The memref ops that have no declared format."""

from mlir_lsp.codes.parsing import TYPE_COUNT_MISMATCH
from mlir_lsp.codes.symbols import INVALID_GLOBAL
from mlir_lsp.dialects.shared.prefetch import prefetch_hints
from mlir_lsp.ir.attributes import UNIT, TypeAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    INDEX,
    MemRefType,
    RankedTensorType,
    ShapedType,
)
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.op("memref.alloca_scope")
def alloca_scope(p: OpParser) -> None:
    p.add_results(p.optional_arrow_types())
    p.region()
    p.attr_dict()


@syntax.op("memref.dma_start")
def dma_start(p: OpParser) -> None:
    source, source_indices = p.operand(), p.operands("[")
    p.expect(",")
    target, target_indices = p.operand(), p.operands("[")
    p.expect(",")
    count = p.operand()
    p.expect(",")
    tag, tag_indices = p.operand(), p.operands("[")
    start = p.pos
    strides = p.operands() if p.accept(",") else []
    if len(strides) not in (0, 2):
        p.fail("expected both a stride and the number of elements in it", p.span_from(start))
    types = p.colon_types()
    if len(types) != 3:
        message = f"expected the types of source, destination and tag, found {len(types)} types"
        p.fail(message, p.form.name_span, TYPE_COUNT_MISMATCH)
    followers = source_indices, [*target_indices, count], tag_indices + strides
    for memref, type_, indices in zip((source, target, tag), types, followers, strict=True):
        p.add_operands("operands", memref, type_)
        p.add_operands("operands", indices, INDEX)


@syntax.op("memref.generic_atomic_rmw")
def generic_atomic_rmw(p: OpParser) -> None:
    memref, indices = p.operand(), p.operands("[")
    p.expect(":")
    type_ = p.type_of_kind(ShapedType, "a memref")
    p.region().implicit_terminator = False
    p.attr_dict()
    p.add_operands("memref", memref, type_)
    p.add_operands("indices", indices, INDEX)
    p.add_results(type_.element)


@syntax.op("memref.prefetch")
def prefetch(p: OpParser) -> None:
    memref, indices = p.operand(), p.operands("[")
    prefetch_hints(p)
    p.attr_dict()
    p.add_operands("memref", memref, p.colon_type())
    p.add_operands("indices", indices, INDEX)


@syntax.op("memref.transpose")
def transpose(p: OpParser) -> None:
    source = p.operand()
    start = p.pos
    p.set_attribute("permutation", p.affine_map(), p.span_from(start))
    p.attr_dict()
    p.add_operands("in", source, p.colon_type())
    p.expect_word("to")
    p.add_results(p.type())


@syntax.directive("GlobalMemrefOpTypeAndInitialValue")
def type_and_initial_value(p: OpParser, declared: Slot, initial: Slot) -> None:
    start = p.pos
    type_ = p.type_of_kind(MemRefType, "a memref with a static shape")
    if type_.element_count is None:
        message = f"expected a memref with a static shape, found '{type_}'"
        p.fail(message, p.span_from(start), INVALID_GLOBAL)
    declared.set(TypeAttr(type_), p.span_from(start))
    if not p.accept("="):
        return
    start = p.pos
    if p.accept_word("uninitialized"):
        initial.set(UNIT, p.span_from(start))
        return
    value = p.attribute(RankedTensorType(type_.shape, type_.element))
    if value is UNIT:
        p.fail("expected 'uninitialized' or elements, as in 'dense<0>'", p.span_from(start))
    initial.set(value, p.span_from(start))


@syntax.result_types("memref.distinct_objects")
def operand_types(p: OpParser) -> list[Type]:
    return [operand.type for operand in p.groups["operands"]]
