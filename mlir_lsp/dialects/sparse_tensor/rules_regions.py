"""What the regions of sparse ops take and yield."""

from collections.abc import Sequence

from mlir_lsp.analysis.declared.op_values import operands_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.sparse_tensor import SPARSE_REGION
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import I1, INDEX, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import (
    check_arguments,
    check_implied_yield,
    check_passed,
    lists_differ,
    spell_types,
)
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, shape_of
from mlir_lsp.verify.wording import mismatch

rules = Rules()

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


@rules.local(SPARSE_REGION, on="sparse_tensor.binary", stepwise=True)
def identities(form: Form) -> Findings:
    left, right, output = named(form, "x y output")
    for side, value, region in zip(("left", "right"), (left, right), form.regions[1:], strict=True):
        is_identity = f"{side}_identity" in form.attributes and region.offset is None
        if is_identity and differ(value.type, output.type):
            yield mismatch(f"the same type for '{side} = identity'", value, output)


@rules.local(SPARSE_REGION, on="sparse_tensor.foreach")
def carried_values(form: Form) -> Findings:
    initial = form.operand_types[1:]
    if lists_differ(initial, form.result_types):
        message = f"'{form.name}' starts from {spell_types(initial)}"
        yield Finding(form.name_span, f"{message}, but gives {spell_types(form.result_types)}")


@rules.local(SPARSE_REGION, on="sparse_tensor.coiterate")
def distinct_cases(form: Form) -> Findings:
    cases = form.integers("cases") or ()
    if len(set(cases)) < len(cases):
        yield Finding(form.name_span, f"two cases of '{form.name}' iterate over the same spaces")


@rules.contextual(SPARSE_REGION, on=f"{_SEMIRING} sparse_tensor.foreach", stepwise=True)
def region_arguments(op: Op, _: Context) -> Findings:
    for region, wanted in zip(op.regions, _region_inputs(op.form), strict=True):
        yield from check_arguments(op, region, wanted)


@rules.contextual(
    SPARSE_REGION,
    on="sparse_tensor.foreach sparse_tensor.iterate sparse_tensor.coiterate",
    stepwise=True,
)
def implied_yields(op: Op, _: Context) -> Findings:
    for region in op.regions:
        yield from check_implied_yield(op, region, op.form.result_types)


@rules.contextual(SPARSE_REGION, on="sparse_tensor.yield")
def yielded_values(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if parent and op.form.definition and parent.name in op.form.definition.parents:
        wanted = [I1] if parent.name == "sparse_tensor.select" else parent.form.result_types
        yield from check_passed(op.form, op.form.operands, wanted, f"its '{parent.name}' needs")


rules.partial("sparse_tensor.unary", "where the value that its absent region yields comes from")
rules.partial("sparse_tensor.foreach", "the rank of its order")
rules.partial(
    "sparse_tensor.iterate sparse_tensor.coiterate", "the arguments of its regions, in generic form"
)
