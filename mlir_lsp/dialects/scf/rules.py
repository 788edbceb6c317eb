"""The values that structured control flow carries into and out of its regions."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.shared.flow import (
    check_arguments,
    check_implied_yield,
    check_passed,
    check_repeated_cases,
    check_terminator,
    check_yield,
)
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op


@context_rule("yield-mismatch", on="scf.yield")
def yielded_values(op: Op, ctx: Context) -> Iterator[Finding]:
    """A region yields other values than the op around it needs.

    Wrong:
        func.func @f(%x: f32) {
          %r = scf.execute_region -> f64 {
            scf.yield %x : f32
          }
          return
        }
    Right:
        func.func @f(%x: f32) {
          %r = scf.execute_region -> f32 {
            scf.yield %x : f32
          }
          return
        }
    """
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


@context_rule("yield-mismatch", on="scf.condition")
def condition_values(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name == "scf.while" and op.region is parent.regions[0]:
        yield from check_yield(op, parent, op.form.group("args"))


@rule("carried-mismatch", on="scf.for")
def initial_values(form: Form) -> Iterator[Finding]:
    """A loop's initial values differ from its results.

    Wrong:
        func.func @f(%n: index, %x: f32) {
          %r = "scf.for"(%n, %n, %n, %x) ({
          ^bb0(%i: index, %sum: f32):
            scf.yield %sum : f32
          }) : (index, index, index, f32) -> f64
          return
        }
    Right:
        func.func @f(%n: index, %x: f32) {
          %r = scf.for %i = %n to %n step %n iter_args(%sum = %x) -> f32 {
            scf.yield %sum : f32
          }
          return
        }
    """
    return check_passed(form, form.group("initArgs"), form.result_types, "the loop gives")


@context_rule("region-arguments", on="scf.for")
def loop_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    """A region's arguments differ from the values that its op passes in.

    Wrong:
        func.func @f() {
          scf.execute_region {
          ^bb0(%x: i32):
            scf.yield
          }
          return
        }
    Right:
        func.func @f() {
          scf.execute_region {
            scf.yield
          }
          return
        }
    """
    wanted = [op.form.operands[0].type, *op.form.result_types]
    return check_arguments(op, op.regions[0], wanted)


@context_rule("region-arguments", on="scf.execute_region scf.index_switch")
def no_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    for region in op.regions:
        yield from check_arguments(op, region, ())


@context_rule("region-arguments", on="scf.while")
def while_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    yield from check_arguments(op, op.regions[0], op.form.operand_types)
    yield from check_arguments(op, op.regions[1], op.form.result_types)


@context_rule("missing-terminator", on="scf.while")
def while_terminators(op: Op, ctx: Context) -> Iterator[Finding]:
    for region, wanted in zip(op.regions, ("scf.condition", "scf.yield"), strict=True):
        yield from check_terminator(op, region, wanted)


@context_rule("invalid-block", on="scf.execute_region")
def has_block(op: Op, ctx: Context) -> Iterator[Finding]:
    if op.regions[0].closed and not entry_block(op.regions[0]):
        yield Finding(op.form.name_span, "the region of 'scf.execute_region' cannot be empty")


@context_rule("yield-mismatch", on="scf.for scf.if scf.index_switch", when=lambda f: f.result_types)
def implied_yields(op: Op, ctx: Context) -> Iterator[Finding]:
    for region in op.regions:
        if region.closed and op.name == "scf.if" and not entry_block(region):
            yield Finding(op.form.name_span, "an 'scf.if' with results needs an 'else' region")
        yield from check_implied_yield(op, region, op.form.result_types)


@rule("switch-cases", on="scf.index_switch")
def switch_cases(form: Form) -> Iterator[Finding]:
    """A switch's case values are repeated, or do not match its destinations.

    Wrong:
        func.func @f(%i: index) {
          scf.index_switch %i
          case 1 { scf.yield }
          case 1 { scf.yield }
          default { scf.yield }
          return
        }
    Right:
        func.func @f(%i: index) {
          scf.index_switch %i
          case 1 { scf.yield }
          case 2 { scf.yield }
          default { scf.yield }
          return
        }
    """
    return check_repeated_cases(form)
