"""Ops that make a shape or move elements: broadcasts, reshapes, transposes and concatenation."""

from math import prod

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT, TYPE_RELATION
from mlir_lsp.codes.stablehlo import STABLEHLO_DIMENSION, STABLEHLO_SHAPE
from mlir_lsp.dialects.stablehlo.compatibility import (
    bounds_of,
    compatible_elements,
    has_operands,
    is_tensor,
    most_sizes,
    quantization,
    sizes,
    unverified,
)
from mlir_lsp.dialects.stablehlo.numbers import constant_numbers, numbers, replaced
from mlir_lsp.ir.types import I32, RankedType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import has_shape, has_size, is_axis_of
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, result_of
from mlir_lsp.verify.wording import coded, must

rules = Rules()

_SHAPE_OPERANDS = {
    "stablehlo.dynamic_broadcast_in_dim": "output_dimensions",
    "stablehlo.dynamic_iota": "output_shape",
    "stablehlo.dynamic_reshape": "output_shape",
    "stablehlo.rng": "shape",
}


def _count(value: OpValue) -> int | None:
    assert isinstance(value.type, RankedType)
    return value.type.element_count


@rules.local(STABLEHLO_DIMENSION, on="stablehlo.iota stablehlo.dynamic_iota")
def iota(form: Form) -> Findings:
    return is_axis_of(result_of(form), "iota_dimension")


@rules.local(STABLEHLO_SHAPE, on="stablehlo.broadcast", stepwise=True)
def broadcast(form: Form) -> Findings:
    leading = numbers(form, "broadcast_sizes")
    yield from leading.are_at_least(0)
    yield from is_tensor(result_of(form), [*leading, *sizes(*operands_of(form))])


@rules.local(TYPE_CONSTRAINT, on="stablehlo.broadcast_in_dim stablehlo.reshape")
def static_result(form: Form) -> Findings:
    type_ = form.result_type
    assert isinstance(type_, RankedType)
    dynamic = type_.shape.count(None)
    if dynamic > min(1, sum(bound is not None for bound in bounds_of(type_) or ())):
        yield must(result_of(form), "have a static shape, but for one bounded dimension")


@rules.local(
    STABLEHLO_SHAPE,
    on="stablehlo.broadcast_in_dim stablehlo.dynamic_broadcast_in_dim",
    stepwise=True,
)
def broadcast_in_dim(form: Form) -> Findings:
    operand, result = operands_of(form)[0], result_of(form)
    places = numbers(form, "broadcast_dimensions")
    yield from places.one_for_each_dimension(operand)
    yield from places.are_axes_of(result)
    for dim, (size, place) in enumerate(zip(sizes(operand), places, strict=True)):
        if size != 1:
            yield from has_size(result, place, size, f"like dimension {dim} of {operand}")


@rules.local(TYPE_RELATION, on="stablehlo.dynamic_broadcast_in_dim stablehlo.dynamic_reshape")
def same_elements(form: Form) -> Findings:
    values = operands_of(form)[0], result_of(form)
    return unverified(compatible_elements(*values), any(quantization(v.type) for v in values))


@rules.local(STABLEHLO_DIMENSION, on="stablehlo.dynamic_broadcast_in_dim", stepwise=True)
def expansion_hints(form: Form) -> Findings:
    grown, kept = (numbers(form, f"known_{k}_dimensions") for k in ("expanding", "nonexpanding"))
    for hints in (grown, kept):
        yield from hints.are_axes_of(operands_of(form)[0])
    yield from kept.are_distinct(grown)


@rules.local(STABLEHLO_SHAPE, on="stablehlo.reshape stablehlo.dynamic_reshape", stepwise=True)
def reshape(form: Form) -> Findings:
    operand, result = operands_of(form)[0], result_of(form)
    count = _count(operand)
    if count is not None and _count(result) not in (None, count):
        yield must(result, f"hold {count} elements like {operand}, not {_count(result)}")


@rules.contextual(STABLEHLO_SHAPE, on=_SHAPE_OPERANDS, stepwise=True)
def shape_operand(op: Op, ctx: Context) -> Findings:
    form, result = op.form, result_of(op.form)
    (shape,), operand = named(form, _SHAPE_OPERANDS[op.name]), operands_of(form)[0]
    wanted = constant_numbers(ctx, shape)
    if wanted is None:
        length = has_size(shape, 0, len(sizes(result)), "which is the rank of the result")
        yield from unverified(length, op.name not in ("stablehlo.dynamic_reshape", "stablehlo.rng"))
        return
    yield from has_shape(result, wanted, f"which {shape} holds")
    if op.name == "stablehlo.dynamic_reshape" and _count(operand) not in (None, prod(wanted)):
        yield wanted.must(f"make {_count(operand)} elements, like {operand}", STABLEHLO_SHAPE)
    if op.name == "stablehlo.dynamic_broadcast_in_dim" and _count(operand) is not None:
        places = zip(sizes(operand), numbers(form, "broadcast_dimensions"), strict=True)
        if any(size not in (1, wanted[place]) for size, place in places):
            yield wanted.must(f"be a shape that {operand} broadcasts to", STABLEHLO_SHAPE)


@rules.local(STABLEHLO_SHAPE, on="stablehlo.transpose", stepwise=True)
def transpose(form: Form) -> Findings:
    (operand,), order = operands_of(form), numbers(form, "permutation")
    yield from order.one_for_each_dimension(operand)
    yield from order.are_axes_of(operand)
    yield from is_tensor(result_of(form), [sizes(operand)[dim] for dim in order])


@rules.local(STABLEHLO_DIMENSION, on="stablehlo.reverse", stepwise=True)
def reverse(form: Form) -> Findings:
    return numbers(form, "dimensions").are_axes_of(*operands_of(form))


@rules.local(STABLEHLO_SHAPE, on="stablehlo.concatenate", stepwise=True)
def concatenate(form: Form) -> Findings:
    yield from has_operands(form)
    inputs, dim = operands_of(form), form.integer("dimension") or 0
    yield from coded(STABLEHLO_DIMENSION, is_axis_of(inputs[0], "dimension"))
    shape = replaced(sizes(inputs[0]), dim, None)
    for value in inputs[1:]:
        yield from has_shape(value, shape, f"to be joined along dimension {dim}")
        others = replaced(sizes(value), dim, None)
        shape = [b if a is None else a for a, b in zip(shape, others, strict=True)]
    lengths = [sizes(value)[dim] for value in inputs]
    total = None if None in lengths else sum(filter(None, lengths))
    yield from is_tensor(result_of(form), replaced(shape, dim, total))


@rules.local(STABLEHLO_DIMENSION, on="stablehlo.get_dimension_size", stepwise=True)
def get_dimension_size(form: Form) -> Findings:
    yield from is_axis_of(operands_of(form)[0], "dimension")
    yield from is_tensor(result_of(form), (), I32)


@rules.local(STABLEHLO_DIMENSION, on="stablehlo.set_dimension_size", stepwise=True)
def set_dimension_size(form: Form) -> Findings:
    operand, size = operands_of(form)
    yield from is_axis_of(operand, "dimension")
    yield from is_tensor(size, ())
    assert isinstance(operand.type, RankedType)
    dim, result = form.integer("dimension") or 0, result_of(form)
    yield from is_tensor(result, replaced(sizes(operand), dim, None), operand.type)
    if (most := most_sizes(operand.type)[dim]) is not None and (sizes(result)[dim] or 0) > most:
        wanted = f"have at most {most} in dimension {dim}, like {operand}"
        yield must(result, wanted)._replace(code=STABLEHLO_SHAPE)
