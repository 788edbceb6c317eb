"""Runs ops with regions, branches and calls on what is known of their operands, within a budget."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from mlir_lsp.analysis.names.blocks import Block, blocks
from mlir_lsp.analysis.names.symbols import find_symbol
from mlir_lsp.analysis.values.applying import fold_of, is_well_formed, with_index_width
from mlir_lsp.analysis.values.branching import AbandonedError, Assign, run_blocks
from mlir_lsp.analysis.values.evaluator import Evaluator
from mlir_lsp.analysis.values.folds import NEEDS, Fold, Folded
from mlir_lsp.analysis.values.held import Computation, Held, held_as, join, join_all
from mlir_lsp.analysis.values.model import Constant, Variable
from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.ir.attributes import SymbolRefAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Region, Value

MOST_STEPS = 50_000
"""Of one run. An op is a step, or one for each element of the largest constant that it handles."""
MOST_DEPTH = 1_000
"""How many regions and calls a run may be inside at once."""

Results = Sequence[Held] | None
"""None where nothing is known of them, nor of what else the op does."""
Run = Callable[[Op, "Machine", Sequence[Held]], Results]
RUN = Hook[Run]("folds")
GlobalReader = Callable[[Form, Op], Folded]
"""Gives an op's result from the global that it names."""
GLOBAL = Hook[tuple[str, GlobalReader]]("folds")

Step = Callable[[Sequence[Held]], Results]


class Failure(NamedTuple):
    """A call that did not come to an end within so many steps and levels."""

    arguments: Sequence[Held]
    steps: int
    depth: int


class Failures:
    """Spares a run the calls that are bound to fail again. It never changes a result."""

    def __init__(self) -> None:
        self.latest: dict[Op, Failure] = {}
        self.always: dict[Op, bool] = {}
        """Whether a function fails whatever its arguments are."""
        self.looked_at: set[Hashable] = set()


def can_run(op: Op) -> bool:
    form = op.form
    supplied, definition = form.catalog.supplied_for, form.definition
    if not supplied(RUN, definition) and not supplied(GLOBAL, definition):
        return False
    return bool(form.result_types) and is_well_formed(op)


class Machine:
    """One run. Each method raises `AbandonedError` where the run cannot go on."""

    def __init__(self, plain: Evaluator, failures: Failures, outside: dict[Value, Held]) -> None:
        self.values = outside
        self.steps_left = MOST_STEPS
        self.is_pure = True
        """Whether all that has run so far may be left out, and certainly ends."""
        self.has_guessed = False
        """Whether it took several ways, not knowing which is taken."""
        self.looked_at: set[Hashable] = set()
        """The keys, as in `Watchers`, of what it read beyond the op that it was started on."""
        self.point: Sequence[int] = ()
        """The counters of the innermost op whose body reads them through ops, not arguments."""
        self._plain, self._failures = plain, failures
        self._depth_left = MOST_DEPTH
        self._steps: dict[Op, Step] = {}
        self._blocks: dict[Region, list[Block]] = {}
        self._ends: dict[Block, Op | None] = {}

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise AbandonedError

    def perform(self, op: Op, operands: Sequence[Held]) -> Sequence[Held]:
        """An entry for each of the op's result types."""
        self.steps_left -= 1
        if self.steps_left < 0:
            raise AbandonedError
        step = self._steps.get(op) or self._steps.setdefault(op, self._prepare(op))
        results = step(operands)
        if results is None:
            self.is_pure = False
            return [None] * len(op.form.result_types)
        return results

    def region(self, region: Region, arguments: Sequence[Held], end: str) -> Sequence[Held]:
        """Run a region. Gives the operands of the op, named `end`, through which it is left."""
        found = self._blocks.get(region) or self._blocks.setdefault(region, blocks(region))
        self._depth_left -= 1
        if not found or self._depth_left < 0:
            raise AbandonedError
        ways = run_blocks(self, found, arguments)
        self._depth_left += 1
        if any(last and last.name != end for last, _ in ways):
            self.is_pure = False
            if any(last and last.name != end and last.operands for last, _ in ways):
                raise AbandonedError
            ways = [way for way in ways if way.last is None or way.last.name == end]
        results = ways[0].values if len(ways) == 1 else join_all([way.values for way in ways])
        if results is None:
            raise AbandonedError
        return results

    def one_of(self, regions: Sequence[Region], end: str) -> Results:
        """What holds whichever of these regions runs."""
        self.has_guessed |= len(regions) > 1
        return join_all([self.region(region, (), end) for region in regions])

    def block(self, block: Block, assign: Assign | None = None) -> Op | None:
        """Run all but the terminator, and give that; None where it is implied."""
        if block not in self._ends:
            end = self._ends[block] = block.terminator
            if not (is_well_formed(end) if end else block.ends_implicitly) or not block.is_certain:
                raise AbandonedError
        last, values = self._ends[block], self.values
        self.spend(1)
        for op in block.ops():
            if op is not last:
                results = self.perform(op, [values.get(v) if v else None for v in op.operands])
                for value, held in zip(op.results, results, strict=False):
                    values[value] = assign(value, held) if assign else held
                # An op that is not fully read may name more results than it has types.
                for value in op.results[len(results) :]:
                    values[value] = None
        return last

    def observe(self, region: Region) -> dict[Value, Held]:
        """For each value of a branching region, what it holds whenever it is defined."""
        seen: dict[Value, Held] = {}

        def note(value: Value, held: Held) -> Held:
            seen[value] = join(seen[value], held) if value in seen else held
            return held

        def is_weary() -> bool:
            # A loop with effects is there for them, and seldom for a value.
            return MOST_STEPS - self.steps_left > MOST_STEPS // (2 if self.is_pure else 10)

        found = blocks(region)
        arguments = [Variable(value, value.type) for value in found[0].values]
        run_blocks(self, found, arguments, note, is_weary)
        return seen

    def symbol(self, op: Op, attribute: str) -> Op | None:
        """The sound op that an attribute names, unless another claims the name too."""
        reference = op.form.attributes.get(attribute)
        if not isinstance(reference, SymbolRefAttr):
            return None
        self.looked_at.update(("symbol", name) for name in reference.path)
        path, _ = find_symbol(op.region, reference)
        if len(path) < len(reference.path) or not (found := path[-1]).sound:
            return None
        self.looked_at.update(found.regions)
        return found if len((found.region.symbols or {})[reference.path[-1]]) == 1 else None

    def call(self, function: Op, arguments: Sequence[Held], end: str) -> Results:
        if function.regions[0].first is None:
            return None
        failures, caller = self._failures, self.values
        attempt = Failure(arguments, self.steps_left, self._depth_left)
        if function in failures.latest and self._is_bound_to_fail(function, attempt, end):
            self.looked_at.add(failures)
            raise AbandonedError
        self.values = {}
        try:
            results = self.region(function.regions[0], arguments, end)
        except AbandonedError:
            failures.latest[function] = attempt
            raise
        self.values = caller
        return results

    def _is_bound_to_fail(self, function: Op, attempt: Failure, end: str) -> bool:
        failures, latest = self._failures, self._failures.latest[function]
        has_no_more = attempt.steps <= latest.steps and attempt.depth <= latest.depth
        if has_no_more and attempt.arguments == latest.arguments:
            return True
        if function not in failures.always:
            # What fails without a look at its arguments, and without a guess, always does.
            trial = Machine(self._plain, Failures(), {})
            try:
                trial.region(function.regions[0], [None] * len(attempt.arguments), end)
                failures.always[function] = False
            except AbandonedError:
                failures.always[function] = not trial.has_guessed
            failures.looked_at |= trial.looked_at
        return failures.always[function]

    def computation(self, form: Form, fold: Fold) -> Callable[[Sequence[Held]], Sequence[Held]]:
        """The step that applies a fold."""
        compute = Computation(form, fold)

        def step(operands: Sequence[Held]) -> Sequence[Held]:
            results, cost, is_pure = compute(operands)
            if cost:
                self.spend(cost)
            if not is_pure:
                self.is_pure = False
            return results

        return step

    def _running(self, op: Op, run: Run) -> Step:
        needs = op.form.catalog.supplied_for(NEEDS, op.form.definition)
        uses = needs(op.form) if needs else ()

        def step(operands: Sequence[Held]) -> Results:
            if uses is None or not all(isinstance(operands[u.index], Constant) for u in uses):
                return None
            return _typed(run(op, self, operands), op.form.result_types)

        return step

    def _prepare(self, op: Op) -> Step:
        form, definition = op.form, op.form.definition
        if fold := fold_of(op):
            if op.operands:
                return self.computation(with_index_width(form, op), fold)
            return _always([*map(held_as, self._plain.results_of(op), form.result_types)])
        if can_run(op):
            if run := form.catalog.supplied_for(RUN, definition):
                return self._running(op, run)
            reader = form.catalog.supplied_for(GLOBAL, definition)
            target = reader and self.symbol(op, reader[0])
            if reader and target and (held := held_as(reader[1](form, target), form.result_type)):
                return _always([held])
        # An unknown op's region may hold a way out of the function.
        if form.successors or form.has_trait("IsTerminator") or (op.regions and not op.sound):
            raise AbandonedError
        is_pure = op.sound and definition and definition.is_pure and not op.regions
        return _always([None] * len(form.result_types) if is_pure else None)


def _always(results: Results) -> Step:
    return lambda _: results


def _typed(results: Results, types: Sequence[Type]) -> Results:
    """Broken IR may yield too few values, or those of another type."""
    if results is None or len(results) != len(types):
        return None
    pairs = zip(results, types, strict=True)
    fits = all(held.type is t for held, t in pairs if isinstance(held, Constant | Variable))
    return results if fits else None
