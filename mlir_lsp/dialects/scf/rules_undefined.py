"""Loops whose steps are not positive, and what loops carry."""

from functools import partial

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.ranges.hooks import mixed, range_of
from mlir_lsp.analysis.ranges.solver import Solver, has_range
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.undefined_behaviour import NON_POSITIVE_STEP
from mlir_lsp.dialects.shared.buffers import CARRIES
from mlir_lsp.dialects.shared.certain_faults import if_certain, spell_amount
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()

rules.add(CARRIES, "scf.for", "initArgs", EVERY_VERSION)
rules.add(CARRIES, "scf.forall", "outputs", EVERY_VERSION)


def _judge_step(op: Op, step: int | Operand, view: Solver) -> str | bool:
    is_unsigned = op.name == "scf.for" and "unsignedCmp" in op.form.attributes
    low, high = range_of(view, op, step).read(not is_unsigned)
    if high <= 0:
        return f"needs a positive step, but this is {spell_amount((low, high))}"
    return low <= 0


@rules.contextual(NON_POSITIVE_STEP, on="scf.for scf.parallel scf.forall", llvm=EVERY_VERSION)
def steps(op: Op, ctx: Context) -> Findings:
    form = op.form
    for step in form.group("step") or mixed(form, "staticStep", "dynamicStep"):
        if isinstance(step, int):
            if step <= 0:
                span = form.attribute_span("staticStep")
                yield from if_certain(op, ctx, partial(_judge_step, op, step), span, [])
            continue
        known = ctx.ranges.unguarded(op, step) if has_range(step.type) else None
        if known and known.signed[0] <= 0:
            yield from if_certain(op, ctx, partial(_judge_step, op, step), step.span, [step])
