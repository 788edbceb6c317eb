"""Ops whose region combines two values into one: reductions, pooling and scatter."""

from collections.abc import Callable, Sequence

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import TYPE_RELATION, WRONG_COUNT
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS
from mlir_lsp.codes.stablehlo import STABLEHLO_SHAPE
from mlir_lsp.dialects.stablehlo.compatibility import (
    agreeing_shapes,
    bits_of,
    is_tensor,
    quantization,
    result_count,
    scalar_of,
    sizes,
)
from mlir_lsp.dialects.stablehlo.numbers import numbers, without
from mlir_lsp.dialects.stablehlo.regions import PREDICATE, argument_types, returns, takes
from mlir_lsp.dialects.stablehlo.windows import check_window, window_counts, written_padding
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import FloatType, RankedTensorType, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.verify.flow import check_argument_count
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, result_of
from mlir_lsp.verify.wording import must, needs

rules = Rules()

_DILATIONS = ("base_dilations", "window_dilations")


def _are_floats(*types: Type) -> bool:
    return all(isinstance(element_of(type_), FloatType) for type_ in types)


def _promotes(source: Type, target: Type) -> bool:
    """Whether values may be combined in the element type of `target`. Any float will do."""
    a, b = element_of(source), element_of(target)
    if not a.understood or not b.understood:
        return True
    stored, wider = quantization(a), quantization(b)
    if type(a) is not type(b) or (stored and wider and stored.expressed is not wider.expressed):
        return False
    return _are_floats(a) or bits_of(a) <= bits_of(b)


def check_reducer(
    op: Op,
    region: Region,
    inputs: Sequence[OpValue],
    initial: Sequence[OpValue],
    results: Sequence[OpValue],
) -> Findings:
    """The region takes two of each accumulator and gives one, in the element type of its result.

    An accumulator has the shape of its initial value, which is a scalar if there is none.
    """
    if region.shape.offset is None:
        found = [scalar_of(inputs[0].type)] * 2  # What `applies` stands for.
    elif (given := argument_types(region)) is None:
        return
    else:
        found = given
    yield from check_argument_count(op, region, 2 * len(inputs))
    held = found[: len(inputs)]
    shapes = [sizes(value) for value in initial] or [()] * len(inputs)
    wanted = [
        RankedTensorType(shape, element_of(own if _are_floats(own, first) else first))
        for shape, first, own in zip(shapes * 2, held * 2, found, strict=True)
    ]
    yield from takes(op, region, wanted)
    yield from returns(op, region, held)
    for values in (inputs, initial):
        for value, type_ in zip(values, held, strict=False):
            if not _promotes(value.type, type_):
                message = f"hold '{element_of(type_)}', which is being combined, or a narrower type"
                yield must(value, message)._replace(code=TYPE_RELATION)
    for result, type_ in zip(results, held, strict=False):
        yield from is_tensor(result, sizes(result), type_, ", to hold what is combined")


@rules.local(
    STABLEHLO_SHAPE, on="stablehlo.reduce stablehlo.reduce_window stablehlo.scatter", stepwise=True
)
def input_list(form: Form) -> Findings:
    inputs = group(form, "inputs")
    if not inputs:
        yield needs(form, "at least one input")._replace(code=WRONG_COUNT)
    yield from result_count(form, len(inputs))
    yield from agreeing_shapes(*inputs)


def _result_shapes(form: Form, shape_for: Callable[[OpValue], Sequence[int | None]]) -> Findings:
    for result, value in zip(results_of(form), group(form, "inputs"), strict=True):
        yield from is_tensor(result, shape_for(value))


def _initial_shapes(form: Form, allowed: Sequence[int | None]) -> Findings:
    """Besides scalars, the verifier lets through any that have some of these sizes, in order."""
    for value in group(form, "init_values"):
        left = iter(allowed)
        if not all(any(None in (n, size) or n == size for n in left) for size in sizes(value)):
            yield must(value, "have rank 0")


@rules.local(STABLEHLO_SHAPE, on="stablehlo.reduce", stepwise=True)
def reduce(form: Form) -> Findings:
    first, dropped = operands_of(form)[0], numbers(form, "dimensions")
    yield from dropped.are_axes_of(first)
    yield from _result_shapes(form, lambda _: without(sizes(first), dropped))
    yield from _initial_shapes(form, without(sizes(first), dropped))


@rules.local(STABLEHLO_SHAPE, on="stablehlo.reduce_window", stepwise=True)
def reduce_window(form: Form) -> Findings:
    yield from _check_pooling(operands_of(form)[0])
    yield from _result_shapes(form, _pooled)
    yield from _initial_shapes(form, numbers(form, "window_dimensions"))


@rules.local(STABLEHLO_SHAPE, on="stablehlo.scatter", stepwise=True)
def scatter(form: Form) -> Findings:
    return _result_shapes(form, sizes)


def _check_pooling(value: OpValue) -> Findings:
    window = numbers(value.form, "window_dimensions")
    yield from window.one_for_each_dimension(value)
    yield from window.are_at_least(1)
    yield from check_window(value.form, len(window), " ".join(["window_strides", *_DILATIONS]))


def _pooled(value: OpValue) -> list[int | None]:
    form, window = value.form, numbers(value.form, "window_dimensions")
    return window_counts(form, sizes(value), window, _DILATIONS, written_padding(form))


@rules.contextual(REGION_ARGUMENTS, on="stablehlo.reduce stablehlo.reduce_window", stepwise=True)
def reducer(op: Op, ctx: Context) -> Findings:
    inputs, initial = (group(op.form, name) for name in ("inputs", "init_values"))
    return check_reducer(op, op.regions[0], inputs, initial, results_of(op.form))


@rules.contextual(REGION_ARGUMENTS, on="stablehlo.scatter", stepwise=True)
def update_computation(op: Op, ctx: Context) -> Findings:
    for name in ("inputs", "updates"):
        yield from check_reducer(op, op.regions[0], group(op.form, name), (), results_of(op.form))


@rules.local(STABLEHLO_SHAPE, on="stablehlo.select_and_scatter", stepwise=True)
def select_and_scatter(form: Form) -> Findings:
    operand, source = named(form, "operand source")
    yield from _check_pooling(operand)
    like = None if _are_floats(operand.type, source.type) else operand.type
    yield from is_tensor(source, _pooled(operand), like, ", with one element for each window")
    yield from is_tensor(result_of(form), sizes(operand))


@rules.contextual(REGION_ARGUMENTS, on="stablehlo.select_and_scatter", stepwise=True)
def select_and_scatter_regions(op: Op, ctx: Context) -> Findings:
    (operand, source, initial), (select, merge) = operands_of(op.form), op.regions
    found = [*(argument_types(select) or ()), operand.type, operand.type][:2]
    compared = [scalar_of(t if _are_floats(t, operand.type) else operand.type) for t in found]
    yield from takes(op, select, compared)
    yield from returns(op, select, [PREDICATE])
    yield from check_reducer(op, merge, [source], [initial], results_of(op.form))
