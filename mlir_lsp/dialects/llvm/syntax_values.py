"""Comparisons, allocation, addressing and aggregates."""

from mlir_lsp.catalog.versions import until
from mlir_lsp.codes.llvm import LLVM_AGGREGATE
from mlir_lsp.dialects.llvm import keywords, types
from mlir_lsp.dialects.shared.dialect_types import BadIndex
from mlir_lsp.ir.attributes import DenseArrayAttr, IntegerAttr, TypeAttr
from mlir_lsp.ir.types import I1, I32, UNKNOWN_TYPE, VectorType, with_element
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.enums import read_enum
from mlir_lsp.syntax.declarative.nodes import stripped_attribute
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.op("llvm.icmp llvm.fcmp")
def compare(p: OpParser) -> None:
    assert p.form.definition is not None
    enum, start = p.form.definition.attributes["predicate"].enum, p.pos
    if enum is None or not p.at('"'):
        p.expected("a predicate in quotes")
    p.set_attribute("predicate", IntegerAttr(read_enum(p, enum)), p.span_from(start))
    left = p.operand()
    p.expect(",")
    right = p.operand()
    p.attr_dict()
    type_ = p.colon_type()
    p.add_operands("lhs", left, type_)
    p.add_operands("rhs", right, type_)
    p.add_results(type_ if type_ is UNKNOWN_TYPE else with_element(type_, I1))


@syntax.op("llvm.alloca")
def alloca(p: OpParser) -> None:
    keywords.flag(p, "inalloca")
    count = p.operand()
    p.expect_word("x")
    start = p.pos
    p.set_attribute("elem_type", TypeAttr(p.type()), p.span_from(start))
    p.attr_dict()
    p.expect(":")
    signature = p.function_type()
    p.add_operands("arraySize", count, signature.inputs)
    p.add_results(signature.results)


@syntax.directive("LLVMOpAttrs", llvm=until(19))
def attributes(p: OpParser, _: Slot) -> None:
    p.attr_dict()


@syntax.directive("OverflowFlags", llvm=until(20))
def overflow_flags(p: OpParser, flags: Slot) -> None:
    start = p.pos
    if p.accept_word("overflow"):
        flags.set(stripped_attribute(p, "llvm.overflow"), p.span_from(start))


@syntax.directive("GEPIndices")
def address_indices(p: OpParser, dynamic: Slot, constants: Slot) -> None:
    operands, start = [], p.pos

    def index() -> int:
        if p.at_operand():
            operands.append(p.operand())
            return types.DYNAMIC_INDEX
        return p.integer()

    constants.set(DenseArrayAttr(I32, tuple(p.separated(index))), p.span_from(start))
    dynamic.set(operands)


@syntax.directive("InsertExtractValueElementType")
def member_type(p: OpParser, member: Slot, aggregate: Slot, position: Slot) -> None:
    indices = p.form.integers(position.name)
    try:
        member.set(UNKNOWN_TYPE if indices is None else types.member_at(aggregate.type, indices))
    except BadIndex as fault:
        span = p.form.attribute_span(position.name)
        p.fail(f"in '{p.form.name}', {fault}", span, LLVM_AGGREGATE)


@syntax.directive("ShuffleType")
def shuffle_type(p: OpParser, source: Slot, result: Slot, mask: Slot) -> None:
    vector, lanes = source.type, p.form.integers(mask.name)
    if lanes and isinstance(vector, VectorType):
        result.set(VectorType((len(lanes),), vector.element, vector.scalable))
    else:
        result.set(UNKNOWN_TYPE)
