"""The values that structured control flow carries into and out of its regions."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.codes.blocks import INVALID_BLOCK, MISSING_TERMINATOR
from mlir_lsp.codes.control_flow import (
    CARRIED_MISMATCH,
    REGION_ARGUMENTS,
    SWITCH_CASES,
    YIELD_MISMATCH,
)
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import (
    check_arguments,
    check_implied_yield,
    check_passed,
    check_repeated_cases,
    check_terminator,
    check_yield,
)
from mlir_lsp.verify.rules import Rules

rules = Rules()


@rules.contextual(YIELD_MISMATCH, on="scf.yield")
def yielded_values(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent is None:
        return
    if parent.name in ("scf.for", "scf.if", "scf.execute_region", "scf.index_switch"):
        yield from check_yield(op, parent)
    elif parent.name == "scf.while" and op.region is parent.regions[1]:
        inits = parent.form.operands

        def declared(index: int | None) -> Note:
            span = parent.form.name_span if index is None else inits[index].span
            return Note(span, "the loop starts with this", parent)

        wanted, wants = parent.form.operand_types, "its 'scf.while' carries"
        yield from check_passed(op.form, op.form.operands, wanted, wants, declared)


@rules.contextual(YIELD_MISMATCH, on="scf.condition")
def condition_values(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name == "scf.while" and op.region is parent.regions[0]:
        yield from check_yield(op, parent, op.form.group("args"))


@rules.local(CARRIED_MISMATCH, on="scf.for")
def initial_values(form: Form) -> Iterator[Finding]:
    return check_passed(form, form.group("initArgs"), form.result_types, "the loop gives")


@rules.contextual(REGION_ARGUMENTS, on="scf.for")
def loop_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    wanted = [op.form.operands[0].type, *op.form.result_types]
    return check_arguments(op, op.regions[0], wanted)


@rules.contextual(REGION_ARGUMENTS, on="scf.execute_region scf.index_switch")
def no_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    for region in op.regions:
        yield from check_arguments(op, region, ())


@rules.contextual(REGION_ARGUMENTS, on="scf.while")
def while_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    yield from check_arguments(op, op.regions[0], op.form.operand_types)
    yield from check_arguments(op, op.regions[1], op.form.result_types)


@rules.contextual(MISSING_TERMINATOR, on="scf.while")
def while_terminators(op: Op, ctx: Context) -> Iterator[Finding]:
    for region, wanted in zip(op.regions, ("scf.condition", "scf.yield"), strict=True):
        yield from check_terminator(op, region, wanted)


@rules.contextual(INVALID_BLOCK, on="scf.execute_region")
def has_block(op: Op, ctx: Context) -> Iterator[Finding]:
    if op.regions[0].closed and not entry_block(op.regions[0]):
        yield Finding(op.form.name_span, "the region of 'scf.execute_region' cannot be empty")


@rules.contextual(
    YIELD_MISMATCH, on="scf.for scf.if scf.index_switch", when=lambda f: f.result_types
)
def implied_yields(op: Op, ctx: Context) -> Iterator[Finding]:
    for region in op.regions:
        if region.closed and op.name == "scf.if" and not entry_block(region):
            yield Finding(op.form.name_span, "an 'scf.if' with results needs an 'else' region")
        yield from check_implied_yield(op, region, op.form.result_types)


@rules.local(SWITCH_CASES, on="scf.index_switch")
def switch_cases(form: Form) -> Iterator[Finding]:
    return check_repeated_cases(form)
