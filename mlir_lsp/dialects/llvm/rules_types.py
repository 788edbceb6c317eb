"""Casts, aggregates and shuffles."""

from collections.abc import Iterator

from mlir_lsp.codes.constraints import CAST_INCOMPATIBLE, TYPE_RELATION
from mlir_lsp.codes.llvm import LLVM_AGGREGATE
from mlir_lsp.dialects.llvm import types
from mlir_lsp.dialects.shared.dialect_types import BadIndex, as_kind
from mlir_lsp.ir.types import I1, VectorType, bit_width, element_of, with_element
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import result_of, value_of
from mlir_lsp.verify.wording import bad_cast, must

rules = Rules()


@rules.local(LLVM_AGGREGATE, on="llvm.extractvalue llvm.insertvalue")
def member(form: Form) -> Iterator[Finding]:
    if types.is_incompatible(form.operands[0].type):
        yield must(value_of(form, form.operands[0], "aggregate"), "be made of LLVM's types")
        return
    try:
        wanted = types.member_at(form.operands[0].type, form.integers("position") or ())
    except BadIndex as fault:
        yield Finding(form.attribute_span("position"), f"in '{form.name}', {fault}")
        return
    if inserted := form.optional_operand("value"):
        yield from has_type(value_of(form, inserted, "inserted value"), wanted)
    else:
        yield from has_type(result_of(form), wanted)


@rules.local(LLVM_AGGREGATE, on="llvm.shufflevector")
def scalable_shuffle(form: Form) -> Iterator[Finding]:
    vector = form.operands[0].type
    if isinstance(vector, VectorType) and vector.scalable and any(form.integers("mask") or ()):
        yield Finding(form.attribute_span("mask"), "a scalable vector can only splat its lane 0")


@rules.local(CAST_INCOMPATIBLE, on="llvm.sext llvm.zext")
def extension(form: Form) -> Iterator[Finding]:
    source, target = form.operands[0].type, form.result_type
    if with_element(source, I1) is not with_element(target, I1):
        yield bad_cast(form, "the types are cast incompatible, as their shapes differ")
    elif (bit_width(element_of(target)) or 0) <= (bit_width(element_of(source)) or 0):
        yield bad_cast(form, "the types are cast incompatible, as the result must be wider")


@rules.local(CAST_INCOMPATIBLE, on="llvm.bitcast")
def pointer_bitcast(form: Form) -> Iterator[Finding]:
    source, target = form.operands[0].type, form.result_type
    spaces = [types.address_space(element_of(side)) for side in (source, target)]
    if spaces == [None, None]:
        return
    if None in spaces:
        yield bad_cast(
            form, "both must be pointers or neither; see 'llvm.ptrtoint' and 'llvm.inttoptr'"
        )
    elif isinstance(source, VectorType) != isinstance(target, VectorType):
        yield bad_cast(form, "both must be vectors of pointers, or neither")
    elif spaces[0] != spaces[1]:
        yield bad_cast(form, "only 'llvm.addrspacecast' changes the address space")


@rules.local(TYPE_RELATION, on="llvm.intr.sincos")
def sine_and_cosine(form: Form) -> Iterator[Finding]:
    pair, angle = as_kind(form.result_type, types.STRUCT), form.operands[0].type
    if form.result_type.understood and (pair is None or pair.get("body") != (angle, angle)):
        yield must(result_of(form), f"be a struct of two '{angle}'")
