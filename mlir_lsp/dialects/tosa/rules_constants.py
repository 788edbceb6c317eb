"""TOSA's operands that are known at compile time: shapes and zero points."""

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.tosa import TOSA_SHAPE, TOSA_SHAPE_OPERAND, TOSA_ZERO_POINT
from mlir_lsp.dialects.tosa.elements import constant, constant_integers
from mlir_lsp.ir import elements
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.types import DialectType, FloatType, IntegerType, RankedType, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named
from mlir_lsp.verify.wording import attribute_must, must

rules = Rules()

_WITH_ZERO_POINTS = """tosa.avg_pool2d tosa.conv2d tosa.conv3d tosa.depthwise_conv2d tosa.matmul
tosa.negate tosa.rescale tosa.transpose_conv2d"""


def _length(value: OpValue) -> int | None:
    """The number of sizes in a `!tosa.shape`."""
    type_ = value.type
    is_shape = isinstance(type_, DialectType) and type_.name == "tosa.shape"
    return type_.get("rank") if is_shape and isinstance(type_, DialectType) else None


def _has_length(value: OpValue, wanted: int | None, reason: str) -> Findings:
    if wanted is not None and _length(value) not in (None, wanted):
        yield must(value, f"be '!tosa.shape<{wanted}>', {reason}")


def _shape_operands(form: Form) -> list[OpValue]:
    return [value for value in operands_of(form) if _length(value) is not None]


@rules.contextual(
    TOSA_SHAPE_OPERAND, on="TosaResolvableShapeOperands", when=_shape_operands, stepwise=True
)
def resolvable_shapes(op: Op, ctx: Context) -> Findings:
    for shape in _shape_operands(op.form):
        value = shape.operand and ctx.value(shape.operand)
        if (
            not shape.operand
            or not value
            or not value.op.form.parsed
            or value.type is not shape.type
        ):
            continue
        source = ctx.definition(value)
        if not value.is_result or (source and not source.form.has_trait("TosaShapeOperator")):
            found = f"the result of '{source.name}'" if source else "an argument"
            message = f"{shape} of '{op.name}' must come from a TOSA shape op, but is {found}"
            yield Finding(shape.operand.span, message)


@rules.local(TOSA_SHAPE, on="TosaShapeOperatorWithSameRanks", stepwise=True)
def same_lengths(form: Form) -> Findings:
    first, *others = operands_of(form) + results_of(form)
    for other in others:
        yield from _has_length(other, _length(first), f"like {first}")


@rules.local(TOSA_SHAPE, on="tosa.const_shape", stepwise=True)
def constant_shape(form: Form) -> Findings:
    held, (output,) = type_of(form.attributes["values"]), results_of(form)
    if isinstance(held, RankedType):
        if held.rank != 1:
            yield attribute_must(form, "values", "have rank 1")
        # An empty shape may hold one placeholder.
        if (held.shape[0], _length(output)) != (1, 0):
            yield from _has_length(output, held.shape[0], "as long as its values")


@rules.local(TOSA_SHAPE, on="tosa.concat_shape", stepwise=True)
def concat_shape(form: Form) -> Findings:
    total = sum(_length(value) or 0 for value in operands_of(form))
    yield from _has_length(results_of(form)[0], total, "as long as its operands together")


@rules.local(TOSA_SHAPE, on="tosa.dim", stepwise=True)
def dim(form: Form) -> Findings:
    yield from _has_length(results_of(form)[0], 1, "for one size")


@rules.contextual(TOSA_SHAPE, on="tosa.slice_shape", stepwise=True)
def slice_shape(op: Op, ctx: Context) -> Findings:
    whole, *bounds, output = named(op.form, "input start size output")
    start, size = (next(iter(constant_integers(ctx, bound) or ()), None) for bound in bounds)
    for bound, found, least in zip(bounds, (start, size), (0, 1), strict=True):
        if found is not None and found < least and bound.operand:
            message = f"{bound} of '{op.name}' must be at least {least}, but is {found}"
            yield Finding(bound.operand.span, message)
    yield from _has_length(output, size, f"as {bounds[1]} is {size}")
    if start is not None and size is not None and start + size > (_length(whole) or 0):
        yield must(whole, f"have at least {counted(start + size, 'size')} for this slice")


def _allowed_zero_points(zero: OpValue) -> tuple[int, ...] | None:
    """The bit patterns that a zero point may have; None for any."""
    element = element_of(zero.type)
    if isinstance(element, FloatType):
        return 0, element.format.sign_bit
    if not isinstance(element, IntegerType) or element.width == 8:
        return None
    is_unsigned = zero.form.integer(zero.group.replace("_zp", "_unsigned"))
    return (0, 32768) if is_unsigned and element.width == 16 else (0,)


def _holds(ctx: Context, value: OpValue, allowed: tuple[int, ...] | None, why: str) -> Findings:
    found = elements.decode(constant(ctx, value)) if allowed else None
    if found and allowed and found[0] not in allowed and value.operand:
        element = element_of(value.type)
        wanted = "0 or 32768" if isinstance(element, IntegerType) and allowed[1:] else "zero"
        shown = elements.spell_element(found[0], element)
        message = f"{value} of '{value.form.name}' must be {wanted} {why}, but is {shown}"
        yield Finding(value.operand.span, message)


@rules.contextual(TOSA_ZERO_POINT, on=_WITH_ZERO_POINTS, stepwise=True)
def zero_points(op: Op, ctx: Context) -> Findings:
    for zero in operands_of(op.form):
        if zero.group.endswith("_zp"):
            why = f"for '{element_of(zero.type)}'"
            yield from _holds(ctx, zero, _allowed_zero_points(zero), why)


@rules.contextual(TOSA_ZERO_POINT, on="tosa.mul")
def float_shift(op: Op, ctx: Context) -> Findings:
    if isinstance(element_of(op.form.result_type), FloatType):
        yield from _holds(ctx, named(op.form, "shift")[0], (0,), "for floats")
