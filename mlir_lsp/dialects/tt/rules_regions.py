"""Functions and calls, and the ops that run a region on elements."""

from collections.abc import Sequence

from mlir_lsp.analysis.declared.op_values import operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, TYPE_RELATION, WRONG_COUNT
from mlir_lsp.codes.control_flow import (
    CALL_MISMATCH,
    REGION_ARGUMENTS,
    RETURN_MISMATCH,
    YIELD_MISMATCH,
)
from mlir_lsp.dialects.shared.function_bodies import check_function_bodies
from mlir_lsp.dialects.shared.triton.layout_keys import sliced
from mlir_lsp.dialects.shared.triton.layouts import as_layout, is_power_of_two
from mlir_lsp.dialects.shared.triton.types import MOST_ELEMENTS
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import RankedTensorType, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import has_type, is_axis_of
from mlir_lsp.verify.flow import check_arguments, check_passed, check_terminator
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.signatures import check_call, check_return, resolve_symbol
from mlir_lsp.verify.wording import attribute_must, needs

rules = Rules()

check_function_bodies(rules, "tt.func")


@rules.contextual(RETURN_MISMATCH, on="tt.return")
def returned_values(op: Op, ctx: Context) -> Findings:
    function = ctx.parent(op)
    if function and function.name == "tt.func":
        yield from check_return(op, function)


@rules.contextual(CALL_MISMATCH, on="tt.call")
def call(op: Op, ctx: Context) -> Findings:
    callee, findings = resolve_symbol(op, ctx, "callee", "tt.func")
    yield from check_call(op, callee) if callee else findings


def _reduced(type_: Type, axis: int) -> Type | None:
    if not isinstance(type_, RankedTensorType):
        return None
    if type_.rank == 1:
        return type_.element
    shape, layout = type_.shape[:axis] + type_.shape[axis + 1 :], as_layout(type_.encoding)
    if type_.encoding and not layout:
        return None
    return RankedTensorType(shape, type_.element, layout and sliced(layout, axis))


@rules.local(TYPE_RELATION, on="tt.reduce tt.scan", stepwise=True)
def combined_types(form: Form) -> Findings:
    sources, results, axis = operands_of(form), results_of(form), form.integer("axis") or 0
    if not sources or len(sources) != len(results):
        yield needs(form, "an operand, and one result for each")._replace(code=WRONG_COUNT)
    for source, result in zip(sources, results, strict=True):
        yield from is_axis_of(source, "axis")
        wanted = _reduced(source.type, axis) if form.name == "tt.reduce" else source.type
        yield from has_type(result, wanted)


@rules.local(ATTRIBUTE_CONSTRAINT, on="tt.map_elementwise")
def pack(form: Form) -> Findings:
    count = form.integer("pack") or 0
    if not is_power_of_two(count) or count > MOST_ELEMENTS:
        yield attribute_must(form, "pack", "be a power of two that a tensor can fill")


def _scalars(form: Form, types: Sequence[Type]) -> list[Type]:
    """What a region sees of these tensors: `pack` elements of each, or else one."""
    count = (form.name == "tt.map_elementwise" and form.integer("pack")) or 1
    return [element_of(type_) for type_ in types for _ in range(count)]


@rules.contextual(REGION_ARGUMENTS, on="tt.reduce tt.scan tt.map_elementwise", stepwise=True)
def region(op: Op, ctx: Context) -> Findings:
    scalars, body = _scalars(op.form, op.form.operand_types), op.regions[0]
    if op.name == "tt.map_elementwise":
        yield from check_arguments(op, body, scalars)
    else:
        yield from check_arguments(op, body, scalars * 2)
        yield from check_terminator(op, body, f"{op.name}.return")


@rules.contextual(YIELD_MISMATCH, on="tt.reduce.return tt.scan.return tt.map_elementwise.return")
def region_results(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if parent and op.name == f"{parent.name}.return":
        wanted = _scalars(parent.form, parent.form.result_types)
        yield from check_passed(op.form, op.form.operands, wanted, f"its '{parent.name}' needs")
