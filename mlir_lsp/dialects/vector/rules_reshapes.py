"""Ops that give a vector another shape or other elements."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.constraints import CAST_INCOMPATIBLE
from mlir_lsp.codes.shaped_types import BROADCAST_MISMATCH, OUT_OF_BOUNDS, TRANSPOSE_MISMATCH
from mlir_lsp.codes.vector import SHUFFLE_MISMATCH
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.dialects.shared.strides import conflict
from mlir_lsp.dialects.vector.shapes import (
    INDEX_WIDTHS,
    Size,
    has_data_layout,
    least_position,
    row_bits,
    sizes_of,
    vector_of,
    vector_operand,
    vector_result,
)
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import ShapedType, VectorType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of
from mlir_lsp.verify.wording import wrong_type

rules = Rules()

_ROW_WIDTH = "cannot change the width of a row in bits"


def _rows_differ(form: Form, index_width: int) -> bool:
    types = form.operands[0].type, form.result_type
    return conflict(*(row_bits(type_, index_width) for type_ in types))


@rules.local(CAST_INCOMPATIBLE, on="vector.bitcast")
def bitcast(form: Form) -> Findings:
    if vector_operand(form, "source").shape[:-1] != vector_result(form).shape[:-1]:
        yield incompatible(form, "can change only the last dimension")
    elif all(_rows_differ(form, width) for width in INDEX_WIDTHS):
        yield incompatible(form, _ROW_WIDTH)


@rules.contextual(CAST_INCOMPATIBLE, on="vector.bitcast", when=lambda form: _rows_differ(form, 64))
def bitcast_of_index(op: Op, ctx: Context) -> Findings:
    if ctx.is_outside(op, has_data_layout):
        yield incompatible(op.form, f"{_ROW_WIDTH}, and index has 64 here")


@rules.local(CAST_INCOMPATIBLE, on="vector.shape_cast")
def shape_cast(form: Form) -> Findings:
    source, result = vector_operand(form, "source"), vector_result(form)
    if differ(source.element, result.element):
        yield incompatible(form, "cannot change the element type")
    elif source.element_count != result.element_count:
        counts = f"from {source.element_count} to {result.element_count}"
        yield incompatible(form, f"cannot change the number of elements {counts}")
    elif len(source.scalable) != len(result.scalable):
        yield incompatible(form, "cannot change the number of scalable dimensions")


@rules.local(BROADCAST_MISMATCH, on="vector.broadcast")
def broadcast(form: Form) -> Findings:
    source, result = form.operands[0].type, vector_result(form)
    pairs = list(zip(reversed(sizes_of(source)), reversed(sizes_of(result)), strict=False))
    if form.catalog.version == 19:
        # It takes no notice of which dimensions are scalable.
        pairs = [(Size(old.length), Size(new.length)) for old, new in pairs]
    if isinstance(source, ShapedType) and not isinstance(source, VectorType):
        reason = "the source must be a scalar or a vector"
    elif len(sizes_of(source)) > result.rank:
        reason = "the result has fewer dimensions"
    elif odd := next(((old, new) for old, new in pairs if old not in (new, Size(1))), None):
        reason = f"the size {odd[0]} would become {odd[1]}"
    else:
        return
    message = f"'{form.name}' cannot turn '{source}' into '{result}': {reason}"
    notes = (Note(form.type_span(form.operands[0]), "the source type"),)
    yield Finding(form.result_span(), message, notes)


@rules.local(TRANSPOSE_MISMATCH, on="vector.transpose")
def transpose(form: Form) -> Findings:
    source, order = vector_operand(form, "vector"), form.integers("permutation") or ()
    if sorted(order) != list(range(source.rank)):
        message = (
            f"the permutation of '{form.name}' must list each dimension of '{source}' once, "
            f"but is {list(order)}"
        )
        yield Finding(form.attribute_span("permutation"), message)
        return
    sizes = sizes_of(source)
    wanted = vector_of((sizes[dim] for dim in order), source.element)
    if wanted.shape != vector_result(form).shape:
        yield wrong_type(result_of(form), wanted)


@rules.local(SHUFFLE_MISMATCH, on="vector.shuffle", llvm=EVERY_VERSION)
def shuffle(form: Form) -> Findings:
    first, second = vector_operand(form, "v1"), vector_operand(form, "v2")
    picks, span = form.integers("mask") or (), form.attribute_span("mask")
    limit = sum(each.shape[0] if each.shape else 1 for each in (first, second))
    wanted = VectorType((len(picks), *first.shape[1:]), first.element)
    if first.rank != second.rank or first.shape[1:] != second.shape[1:]:
        message = f"'{first}' and '{second}' may differ only in their first size in '{form.name}'"
        yield Finding(form.type_span(form.operands[1]), message)
    elif not picks:
        yield Finding(span, f"'{form.name}' must pick at least one element")
    elif outside := [pick for pick in picks if not least_position(form) <= pick < limit]:
        poison = ", or -1 for poison" if least_position(form) else ""
        message = f"'{form.name}' picks from 0 to {limit - 1}{poison}, not {outside[0]}"
        yield Finding(span, message, code=OUT_OF_BOUNDS)
    elif differ(wanted, form.result_type):
        yield wrong_type(result_of(form), wanted)
