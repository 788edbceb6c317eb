"""What the regions of sparse ops take and yield."""

from collections.abc import Sequence

from mlir_lsp.analysis.declared.values import operands_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.shared.flow import (
    check_arguments,
    check_implied_yield,
    check_passed,
    lists_differ,
    spell_types,
)
from mlir_lsp.dialects.shared.value_checks import Faults, first_fault, mismatch, named, shape_of
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import I1, INDEX, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

_SEMIRING = "sparse_tensor.binary sparse_tensor.reduce sparse_tensor.select sparse_tensor.unary"


def _region_inputs(form: Form) -> Sequence[Sequence[Type]]:
    types = form.operand_types
    match form.name.partition(".")[2]:
        case "binary":
            return types, types[:1], types[1:]
        case "unary":
            return types, ()
        case "reduce":
            return (types[:2],)
        case "foreach":
            rank = len(shape_of(operands_of(form)[0]) or ())
            return ([*[INDEX] * rank, element_of(types[0]), *types[1:]],)
    return (types,)


@rule("sparse-region", on="sparse_tensor.binary")
@first_fault
def identities(form: Form) -> Faults:
    """A region of a sparse op takes or yields the wrong values.

    Wrong:
        func.func @f(%a: f32) {
          %r = sparse_tensor.select %a : f32 {
          ^bb0(%x: f32):
            sparse_tensor.yield %x : f32
          }
          return
        }
    Right:
        func.func @f(%a: f32) {
          %r = sparse_tensor.select %a : f32 {
          ^bb0(%x: f32):
            %keep = arith.cmpf ogt, %x, %a : f32
            sparse_tensor.yield %keep : i1
          }
          return
        }
    """
    left, right, output = named(form, "x y output")
    for side, value, region in zip(("left", "right"), (left, right), form.regions[1:], strict=True):
        is_identity = f"{side}_identity" in form.attributes and region.offset is None
        if is_identity and differ(value.type, output.type):
            yield mismatch(f"the same type for '{side} = identity'", value, output)


@rule("sparse-region", on="sparse_tensor.foreach")
def carried_values(form: Form) -> Faults:
    initial = form.operand_types[1:]
    if lists_differ(initial, form.result_types):
        message = f"'{form.name}' starts from {spell_types(initial)}"
        yield Finding(form.name_span, f"{message}, but gives {spell_types(form.result_types)}")


@rule("sparse-region", on="sparse_tensor.coiterate")
def distinct_cases(form: Form) -> Faults:
    cases = form.integers("cases") or ()
    if len(set(cases)) < len(cases):
        yield Finding(form.name_span, f"two cases of '{form.name}' iterate over the same spaces")


@context_rule("sparse-region", on=f"{_SEMIRING} sparse_tensor.foreach")
@first_fault
def region_arguments(op: Op, _: Context) -> Faults:
    for region, wanted in zip(op.regions, _region_inputs(op.form), strict=True):
        yield from check_arguments(op, region, wanted)


@context_rule(
    "sparse-region", on="sparse_tensor.foreach sparse_tensor.iterate sparse_tensor.coiterate"
)
@first_fault
def implied_yields(op: Op, _: Context) -> Faults:
    for region in op.regions:
        yield from check_implied_yield(op, region, op.form.result_types)


@context_rule("sparse-region", on="sparse_tensor.yield")
def yielded_values(op: Op, ctx: Context) -> Faults:
    parent = ctx.parent(op)
    if parent and op.form.definition and parent.name in op.form.definition.parents:
        wanted = [I1] if parent.name == "sparse_tensor.select" else parent.form.result_types
        yield from check_passed(op.form, op.form.operands, wanted, f"its '{parent.name}' needs")
