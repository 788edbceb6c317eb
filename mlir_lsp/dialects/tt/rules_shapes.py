"""The ops that make tensors and change their shapes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod

from mlir_lsp.analysis.declared.op_values import OpValue, cast_to
from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.codes.shaped_types import (
    BROADCAST_MISMATCH,
    CONCAT_MISMATCH,
    GATHER_MISMATCH,
    RESHAPE_MISMATCH,
    TRANSPOSE_MISMATCH,
)
from mlir_lsp.codes.triton import TRITON_LAYOUT
from mlir_lsp.dialects.shared.triton.checks import (
    all_or_no_layouts,
    permuted,
    same_layouts,
    static_shape,
)
from mlir_lsp.dialects.shared.triton.layout_keys import sliced
from mlir_lsp.dialects.shared.triton.layouts import Holders, as_layout, encoding_of, holders_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import I32, RankedTensorType, element_of, with_element
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import (
    equal_shapes,
    has_shape,
    has_size,
    has_type,
    is_axis_of,
    same_elements,
    same_ranks,
    same_sizes,
)
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, result_of, shape_of
from mlir_lsp.verify.wording import attribute_must, mismatch, must, wrong_type

rules = Rules()


def _stays_in_place(
    source: OpValue, result: OpValue, view: Callable[[Holders, Sequence[int]], Holders], of: OpValue
) -> Findings:
    """Each thread must keep its elements. `view` makes the holders of `of` like the other's."""
    yield from all_or_no_layouts(source, result)
    found = []
    for value in (source, result):
        shape = static_shape(value)
        if not shape or not (holders := holders_of(encoding_of(value.type), shape)):
            return
        found.append(view(holders, shape) if value is of else holders)
    if found[0] != found[1]:
        aspect = "layouts that leave each element with the same thread"
        yield mismatch(aspect, source, result)._replace(code=TRITON_LAYOUT)


def _has_count(result: OpValue, source: OpValue, times: int, reason: str) -> Findings:
    old, new = static_shape(source), static_shape(result)
    if old is not None and new is not None and prod(new) != times * prod(old):
        yield must(result, f"have {times * prod(old)} elements, {reason}")


@rules.local(TYPE_RELATION, on="tt.make_range", stepwise=True)
def make_range(form: Form) -> Findings:
    start, end, result = form.integer("start") or 0, form.integer("end") or 0, result_of(form)
    if start >= end:
        yield attribute_must(form, "end", f"be above 'start', which is {start}")
    yield from has_shape(result, [end - start], f"one element for each of {start} to {end - 1}")
    if static_shape(result) is None:
        yield must(result, "have a static size")
    yield from has_type(result, with_element(result.type, I32))


@rules.local(TYPE_RELATION, on="tt.unsplat", stepwise=True)
def unsplat(form: Form) -> Findings:
    source, result = named(form, "src result")
    if prod(static_shape(source) or ()) != 1:
        yield must(source, "have exactly one element")
    yield from has_type(result, element_of(source.type))


@rules.local(RESHAPE_MISMATCH, on="tt.expand_dims", stepwise=True)
def expand_dims(form: Form) -> Findings:
    source, result = named(form, "src result")
    old, new, axis = source.type, result.type, form.integer("axis") or 0
    if not isinstance(old, RankedTensorType) or not isinstance(new, RankedTensorType):
        return
    if not 0 <= axis <= old.rank:
        yield attribute_must(form, "axis", f"be from 0 to {old.rank}, the rank of {source}")
    if new.shape != (shape := (*old.shape[:axis], 1, *old.shape[axis:])):
        yield wrong_type(result, replace(new, shape=shape), f", with a 1 at axis {axis}")
    yield from all_or_no_layouts(source, result)
    parent = as_layout(new.encoding)
    if parent and differ(old.encoding, layout := sliced(parent, axis)):
        found = must(source, f"have the result's layout, sliced at dimension {axis}")
        remedy = cast_to(source, replace(old, encoding=layout))
        yield found._replace(code=TRITON_LAYOUT, remedy=remedy)


@rules.local(BROADCAST_MISMATCH, on="tt.broadcast", stepwise=True)
def broadcast(form: Form) -> Findings:
    source, result = named(form, "src result")
    yield from same_ranks(source, result)
    for dim, size in enumerate(shape_of(source) or ()):
        if size != 1:
            yield from has_size(result, dim, size, "as only a size of 1 is repeated")
    yield from _stays_in_place(
        source,
        result,
        lambda holders, _: holders.within(static_shape(source) or ()),
        of=result,
    )


@rules.local(RESHAPE_MISMATCH, on="tt.reshape", stepwise=True)
def reshape(form: Form) -> Findings:
    source, result = named(form, "src result")
    yield from _has_count(result, source, 1, f"like {source}")
    yield from all_or_no_layouts(source, result)
    if "allow_reorder" not in form.attributes and (shape := static_shape(result)):
        yield from _stays_in_place(
            source, result, lambda holders, old: holders.reshaped(old, shape), of=source
        )


@rules.local(TRANSPOSE_MISMATCH, on="tt.trans", stepwise=True)
def transpose(form: Form) -> Findings:
    source, result = named(form, "src result")
    order = form.integers("order") or ()
    if (shape := shape_of(source)) is not None:
        yield from permuted(source)
        yield from has_shape(result, [shape[dim] for dim in order], "by its 'order'")
        yield from _stays_in_place(source, result, lambda held, _: held.along(order), of=source)


@rules.local(CONCAT_MISMATCH, on="tt.cat", stepwise=True)
def concatenate(form: Form) -> Findings:
    source, result = named(form, "lhs result")
    yield from _has_count(result, source, 2, "those of both operands")


def _without_last(holders: Holders, shape: Sequence[int]) -> Holders:
    return holders.along(range(len(shape) - 1))


@rules.local(CONCAT_MISMATCH, on="tt.join", stepwise=True)
def join(form: Form) -> Findings:
    source, result = named(form, "lhs result")
    yield from same_elements(source, result)
    if (shape := shape_of(source)) is not None:
        yield from has_shape(result, [*shape, 2], "its operands' and then 2")
        yield from _stays_in_place(source, result, _without_last, of=result)


@rules.local(CONCAT_MISMATCH, on="tt.split", stepwise=True)
def split(form: Form) -> Findings:
    source, result = named(form, "src outLHS")
    yield from same_elements(source, result)
    if (shape := shape_of(result)) is not None:
        yield from has_shape(source, [*shape, 2], "its results' and then 2")
        yield from _stays_in_place(source, result, _without_last, of=source)


@rules.local(GATHER_MISMATCH, on="tt.gather", stepwise=True)
def gather(form: Form) -> Findings:
    source, indices, result = named(form, "src indices result")
    yield from equal_shapes(indices, result)
    yield from all_or_no_layouts(result, indices)
    yield from same_layouts(result, indices)
    yield from same_elements(source, result)
    yield from same_ranks(source, indices)
    yield from is_axis_of(source, "axis")
    for dim in range(len(shape_of(source) or ())):
        if dim != form.integer("axis"):
            yield from same_sizes((source, dim), (indices, dim))
