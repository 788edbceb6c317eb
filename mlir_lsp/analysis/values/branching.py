"""Following a region's branches: one by one while each is known, and then all at once."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from mlir_lsp.analysis.names.blocks import Block
from mlir_lsp.analysis.values.held import Held, join
from mlir_lsp.analysis.values.model import Constant, Variable
from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Value

Assign = Callable[[Value, Held], Held]
"""Told what a value is about to hold; gives what it shall hold."""
Jumps = dict[int, Sequence[Held]]
"""The successors that may be taken, by their number, each with its arguments."""
Branch = Callable[[Form, Sequence[Held]], Jumps | None]
BRANCH = Hook[Branch]("folds")


class AbandonedError(Exception):
    """A run is out of steps, too deep, or in IR that is broken or not understood."""


class Runner(Protocol):
    values: dict[Value, Held]
    is_pure: bool
    has_guessed: bool

    def block(self, block: Block, assign: Assign | None = None) -> Op | None: ...


class Exit(NamedTuple):
    """A way out of a region."""

    last: Op | None
    """The terminator; None where it is implied."""
    values: Sequence[Held]


def run_blocks(
    runner: Runner,
    blocks: Sequence[Block],
    arguments: Sequence[Held],
    note: Assign | None = None,
    is_weary: Callable[[], bool] | None = None,
) -> list[Exit]:
    """The ways by which the region may be left.

    Once `is_weary`, it stops taking trips one by one and finds what holds on all of them.
    """
    block = blocks[0]
    while True:
        _enter(runner, block, arguments, note)
        last = runner.block(block, note)
        if last is None or not last.form.successors:
            return [_exit(runner, last)]
        jumps = _jumps(runner, last)
        if len(jumps) > 1 or (is_weary and is_weary()):
            return _run_every_way(runner, blocks, jumps, note)
        label, arguments = jumps[0]
        block = _block_at(blocks, label)


def _run_every_way(
    runner: Runner,
    blocks: Sequence[Block],
    jumps: Sequence[tuple[Op, Sequence[Held]]],
    note: Assign | None,
) -> list[Exit]:
    """Each value comes to hold what is true on every way, and on every trip of a loop."""
    runner.has_guessed = True
    values, changes = runner.values, 0
    reached: dict[Op, Block] = {}
    order: list[Block] = []

    def merge(value: Value, held: Held) -> Held:
        nonlocal changes
        if value in values:
            held = join(values[value], held)
            changes += held is not values[value]
        return note(value, held) if note else held

    def take(jumps: Sequence[tuple[Op, Sequence[Held]]]) -> None:
        for label, arguments in jumps:
            if label not in reached:
                reached[label] = _block_at(blocks, label)
                order.append(reached[label])
            _enter(runner, reached[label], arguments, merge)

    take(jumps)
    while True:
        changes, exits = 0, list[Exit]()
        for block in order:
            last = runner.block(block, merge)
            if last is None or not last.form.successors:
                exits.append(_exit(runner, last))
                continue
            take(jumps := _jumps(runner, last))
            # Only a jump upward can close a loop, which need not end.
            if any(label.offset < last.offset for label, _ in jumps):
                runner.is_pure = False
        if not changes:
            return exits


def _enter(runner: Runner, block: Block, arguments: Sequence[Held], assign: Assign | None) -> None:
    values = block.values
    if len(arguments) != len(values):
        raise AbandonedError
    for value, held in zip(values, arguments, strict=True):
        if isinstance(held, Constant | Variable) and held.type is not value.type:
            raise AbandonedError
        runner.values[value] = assign(value, held) if assign else held


def _exit(runner: Runner, last: Op | None) -> Exit:
    operands = last.operands if last else ()
    return Exit(last, [runner.values.get(value) if value else None for value in operands])


def _jumps(runner: Runner, last: Op) -> list[tuple[Op, Sequence[Held]]]:
    form, labels = last.form, list[Op]()
    for successor in form.successors:
        namesakes = (last.region.labels or {}).get(successor.label, ())
        if len(namesakes) != 1 or namesakes[0].prev is None:
            raise AbandonedError
        labels += namesakes
    branch = form.catalog.supplied_for(BRANCH, form.definition)
    if branch and (taken := branch(form, _exit(runner, last).values)):
        return [(labels[number], arguments) for number, arguments in taken.items()]
    runner.is_pure = False
    return [(label, [None] * len(label.results)) for label in labels]


def _block_at(blocks: Sequence[Block], label: Op) -> Block:
    number = bisect_left(blocks, label.offset, 1, key=lambda block: block.head.offset)
    return blocks[number]
