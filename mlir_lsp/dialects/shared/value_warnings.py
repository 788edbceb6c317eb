"""Warnings about ops whose operands are known to leave them without a value."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.incremental.rules import Condition
from mlir_lsp.analysis.values.model import Constant, NoValue
from mlir_lsp.codes.undefined_behaviour import DIVISION_BY_ZERO
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Rules


def warn_about(rules: Rules, prefix: str, names: str, when: Condition | None = None) -> None:
    """Evaluate these ops while checking. Each finding brings its own code."""
    ops = [prefix + name for name in names.split()]
    rules.contextual(DIVISION_BY_ZERO, on=ops, when=when)(_undefined_result)


def _undefined_result(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    values = [ctx.value(use) for use in form.operands]
    # Every fault of an op with two operands needs the second one, so the first can wait.
    if (
        len(values) == 2
        and form.dialect != "affine"
        and not isinstance(ctx.evaluator.operand_of(op, 1), Constant)
    ):
        return
    for known in ctx.evaluator.results_of(op)[:1]:
        if isinstance(known, NoValue) and known.code:
            outcome = "gives poison" if known.poison else "has no defined result"
            span, notes = form.name_span, list[Note]()
            if known.operand is not None and (value := values[known.operand]):
                span = form.operands[known.operand].span
                notes.append(Note(value.binding.span, "the value comes from here", value.op))
            message = f"'{form.name}' {outcome}: {known.reason}"
            yield Finding(span, message, tuple(notes), code=known.code)
