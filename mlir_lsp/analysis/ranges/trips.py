"""Finding a trip, of those that an op's loops certainly take, on which the op has a fault."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count, takewhile
from typing import NamedTuple

from mlir_lsp.analysis.ranges.counters import certain_trips, never_runs, surely_runs
from mlir_lsp.analysis.ranges.guards import written_integer
from mlir_lsp.analysis.ranges.hooks import ARGUMENT, COUNTERS, MAY_STOP, RUNS_ONCE, supplied
from mlir_lsp.analysis.ranges.model import Bounds, Counter, CounterKey
from mlir_lsp.analysis.ranges.reading import Reader, Watch
from mlir_lsp.analysis.ranges.solver import NO_COUNTERS, Estimate, Solver, has_range
from mlir_lsp.syntax.tree.ops import Op, Value

MOST_TRIALS = 100
"""How many sets of trips are tried for one fault."""
_LONGEST_CHAIN = 40

Judge = Callable[[Solver], str | bool]
"""Says what is wrong, where the ranges make that certain; otherwise whether anything may be."""
Pins = dict[CounterKey, Bounds]


class Fault(NamedTuple):
    reason: str
    trip: Pins
    """The one value of each counter that matters, outermost first. Empty if every trip has it."""


class Trial(Solver):
    """Gives the ranges on some of the trips of some loops."""

    __slots__ = ("_chain", "_pins", "_tried")

    def __init__(self, solver: Solver, pins: Pins) -> None:
        super().__init__(solver.memo, solver.watch)
        self._pins, self._chain = pins, 0
        self._tried: dict[Value, Estimate] = {}

    def _sibling(self, watch: Watch) -> Solver:
        return Solver(self.memo, watch)

    def estimate(self, value: Value) -> Estimate:
        usual = super().estimate(value)
        if not usual.counters or usual.counters.isdisjoint(self._pins):
            return usual
        if value not in self._tried and self._chain < _LONGEST_CHAIN:
            outer, self.counters, self._chain = self.counters, NO_COUNTERS, self._chain + 1
            self._tried[value] = self._find_estimate(value)._replace(counters=usual.counters)
            self.counters, self._chain = outer, self._chain - 1
        return self._tried.get(value, usual)

    def counter(self, loop: Op, number: int) -> Bounds | None:
        pinned = self._pins.get((loop, number))
        if pinned is None:
            return super().counter(loop, number)
        self._note(frozenset([(loop, number)]))
        return pinned


def find_fault(solver: Solver, op: Op, judge: Judge) -> Fault | None:
    solver.counters = NO_COUNTERS
    verdict = judge(solver)
    if isinstance(verdict, str):
        return Fault(verdict, {}) if _may_be_reached(solver, op) else None
    if not verdict or not (deciding := solver.counters):
        return None
    loops = loops_around(solver, op)
    if not (keys := _outermost_first(deciding, loops)):
        return None
    loops = loops[loops.index(keys[0][0]) :]
    faults = _Search(solver, judge).faults({}, keys, verdict)
    fault = next((each for each in faults if all_run(Trial(solver, each.trip), loops)), None)
    return None if fault is None or may_stop_early(solver, loops[0]) else fault


def _outermost_first(keys: Iterable[CounterKey], loops: list[Op]) -> list[CounterKey]:
    """Those of the counters that belong to the loops."""
    return [key for loop in loops for key in sorted(each for each in keys if each[0] is loop)]


def _may_be_reached(solver: Solver, op: Op) -> bool:
    """Where counters alone decide the bounds of the op's loops, some trip must lead to it."""
    loops = loops_around(solver, op)

    def judge(view: Solver) -> str | bool:
        counters = [counter for loop in loops for counter in counters_of(view, loop)]
        return "reached" if all(map(surely_runs, counters)) else not any(map(never_runs, counters))

    solver.counters = NO_COUNTERS
    verdict = judge(solver)
    keys = _outermost_first(solver.counters or (), loops)
    if verdict is not True or not keys:
        return bool(verdict)
    return any(_Search(solver, judge).faults({}, keys, verdict))


class _Search:
    """Halves each counter's trips in turn, and leaves out the halves that cannot have the fault."""

    def __init__(self, solver: Solver, judge: Judge) -> None:
        self._solver, self._judge, self._trials = solver, judge, MOST_TRIALS

    def faults(self, pins: Pins, keys: list[CounterKey], verdict: str | bool) -> Iterator[Fault]:
        if not keys:
            if isinstance(verdict, str):
                yield Fault(verdict, pins)
        elif counter := Trial(self._solver, pins).counter_of(*keys[0]):
            yield from self._among(certain_trips(counter), pins, keys)

    def _among(self, trips: range, pins: Pins, keys: list[CounterKey]) -> Iterator[Fault]:
        if not trips or not self._trials:
            return
        self._trials -= 1
        first, last = trips[0], trips[-1]
        narrower = pins | {keys[0]: (first, last)}
        verdict = self._judge(Trial(self._solver, narrower))
        if verdict and first == last:
            yield from self.faults(narrower, keys[1:], verdict)
        elif isinstance(verdict, str):
            yield from self._among(trips[:1], pins, keys)
        elif verdict:
            half = (last - first) // trips.step // 2 + 1
            yield from self._among(trips[:half], pins, keys)
            yield from self._among(trips[half:], pins, keys)


def loops_around(reader: Reader, op: Op) -> list[Op]:
    """Those on each trip of which the op runs, outermost first."""
    loops = []
    while (parent := op.parent) and not op.region.sealed and not op.region.branching:
        reader.watch(parent)
        reader.watch(("flow", op.region))
        if supplied(COUNTERS, parent):
            loops.append(parent)
        elif not supplied(RUNS_ONCE, parent):
            break
        op = parent
    return loops[::-1]


def counters_of(solver: Solver, loop: Op) -> list[Counter]:
    return [each for each in takewhile(bool, (solver.counter_of(loop, n) for n in count())) if each]


def all_run(solver: Solver, loops: list[Op]) -> bool:
    """Whether each loop has a trip now, or else has none whatever trip the others are on."""
    for loop in loops:
        counters = counters_of(solver, loop)
        if any(map(never_runs, counters)):
            return False
        if not all(map(surely_runs, counters)) and not _is_invariant(solver, loop, loops[0]):
            return False
    return True


def _is_invariant(reader: Reader, loop: Op, outermost: Op) -> bool:
    """Whether all that a loop is given is the same on each trip of one around it."""
    # A loop whose counters are its arguments takes its bounds from integers, and not from shapes.
    by_shapes = not supplied(ARGUMENT, loop)
    values = [value for value in loop.operands if value and (by_shapes or has_range(value.type))]
    for value in values:
        reader.watch(value)
    inner = (value for value in values if outermost.start <= value.op.start < outermost.end)
    return all(written_integer(value) is not None for value in inner)


def may_stop_early(reader: Reader, loop: Op) -> bool:
    """Whether anything in a loop may end the program or never end: a check, a call or a doubt."""
    return reader.fact(_find_stop, loop)


def _find_stop(reader: Reader, loop: Op) -> bool:
    reader.watch(loop)
    for region in loop.regions:
        reader.watch(region)
    return any(
        not op.sound or op.form.has_trait("CallOpInterface") or supplied(MAY_STOP, op)
        for op in loop.walk()
        if op.form.is_op
    )
