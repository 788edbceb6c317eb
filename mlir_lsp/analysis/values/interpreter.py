"""The evaluator for hovers, hints and folds, which also runs loops, branches and calls."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice

from mlir_lsp.analysis.memo import Memo
from mlir_lsp.analysis.names.dominance import flow_of
from mlir_lsp.analysis.values.applying import fold_of
from mlir_lsp.analysis.values.branching import AbandonedError
from mlir_lsp.analysis.values.evaluator import Evaluator
from mlir_lsp.analysis.values.held import Held, held_as
from mlir_lsp.analysis.values.machine import MOST_STEPS, Failures, Machine, can_run
from mlir_lsp.analysis.values.model import Constant, Known, Variable, View
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.tree.form import LABEL
from mlir_lsp.syntax.tree.nesting import deep_recursion
from mlir_lsp.syntax.tree.ops import Op, Region, Value


class Interpreter(Evaluator):
    """It keeps each result until something changes that the result was computed from.

    Every run has the whole budget, so no result depends on what was asked before.
    """

    def __init__(self, plain: Evaluator, decide: Callable[[Op], Constant | None]) -> None:
        super().__init__(decide)
        self._plain = plain
        self._pure: set[Op] = set()
        self._observed: dict[Op, dict[Value, Held]] = {}
        """What a run of a branching region saw. It is evaluated with the second block's label."""
        self._failures = Failures()
        self._sources = Memo()
        """What each op's results, and the failures, were computed from."""
        self._changed: set[Hashable] = set()

    def notice(self, key: Hashable) -> None:
        """Note a change by its key in `Watchers`. The next question pays for it, not the edit."""
        if key in self._sources.readers:
            self._changed.add(key)

    def _catch_up(self) -> None:
        """Forget all that was computed from what has changed."""
        while self._changed:
            for reader in self._sources.drop_readers(self._changed.pop()):
                if isinstance(reader, Op):
                    self.forget(reader)
                    self._pure.discard(reader)
                    self._observed.pop(reader, None)
                else:
                    self._failures = Failures()

    def results_of(self, op: Op) -> Sequence[Known | None]:
        self._catch_up()
        return super().results_of(op)

    def needs_more_than(self, op: Op, most: int) -> bool:
        self._catch_up()
        return super().needs_more_than(op, most)

    def is_removable(self, op: Op) -> bool:
        if super().is_removable(op):
            return True
        return can_run(op) and bool(self.results_of(op)) and op in self._pure

    def _is_computed(self, value: Value) -> bool:
        return value.is_result or (value.op.form.name == LABEL and value.op.prev is not None)

    def _has_way(self, op: Op) -> bool:
        return super()._has_way(op) or can_run(op)

    def _inputs(self, op: Op) -> Sequence[Op]:
        inputs = [*super()._inputs(op)]
        if op.regions and _runs(op) and self._needs(op)[1]:
            inputs += (value.op for value in _captured(op.regions) if self._reads(op, value))
        if (observer := _observer(op)) and observer is not op:
            inputs.append(observer)
        elif observer and (owner := op.parent):
            inputs += (value.op for value in _captured([op.region]) if self._reads(owner, value))
        return inputs

    def _results(self, op: Op, inputs: Sequence[Op]) -> Sequence[Known | None]:
        read: set[Hashable] = {op, *op.regions, *filter(None, op.operands), *inputs}
        runs = _runs(op)
        if runs and self._needs(op)[1]:
            results = self._run(op, read)
        elif runs or op.operands:
            results = super()._results(op, inputs)
        else:
            results = self._plain.results_of(op)
        if observer := _observer(op):
            if observer is op:
                self._observed[op] = self._observe(op.region, read)
            results = _with_observed(op, results, self._observed[observer])
        self._sources.keep(op, None, read)
        return results

    def _run(self, op: Op, read: set[Hashable]) -> Sequence[Known | None]:
        operands = [*map(held_as, self._operands(op, op.form.operands), op.form.operand_types)]
        results: Sequence[Held] = [None] * len(op.form.result_types)
        with self._machine(op, op.regions, read) as machine:
            results = machine.perform(op, operands)
            if machine.is_pure:
                self._pure.add(op)
        return self._completed(op, results, None)

    def _observe(self, region: Region, read: set[Hashable]) -> dict[Value, Held]:
        assert region.owner
        read.add(region)
        seen: dict[Value, Held] = {}
        with self._machine(region.owner, [region], read) as machine:
            seen.update(machine.observe(region))
        return seen

    @contextmanager
    def _machine(
        self, owner: Op, regions: Iterable[Region], read: set[Hashable]
    ) -> Iterator[Machine]:
        """One run, which ends quietly where it is abandoned. `read` gains all that it looks at."""
        outside: dict[Value, Held] = {}
        for value in _captured(regions):
            read.add(value)
            known = self.evaluate(value) if self._reads(owner, value) else None
            if value.type is not UNKNOWN_TYPE:
                outside[value] = held_as(known or Variable(value, value.type), value.type)
        failures = self._failures
        machine, count = Machine(self._plain, failures, outside), len(failures.looked_at)
        try:
            with deep_recursion():
                yield machine
        except AbandonedError:
            failures.looked_at |= machine.looked_at
        if len(failures.looked_at) > count:
            self._sources.keep(failures, None, set(failures.looked_at))
        read |= machine.looked_at


def _runs(op: Op) -> bool:
    return can_run(op) and not fold_of(op)


def _observer(op: Op) -> Op | None:
    """The second label of its region, for an item whose values may depend on the way to it."""
    region = op.region
    if not region.branching or region.owner is None:
        return None
    if op.form.name != LABEL and not ((op.operands and fold_of(op)) or can_run(op)):
        return None
    flow = flow_of(region)
    return flow.later_labels[0] if flow.block_of(op) else None


def _with_observed(
    op: Op, results: Sequence[Known | None], seen: dict[Value, Held]
) -> Sequence[Known | None]:
    """Add what a run of the whole region saw: a block's arguments, and what comes of them."""
    pairs = [(value, seen.get(value)) for value in op.results]
    if op.form.name == LABEL:
        return [
            Variable(value, value.type, contents=held.contents) if isinstance(held, View) else held
            for value, held in pairs
        ]
    if not results or not pairs:
        return results
    return [
        held if isinstance(held, Constant) and isinstance(known, Variable) else known
        for (_, held), known in zip(pairs, results, strict=True)
    ]


def _captured(regions: Iterable[Region]) -> Iterable[Value]:
    """The values from outside that regions use, as far as a run may get. Others are unknown."""
    inside = {region for region in regions if not region.sealed}
    ordered = sorted(inside, key=lambda region: region.at)
    found: dict[Value, None] = {}
    for op in islice(chain.from_iterable(region.walk() for region in ordered), MOST_STEPS):
        inside.update(op.regions)
        for value in op.operands:
            if value and value.region not in inside:
                found[value] = None
    return found
