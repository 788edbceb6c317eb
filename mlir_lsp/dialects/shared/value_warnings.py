"""Warnings about ops whose operands are known to leave them without a value."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.incremental.rules import Condition
from mlir_lsp.analysis.ranges.doubts import is_in_doubt
from mlir_lsp.analysis.ranges.kernels import satisfying
from mlir_lsp.analysis.ranges.model import Range
from mlir_lsp.analysis.ranges.solver import Solver, has_range
from mlir_lsp.analysis.values.model import Constant, NoValue
from mlir_lsp.codes.undefined_behaviour import DIVISION_BY_ZERO
from mlir_lsp.dialects.shared.certain_faults import if_certain
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Rules


def warn_about(rules: Rules, prefix: str, names: str, when: Condition | None = None) -> None:
    """Evaluate these ops while checking. Each finding brings its own code."""
    ops = [prefix + name for name in names.split()]
    rules.contextual(DIVISION_BY_ZERO, on=ops, when=when)(_undefined_result)


def warn_about_divisions(rules: Rules, prefix: str, names: str) -> None:
    """As `warn_about`, and also of a divisor that is zero on some trip, or by its range."""
    rules.contextual(DIVISION_BY_ZERO, on=[prefix + name for name in names.split()])(_division)


def _division(op: Op, ctx: Context) -> Iterator[Finding]:
    divisor = op.form.operands[1]

    def judge(view: Solver) -> str | bool:
        found = view.operand(op, divisor)
        may_be_zero = satisfying(found, "eq", Range(0, 0, found.width)) is not None
        return "has no defined result: the divisor is zero" if found.only == 0 else may_be_zero

    found = list(_undefined_result(op, ctx))
    if not found and has_range(divisor.type):
        found += if_certain(op, ctx, judge, divisor.span, [divisor])
    yield from found


def _undefined_result(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    values = [ctx.value(use) for use in form.operands]
    # Every fault of an op with two operands needs the second one, so the first can wait.
    if len(values) == 2 and not isinstance(ctx.evaluator.operand_of(op, 1), Constant):
        return
    for known in ctx.evaluator.results_of(op)[:1]:
        if isinstance(known, NoValue) and known.code and not is_in_doubt(ctx.ranges, op, ()):
            outcome = "gives poison" if known.poison else "has no defined result"
            span, notes = form.name_span, list[Note]()
            if known.operand is not None and (value := values[known.operand]):
                span = form.operands[known.operand].span
                notes.append(Note(value.binding.span, "the value comes from here", value.op))
            message = f"'{form.name}' {outcome}: {known.reason}"
            yield Finding(span, message, tuple(notes), code=known.code)
