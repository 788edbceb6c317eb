"""The shape dialect's result types and regions."""

from mlir_lsp.analysis.declared.op_values import operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import WRONG_COUNT
from mlir_lsp.codes.shape import SHAPE_REGION, SHAPE_RESULT_TYPE
from mlir_lsp.dialects.shared.function_bodies import check_function_bodies
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.types import INDEX, DialectType, RankedType, ShapedType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import compatible_shapes, has_size
from mlir_lsp.verify.flow import check_arguments, check_implied_yield, check_yield
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, shape_of
from mlir_lsp.verify.wording import mismatch, must

rules = Rules()

_SIZE, _SHAPE, _VALUE_SHAPE = (
    DialectType(f"shape.{name}") for name in ("size", "shape", "value_shape")
)
_GIVING_SIZES = "shape.add shape.div shape.get_extent shape.mul shape.num_elements shape.rank"


check_function_bodies(rules, "shape.func")


@rules.local(SHAPE_RESULT_TYPE, on=f"{_GIVING_SIZES} shape.broadcast shape.shape_of", stepwise=True)
def errors_propagate(form: Form) -> Findings:
    wanted = _SIZE if form.name in _GIVING_SIZES.split() else _SHAPE
    for operand in operands_of(form):
        if operand.type in (_SIZE, _SHAPE, _VALUE_SHAPE) and form.result_type is not wanted:
            yield must(results_of(form)[0], f"be '{wanted}', as {operand} can hold an error")


@rules.local(SHAPE_RESULT_TYPE, on="shape.shape_of")
def extents_of_value(form: Form) -> Findings:
    operand, result = named(form, "arg result")
    if (shape := shape_of(operand)) is not None:
        yield from has_size(result, 0, len(shape), f"the rank of {operand}")


@rules.local(SHAPE_RESULT_TYPE, on="shape.const_shape")
def extents_of_constant(form: Form) -> Findings:
    held, (result,) = type_of(form.attributes["shape"]), results_of(form)
    count = held.element_count if isinstance(held, RankedType) else None
    if count is not None and isinstance(result.type, ShapedType) and shape_of(result) != (count,):
        yield must(result, f"be 'tensor<{count}xindex>' or '{_SHAPE}'")


@rules.local(SHAPE_RESULT_TYPE, on="shape.max shape.min")
def extremum(form: Form) -> Findings:
    left, right, result = named(form, "lhs rhs result")
    wanted = left.type if left.type is right.type else _SIZE
    if wanted not in (_SIZE, _SHAPE):
        yield must(left, f"be '{_SIZE}' or '{_SHAPE}'")
    elif result.type is not wanted:
        yield must(result, f"be '{wanted}'")


@rules.local(SHAPE_RESULT_TYPE, on="shape.meet", stepwise=True)
def meet(form: Form) -> Findings:
    left, right, result = named(form, "arg0 arg1 result")
    if left.type is INDEX and shape_of(right) == (None,):
        left = right  # MLIR does not look at the index then.
    if (left.type in (_SIZE, INDEX)) != (right.type in (_SIZE, INDEX)):
        yield mismatch("sizes in both or shapes in both", left, right)
    yield from compatible_shapes(left, right)
    if (left.type in (_SIZE, INDEX)) != (result.type in (_SIZE, INDEX)):
        yield mismatch("sizes in both or shapes in both", left, result)
    if left.type is right.type:
        yield from compatible_shapes(left, result)


@rules.local(WRONG_COUNT, on="shape.assuming_all shape.cstr_broadcastable")
def enough_operands(form: Form) -> Findings:
    least, found = 1 if form.name == "shape.assuming_all" else 2, len(form.operands)
    if found < least:
        message = f"'{form.name}' needs at least {counted(least, 'operand')}, but has {found}"
        yield Finding(form.name_span, message)


@rules.contextual(SHAPE_REGION, on="shape.reduce")
def reduction_arguments(op: Op, _: Context) -> Findings:
    shape, *initial = op.form.operand_types
    yield from check_arguments(
        op, op.regions[0], [INDEX, _SIZE if shape is _SHAPE else INDEX, *initial]
    )


@rules.contextual(SHAPE_REGION, on="shape.assuming")
def implied_yield(op: Op, _: Context) -> Findings:
    return check_implied_yield(op, op.regions[0], op.form.result_types)


@rules.contextual(SHAPE_REGION, on="shape.yield shape.assuming_yield")
def yielded_values(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if parent and op.form.definition and parent.name in op.form.definition.parents:
        yield from check_yield(op, parent)
