"""Findings about faults that the ranges of an op's operands make certain."""

from collections.abc import Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.analysis.ranges.doubts import is_in_doubt
from mlir_lsp.analysis.ranges.hooks import ARGUMENT, supplied
from mlir_lsp.analysis.ranges.model import Bounds, CounterKey
from mlir_lsp.analysis.ranges.trips import Judge, find_fault
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.syntax.tree.spans import Span


def if_certain(
    op: Op, ctx: Context, judge: Judge, span: Span, blamed: Sequence[Operand]
) -> list[Finding]:
    """One finding or none. The judge's reason follows the op's name."""
    fault = find_fault(ctx.ranges, op, judge)
    if fault is None:
        return []
    values = [value for use in blamed if (value := ctx.value(use))]
    if is_in_doubt(ctx.ranges, op, values):
        return []
    message, notes = f"'{op.name}' {fault.reason}", [comes_from(value) for value in values]
    if fault.trip:
        counters = (f"{_name(ctx, key)} is {at}" for key, (at, _) in fault.trip.items())
        message += f", when {' and '.join(counters)}"
        loops = dict.fromkeys(loop for loop, _ in fault.trip)
        notes += [Note(loop.form.name_span, "this loop takes that trip", loop) for loop in loops]
    return [Finding(span, message, tuple(dict.fromkeys(notes)))]


def comes_from(value: Value) -> Note:
    return Note(value.binding.span, f"'{value.spelling}' comes from here", value.op)


def spell_amount(bounds: Bounds) -> str:
    return str(bounds[0]) if bounds[0] == bounds[1] else f"between {bounds[0]} and {bounds[1]}"


def _name(ctx: Context, key: CounterKey) -> str:
    loop, number = key
    block = entry_block(loop.regions[0]) if supplied(ARGUMENT, loop) else None
    if block is None or number >= len(block.values):
        return f"d{number}"
    ctx.watch(block.values[number])
    return block.values[number].spelling
