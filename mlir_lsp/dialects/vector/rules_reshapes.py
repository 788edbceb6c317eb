"""Ops that give a vector another shape or other elements."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.dialects.shared.shaped import Findings, wrong_result
from mlir_lsp.dialects.shared.strides import conflict
from mlir_lsp.dialects.vector.shapes import (
    INDEX_WIDTHS,
    Size,
    has_data_layout,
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

_ROW_WIDTH = "cannot change the width of a row in bits"


def _rows_differ(form: Form, index_width: int) -> bool:
    types = form.operands[0].type, form.result_type
    return conflict(*(row_bits(type_, index_width) for type_ in types))


@rule("cast-incompatible", on="vector.bitcast")
def bitcast(form: Form) -> Findings:
    if vector_operand(form, "source").shape[:-1] != vector_result(form).shape[:-1]:
        yield incompatible(form, "can change only the last dimension")
    elif all(_rows_differ(form, width) for width in INDEX_WIDTHS):
        yield incompatible(form, _ROW_WIDTH)


@context_rule("cast-incompatible", on="vector.bitcast", when=lambda form: _rows_differ(form, 64))
def bitcast_of_index(op: Op, ctx: Context) -> Findings:
    if ctx.is_outside(op, has_data_layout):
        yield incompatible(op.form, f"{_ROW_WIDTH}, and index has 64 here")


@rule("cast-incompatible", on="vector.shape_cast")
def shape_cast(form: Form) -> Findings:
    source, result = vector_operand(form, "source"), vector_result(form)
    if differ(source.element, result.element):
        yield incompatible(form, "cannot change the element type")
    elif source.element_count != result.element_count:
        counts = f"from {source.element_count} to {result.element_count}"
        yield incompatible(form, f"cannot change the number of elements {counts}")
    elif len(source.scalable) != len(result.scalable):
        yield incompatible(form, "cannot change the number of scalable dimensions")


@rule("broadcast-mismatch", on="vector.broadcast")
def broadcast(form: Form) -> Findings:
    """A value cannot be broadcast to the result type.

    A broadcast adds outer dimensions and stretches those of size 1.

    Wrong:
        func.func @f(%v: vector<4xf32>) {
          %r = vector.broadcast %v : vector<4xf32> to vector<4x2xf32>
          return
        }
    Right:
        func.func @f(%v: vector<4xf32>) {
          %r = vector.broadcast %v : vector<4xf32> to vector<2x4xf32>
          return
        }
    """
    source, result = form.operands[0].type, vector_result(form)
    pairs = zip(reversed(sizes_of(source)), reversed(sizes_of(result)), strict=False)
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


@rule("transpose-mismatch", on="vector.transpose")
def transpose(form: Form) -> Findings:
    """The permutation of a transpose does not fit its types.

    Wrong:
        func.func @f(%v: vector<2x4xf32>) {
          %r = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
          return
        }
    Right:
        func.func @f(%v: vector<2x4xf32>) {
          %r = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
          return
        }
    """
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
        yield wrong_result(form, wanted)


@rule("shuffle-mismatch", on="vector.shuffle")
def shuffle(form: Form) -> Findings:
    """The vectors of a shuffle do not fit each other, its list or its result.

    Wrong:
        func.func @f(%a: vector<2x4xf32>, %b: vector<2x8xf32>) {
          %r = vector.shuffle %a, %b [0, 3] : vector<2x4xf32>, vector<2x8xf32>
          return
        }
    Right:
        func.func @f(%a: vector<2x4xf32>, %b: vector<2x4xf32>) {
          %r = vector.shuffle %a, %b [0, 3] : vector<2x4xf32>, vector<2x4xf32>
          return
        }
    """
    first, second = vector_operand(form, "v1"), vector_operand(form, "v2")
    picks, span = form.integers("mask") or (), form.attribute_span("mask")
    limit = sum(each.shape[0] if each.shape else 1 for each in (first, second))
    wanted = VectorType((len(picks), *first.shape[1:]), first.element)
    if first.rank != second.rank or first.shape[1:] != second.shape[1:]:
        message = f"'{first}' and '{second}' may differ only in their first size in '{form.name}'"
        yield Finding(form.type_span(form.operands[1]), message)
    elif not picks:
        yield Finding(span, f"'{form.name}' must pick at least one element")
    elif outside := [pick for pick in picks if not -1 <= pick < limit]:
        message = f"'{form.name}' picks from 0 to {limit - 1}, or -1 for poison, not {outside[0]}"
        yield Finding(span, message, code="out-of-bounds")
    elif differ(wanted, form.result_type):
        yield wrong_result(form, wanted)
