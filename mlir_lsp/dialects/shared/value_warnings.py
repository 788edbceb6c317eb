"""Warnings about ops whose operands are known to leave them without a value."""

from collections.abc import Callable, Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.rules import context_rule
from mlir_lsp.analysis.values.codes import DIVISION_BY_ZERO
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op


def warn_about(prefix: str, names: str, when: Callable[[Form], object] | None = None) -> None:
    """Evaluate these ops while checking. Each finding brings its own code."""
    ops = [prefix + name for name in names.split()]
    context_rule(DIVISION_BY_ZERO, on=ops, severity="warning", when=when)(_undefined_result)


def _undefined_result(op: Op, ctx: Context) -> Iterator[Finding]:
    # Most files have none of these ops, and need not load the evaluator.
    from mlir_lsp.analysis.values.evaluator import operand_of, results_of
    from mlir_lsp.analysis.values.model import Constant, NoValue

    form = op.form
    values = [ctx.value(use) for use in form.operands]
    # Every fault of an op with two operands needs the second one, so the first can wait.
    if (
        len(values) == 2
        and form.dialect != "affine"
        and not isinstance(operand_of(op, 1), Constant)
    ):
        return
    for known in results_of(op)[:1]:
        if isinstance(known, NoValue) and known.code:
            outcome = "gives poison" if known.poison else "has no defined result"
            span, notes = form.name_span, list[Note]()
            if known.operand is not None and (value := values[known.operand]):
                span = form.operands[known.operand].span
                notes.append(Note(value.binding.span, "the value comes from here", value.op))
            message = f"'{form.name}' {outcome}: {known.reason}"
            yield Finding(span, message, tuple(notes), code=known.code)
