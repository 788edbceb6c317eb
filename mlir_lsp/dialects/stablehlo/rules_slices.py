"""Slices and padding, with fixed amounts or with amounts known at run time."""

from collections.abc import Sequence

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import TYPE_RELATION, WRONG_COUNT
from mlir_lsp.codes.stablehlo import STABLEHLO_SHAPE
from mlir_lsp.dialects.stablehlo.compatibility import is_like, is_tensor, most_sizes, sizes
from mlir_lsp.dialects.stablehlo.numbers import Numbers, constant_numbers, numbers
from mlir_lsp.ir.types import RankedType, spell_shape
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import has_type, same_elements, same_ranks
from mlir_lsp.verify.indexing import check_index_count
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, result_of
from mlir_lsp.verify.wording import coded, must

rules = Rules()

_PADDINGS = "edge_padding_low edge_padding_high interior_padding"
_RANGES = "start_indices limit_indices strides"


@rules.local(STABLEHLO_SHAPE, on="stablehlo.slice", stepwise=True)
def static_slice(form: Form) -> Findings:
    (operand,) = operands_of(form)
    assert isinstance(operand.type, RankedType)
    starts, limits, strides = lists = [numbers(form, name) for name in _RANGES.split()]
    for each in lists:
        yield from each.one_for_each_dimension(operand)
    yield from starts.are_at_least(0)
    yield from limits.fit_in(most_sizes(operand.type), operand)
    yield from strides.are_at_least(1)
    if any(start > limit for start, limit in zip(starts, limits, strict=True)):
        yield starts.must(f"not pass the limits, which are {list(limits)}")
    shape = [len(range(*each)) for each in zip(*lists, strict=True)]
    yield from is_tensor(result_of(form), shape)


def _start_indices(form: Form) -> Findings:
    yield from coded(WRONG_COUNT, check_index_count(form, "operand", "start_indices"))
    indices = group(form, "start_indices")
    for index in indices[1:]:
        yield from is_like(index, indices[0].type, ", like the first index")


@rules.local(TYPE_RELATION, on="stablehlo.dynamic_slice", stepwise=True)
def dynamic_slice(form: Form) -> Findings:
    operand, result = named(form, "operand result")
    shape = numbers(form, "slice_sizes")
    yield from _start_indices(form)
    yield from shape.one_for_each_dimension(operand)
    yield from shape.fit_in(sizes(operand), operand)
    yield from same_elements(operand, result)
    yield from is_tensor(result, shape)


@rules.local(TYPE_RELATION, on="stablehlo.dynamic_update_slice", stepwise=True)
def dynamic_update_slice(form: Form) -> Findings:
    operand, update, result = named(form, "operand update result")
    yield from same_elements(operand, update, result)
    yield from coded(STABLEHLO_SHAPE, same_ranks(operand, update))
    yield from _start_indices(form)
    pairs = zip(sizes(update), sizes(operand), strict=True)
    if any(size is not None and most is not None and size > most for size, most in pairs):
        wanted = f"fit in {operand}, whose shape is {spell_shape(sizes(operand))}"
        yield must(update, wanted)._replace(code=STABLEHLO_SHAPE)
    yield from is_like(result, operand.type)


@rules.local(TYPE_RELATION, on="stablehlo.real_dynamic_slice stablehlo.dynamic_pad", stepwise=True)
def lists_as_operands(form: Form) -> Findings:
    operand, *fill, first, second, third = operands_of(form)
    yield from same_elements(operand, *fill, result_of(form))
    yield from has_type(second, first.type)
    yield from has_type(third, first.type)
    if sizes(first) != (rank := len(sizes(operand)),):
        yield must(first, f"have size {rank}, the rank of {operand}")._replace(code=STABLEHLO_SHAPE)
    if fill:
        yield from coded(STABLEHLO_SHAPE, same_ranks(operand, result_of(form)))


def _padded(operand: OpValue, paddings: Sequence[Numbers]) -> Findings:
    for each in paddings:
        yield from each.one_for_each_dimension(operand)
    yield from paddings[2].are_at_least(0)
    shape = [
        None if size is None else low + size + max(size - 1, 0) * between + high
        for size, low, high, between in zip(sizes(operand), *paddings, strict=True)
    ]
    if any(size is not None and size < 0 for size in shape):
        yield must(operand, "be no smaller than what negative padding crops")
    yield from is_tensor(result_of(operand.form), shape)


@rules.local(STABLEHLO_SHAPE, on="stablehlo.pad", stepwise=True)
def pad(form: Form) -> Findings:
    return _padded(operands_of(form)[0], [numbers(form, name) for name in _PADDINGS.split()])


@rules.contextual(STABLEHLO_SHAPE, on="stablehlo.dynamic_pad", stepwise=True)
def constant_padding(op: Op, ctx: Context) -> Findings:
    given = [constant_numbers(ctx, value) for value in named(op.form, _PADDINGS)]
    if given[2]:
        yield from given[2].are_at_least(0)
    if len(paddings := [each for each in given if each]) == len(given):
        yield from _padded(operands_of(op.form)[0], paddings)
