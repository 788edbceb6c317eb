"""The shape dialect's result types and regions."""

from mlir_lsp.analysis.declared.values import operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.shared.flow import check_arguments, check_implied_yield, check_yield
from mlir_lsp.dialects.shared.value_checks import (
    Faults,
    fault,
    first_fault,
    has_size,
    mismatch,
    named,
    same_shapes,
    shape_of,
)
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.types import INDEX, DialectType, RankedType, ShapedType
from mlir_lsp.syntax.parser.op_parser import counted
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

_SIZE, _SHAPE, _VALUE_SHAPE = (
    DialectType(f"shape.{name}") for name in ("size", "shape", "value_shape")
)
_GIVING_SIZES = "shape.add shape.div shape.get_extent shape.mul shape.num_elements shape.rank"


@rule("shape-result-type", on=f"{_GIVING_SIZES} shape.broadcast shape.shape_of")
@first_fault
def errors_propagate(form: Form) -> Faults:
    """The result of a shape op has a type that cannot hold what its operands give.

    `!shape.size` and `!shape.shape` can hold an error, which `index` and extent tensors cannot.

    Wrong:
        func.func @f(%a: !shape.size, %b: index) {
          %sum = shape.add %a, %b : !shape.size, index -> index
          return
        }
    Right:
        func.func @f(%a: !shape.size, %b: index) {
          %sum = shape.add %a, %b : !shape.size, index -> !shape.size
          return
        }
    """
    wanted = _SIZE if form.name in _GIVING_SIZES.split() else _SHAPE
    for operand in operands_of(form):
        if operand.type in (_SIZE, _SHAPE, _VALUE_SHAPE) and form.result_type is not wanted:
            yield fault(results_of(form)[0], f"be '{wanted}', as {operand} can hold an error")


@rule("shape-result-type", on="shape.shape_of")
def extents_of_value(form: Form) -> Faults:
    operand, result = named(form, "arg result")
    if (shape := shape_of(operand)) is not None:
        yield from has_size(result, 0, len(shape), f"the rank of {operand}")


@rule("shape-result-type", on="shape.const_shape")
def extents_of_constant(form: Form) -> Faults:
    held, (result,) = type_of(form.attributes["shape"]), results_of(form)
    count = held.element_count if isinstance(held, RankedType) else None
    if count is not None and isinstance(result.type, ShapedType) and shape_of(result) != (count,):
        yield fault(result, f"be 'tensor<{count}xindex>' or '{_SHAPE}'")


@rule("shape-result-type", on="shape.max shape.min")
def extremum(form: Form) -> Faults:
    left, right, result = named(form, "lhs rhs result")
    wanted = left.type if left.type is right.type else _SIZE
    if wanted not in (_SIZE, _SHAPE):
        yield fault(left, f"be '{_SIZE}' or '{_SHAPE}'")
    elif result.type is not wanted:
        yield fault(result, f"be '{wanted}'")


@rule("shape-result-type", on="shape.meet")
@first_fault
def meet(form: Form) -> Faults:
    left, right, result = named(form, "arg0 arg1 result")
    if left.type is INDEX and shape_of(right) == (None,):
        left = right  # MLIR does not look at the index then.
    if (left.type in (_SIZE, INDEX)) != (right.type in (_SIZE, INDEX)):
        yield mismatch("sizes in both or shapes in both", left, right)
    yield from same_shapes(left, right)
    if (left.type in (_SIZE, INDEX)) != (result.type in (_SIZE, INDEX)):
        yield mismatch("sizes in both or shapes in both", left, result)
    if left.type is right.type:
        yield from same_shapes(left, result)


@rule("wrong-count", on="shape.assuming_all shape.cstr_broadcastable")
def enough_operands(form: Form) -> Faults:
    least, found = 1 if form.name == "shape.assuming_all" else 2, len(form.operands)
    if found < least:
        message = f"'{form.name}' needs at least {counted(least, 'operand')}, but has {found}"
        yield Finding(form.name_span, message)


@context_rule("shape-region", on="shape.reduce")
def reduction_arguments(op: Op, _: Context) -> Faults:
    """The region of `shape.reduce` or `shape.assuming` takes or yields the wrong values.

    Wrong:
        func.func @f(%w: !shape.witness, %x: f32) {
          %r = shape.assuming %w -> (f64) {
            shape.assuming_yield %x : f32
          }
          return
        }
    Right:
        func.func @f(%w: !shape.witness, %x: f32) {
          %r = shape.assuming %w -> (f32) {
            shape.assuming_yield %x : f32
          }
          return
        }
    """
    shape, *initial = op.form.operand_types
    yield from check_arguments(
        op, op.regions[0], [INDEX, _SIZE if shape is _SHAPE else INDEX, *initial]
    )


@context_rule("shape-region", on="shape.assuming")
def implied_yield(op: Op, _: Context) -> Faults:
    return check_implied_yield(op, op.regions[0], op.form.result_types)


@context_rule("shape-region", on="shape.yield shape.assuming_yield")
def yielded_values(op: Op, ctx: Context) -> Faults:
    parent = ctx.parent(op)
    if parent and op.form.definition and parent.name in op.form.definition.parents:
        yield from check_yield(op, parent)
