"""Gather and scatter, which describe their slices in one way under different names."""

from collections.abc import Sequence

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.codes.stablehlo import STABLEHLO_DIMENSION, STABLEHLO_SHAPE
from mlir_lsp.dialects.stablehlo.compatibility import agreeing_shapes, is_tensor, sizes
from mlir_lsp.dialects.stablehlo.numbers import Numbers, constant_numbers, fields, numbers, without
from mlir_lsp.ir.types import spell_shape
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import has_shape, has_size, same_elements, same_sizes
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, parameter, result_of
from mlir_lsp.verify.wording import coded, must

rules = Rules()

_GATHER = """offset_dims collapsed_slice_dims operand_batching_dims start_indices_batching_dims
    start_index_map"""
_SCATTER = """update_window_dims inserted_window_dims input_batching_dims
    scatter_indices_batching_dims scatter_dims_to_operand_dims"""


class _Slices:
    """Slices of `whole` at the positions in `indices`, all stacked into one tensor."""

    def __init__(self, whole: OpValue, indices: OpValue, attribute: str, names: str) -> None:
        form = whole.form
        self.whole, self.indices = whole, indices
        lists = fields(form, attribute, *names.split())
        self.window, self.collapsed, self.batch, self.index_batch, self.index_map = lists
        self.vector_dim = parameter(form.attributes[attribute], "index_vector_dim") or 0
        self.positions = without(sizes(indices), [self.vector_dim])

    def check(self, stack: str) -> Findings:
        """`stack` is what messages call the stacked slices."""
        whole, indices, vector_dim = self.whole, self.indices, self.vector_dim
        rank = len(sizes(indices))
        if not 0 <= vector_dim <= rank:
            message = (
                f"'index_vector_dim' of '{whole.form.name}' must be from 0 to {rank}, "
                f"the rank of {indices}, but is {vector_dim}"
            )
            yield Finding(self.window.span, message, code=STABLEHLO_DIMENSION)
        for each in (self.collapsed, self.batch, self.index_map):
            yield from each.are_axes_of(whole)
        yield from self.batch.are_distinct(self.collapsed, self.index_map)
        for each in (self.window, self.collapsed, self.batch):
            yield from each.ascend()
        kept = len(without(sizes(whole), self.collapsed, self.batch))
        others = f"'{self.collapsed.name}' nor '{self.batch.name}'"
        yield from self.window.has_length(
            kept, f"one for each dimension of {whole} that is in neither {others}"
        )
        yield from self.window.are_below(len(self.positions) + kept, stack)
        yield from self.window.are_distinct()
        if (length := (*sizes(indices), 1)[vector_dim]) is not None:
            yield from self.index_map.has_length(length, f"the length of each index in {indices}")
        yield from self.index_batch.are_axes_of(indices)
        if vector_dim in self.index_batch:
            yield self.index_batch.must(f"not hold 'index_vector_dim', which is {vector_dim}")
        yield from self.index_batch.pairs_with(self.batch)
        for dim, index_dim in zip(self.batch, self.index_batch, strict=True):
            yield from same_sizes((whole, dim), (indices, index_dim))

    def stacked(self, slice_shape: Sequence[int | None]) -> list[int | None]:
        shape, window = list(self.positions), without(slice_shape, self.collapsed, self.batch)
        for dim, size in zip(self.window, window, strict=True):
            shape.insert(dim, size)
        return shape


def _gathered(form: Form) -> _Slices:
    operand, indices = named(form, "operand start_indices")
    return _Slices(operand, indices, "dimension_numbers", _GATHER)


def _check_slice_sizes(slices: _Slices, shape: Numbers) -> Findings:
    operand = slices.whole
    yield from shape.one_for_each_dimension(operand)
    yield from shape.fit_in(sizes(operand), operand)
    for dims in (slices.collapsed, slices.batch):
        if any(shape[dim] > 1 for dim in dims):
            yield shape.must(f"be at most 1 in the dimensions of '{dims.name}', {list(dims)}")
    yield from is_tensor(result_of(operand.form), slices.stacked(shape))


@rules.local(STABLEHLO_SHAPE, on="stablehlo.gather", stepwise=True)
def gather(form: Form) -> Findings:
    slices = _gathered(form)
    yield from coded(TYPE_RELATION, same_elements(slices.whole, result_of(form)))
    yield from slices.check("the result")
    yield from _check_slice_sizes(slices, numbers(form, "slice_sizes"))


@rules.local(STABLEHLO_SHAPE, on="stablehlo.dynamic_gather", stepwise=True)
def dynamic_gather(form: Form) -> Findings:
    slices, (shape,) = _gathered(form), named(form, "slice_sizes")
    operand, rank = slices.whole, len(sizes(slices.whole))
    yield from slices.check("the result")
    yield from has_size(shape, 0, rank, f"the rank of {operand}")
    yield from is_tensor(result_of(form), slices.stacked([None] * rank), operand.type)


@rules.contextual(STABLEHLO_SHAPE, on="stablehlo.dynamic_gather", stepwise=True)
def constant_slice_sizes(op: Op, ctx: Context) -> Findings:
    if shape := constant_numbers(ctx, *named(op.form, "slice_sizes")):
        yield from _check_slice_sizes(_gathered(op.form), shape)


@rules.local(
    STABLEHLO_SHAPE, on="stablehlo.scatter", when=lambda f: f.group("inputs"), stepwise=True
)
def scatter(form: Form) -> Findings:
    inputs, updates = group(form, "inputs"), group(form, "updates")
    yield from agreeing_shapes(*inputs)
    yield from agreeing_shapes(*updates)
    (indices,) = named(form, "scatter_indices")
    for whole, update in zip(inputs, updates, strict=True):
        slices = _Slices(whole, indices, "scatter_dimension_numbers", _SCATTER)
        yield from slices.check(str(update))
        shape = slices.stacked([None] * len(sizes(whole)))
        yield from has_shape(update, shape, f"a slice for each index in {indices}")
        most = slices.stacked(sizes(whole))
        for dim in slices.window:
            size, limit = sizes(update)[dim], most[dim]
            if size is not None and limit is not None and size > limit:
                yield must(update, f"be at most {spell_shape(most)}, to fit in {whole}")
