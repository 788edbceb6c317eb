"""The range of a value, from the op that defines it and the conditions that guard that op."""

from collections.abc import Iterable
from typing import NamedTuple

from mlir_lsp.analysis.memo import Memo
from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.counters import counter_bounds
from mlir_lsp.analysis.ranges.guards import (
    Scope,
    assuming,
    holds,
    predicate_of,
    scope_at,
    scope_in,
    written_integer,
)
from mlir_lsp.analysis.ranges.hooks import (
    ARGUMENT,
    COUNTERS,
    KERNEL,
    RESULT,
    SIZING,
    Inherited,
    bound,
    is_defined_above,
    supplied,
    supplied_by_name,
    watched,
)
from mlir_lsp.analysis.ranges.model import (
    Bounds,
    Counter,
    CounterKey,
    Range,
    Relation,
    both,
    whole,
    wrapped,
)
from mlir_lsp.analysis.ranges.reading import Reader, Watch
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import INDEX_WIDTH
from mlir_lsp.ir.types import INDEX, IntegerType, RankedType, VectorType
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.ops import Op, Region, Value

WIDEST = 1_024
"""Wider integers have no range."""
_MOST_INHERITED = 16
NO_COUNTERS: frozenset[CounterKey] = frozenset()


class Estimate(NamedTuple):
    range: Range
    counters: frozenset[CounterKey] | None
    """Those that decide the value together with constants; None if anything else has a say."""


def has_range(type_: Type) -> bool:
    return type_ is INDEX or (isinstance(type_, IntegerType) and 0 < type_.width <= WIDEST)


class Solver(Reader):
    """It takes every run to be defined: nothing is divided by zero, and steps are positive."""

    __slots__ = ("counters",)

    index_width = INDEX_WIDTH
    """Where no data layout declares it."""

    def __init__(self, memo: Memo, watch: Watch) -> None:
        super().__init__(memo, watch)
        self.counters: frozenset[CounterKey] | None = NO_COUNTERS
        """As in an `Estimate`, for all that has been asked since this was last reset."""

    def of(self, value: Value) -> Range:
        """At its definition. Its type must be one that `has_range`."""
        return self._noted(self.estimate(value))

    def estimate(self, value: Value) -> Estimate:
        return self.fact(Solver._find_estimate, value)

    def scope(self, op: Op) -> Scope:
        return scope_at(self, op)

    def operand(self, op: Op, use: Operand) -> Range:
        found = self.unguarded(op, use)
        if found and found.low == found.high:
            return found
        scope, value = self.scope(op), op.operands[use.index]
        width = self._width(use.type, scope)
        if found is None or found.width != width:
            found, self.counters = whole(width), None
        if value and scope.relations and is_defined_above(value, op):
            return self.narrowed(value, found, scope) or found
        return found

    def unguarded(self, op: Op, use: Operand) -> Range | None:
        """That of an operand at its definition, which is quicker to tell. None is any value."""
        value = op.operands[use.index]
        if value is None:
            return None
        if value.op is value.region.owner:
            # Not watching a function's arguments keeps edits of its header cheap.
            if not supplied_by_name(ARGUMENT, value.op):
                return None
            is_usable = value.type is use.type
        else:
            is_usable = value.type is use.type and is_defined_above(value, op)
        if not is_usable:
            self.watch(value)
            return None
        found, counters = self.estimate(value)
        if counters is not NO_COUNTERS:
            self._note(counters)
        return found

    def inside(self, region: Region, value: Value) -> Range:
        scope = scope_in(self, region)
        found = self._at_width(value, scope)
        return self.narrowed(value, found, scope) or found

    def narrowed(self, value: Value, found: Range, scope: Scope) -> Range | None:
        """Under a scope's conditions; None where they cannot hold."""
        counters = self.counters
        left: Range | None = found
        for relation in scope.relations:
            if left and relation.value is value:
                left = _related(left, relation, self._other(relation, found.width, scope))
        self.counters = counters
        return left

    def _other(self, relation: Relation, width: int, scope: Scope) -> Range:
        other = relation.other
        if not isinstance(other, Value):
            return wrapped(other, width)
        found = self._at_width(other, scope) if has_range(other.type) else None
        return found if found and found.width == width else whole(width)

    def _at_width(self, value: Value, scope: Scope) -> Range:
        """An index may come from outside the layout that its user is in."""
        found, width = self.of(value), self._width(value.type, scope)
        return found if found.width == width else whole(width)

    def index(self, op: Op, bounds: Bounds | None) -> Range:
        return wrapped(bounds, self._width(INDEX, self.scope(op)))

    def counter(self, loop: Op, number: int) -> Bounds | None:
        outer, self.counters = self.counters, NO_COUNTERS
        counter = self.counter_of(loop, number)
        # The first trip is known even where the number of trips is not.
        starts = counter is not None and counter.lower.only is not None
        own, self.counters = self.counters or (NO_COUNTERS if starts else self.counters), outer
        self._note(None if own is None else own | {(loop, number)})
        return counter_bounds(counter) if counter else None

    def counter_of(self, loop: Op, number: int) -> Counter | None:
        self.watch(loop)
        counters = supplied(COUNTERS, loop)
        return counters(self, loop, number) if counters else None

    def size(self, op: Op, use: Operand, dimension: int) -> Range:
        giver, size = self.size_source(op, use, dimension)
        if isinstance(size, int):
            return self.index(op, (size, size))
        anything = self.index(op, None)
        anything = anything._replace(low=0)
        if isinstance(size, Operand) and size.type is INDEX:
            given = self.operand(giver, size)
            return (given.width == anything.width and both(given, anything)) or anything
        self.counters = None
        return anything

    def size_source(self, op: Op, use: Operand, dimension: int) -> tuple[Op, int | Operand | None]:
        """The constant, or the operand of the op beside it, that gives a dimension its size."""
        for _ in range(_MOST_INHERITED):
            type_ = use.type
            if isinstance(type_, RankedType) and 0 <= dimension < type_.rank:
                if isinstance(type_, VectorType) and dimension in type_.scalable:
                    break
                if (size := type_.shape[dimension]) is not None:
                    return op, size
            value = self.definition(op, use)
            sizing = supplied(SIZING, value.op) if value and not value.index else None
            if value is None or sizing is None:
                break
            op, found = value.op, sizing(value.op, dimension)
            if not isinstance(found, Inherited):
                return op, found
            use, dimension = found
        return op, None

    def definition(self, op: Op, use: Operand) -> Value | None:
        """The value of an operand, if it is the result of a sound op."""
        value = op.operands[use.index]
        if value is None or value.op is value.region.owner:
            return None
        self.watch(value)
        return value if value.is_result and value.op.sound and bound(op, use) else None

    def _width(self, type_: Type, scope: Scope) -> int:
        if isinstance(type_, IntegerType):
            return type_.width
        declared = scope.index_width
        return declared if declared and 0 < declared <= WIDEST else self.index_width

    def _note(self, counters: frozenset[CounterKey] | None) -> None:
        if counters is None or self.counters is None:
            self.counters = None
        elif counters:
            self.counters |= counters

    def _noted(self, estimate: Estimate) -> Range:
        self._note(estimate.counters)
        return estimate.range

    def _find_estimate(self, value: Value) -> Estimate:
        self.watch(value)
        op = value.op
        scope = self.scope(op) if value.region is op.region else scope_in(self, value.region)
        found = wrapped(self._bounds(value), self._width(value.type, scope))
        return Estimate(found, NO_COUNTERS if found.low == found.high else self.counters or None)

    def _bounds(self, value: Value) -> Bounds | None:
        op = value.op
        if not value.is_result:
            owner = value.region.owner
            if owner is None or not supplied_by_name(ARGUMENT, owner):
                return None
            self.watch(owner)
            is_entry = op is owner or op.prev is None
            rule = supplied(ARGUMENT, owner) if is_entry and op.form.parsed else None
            return rule(self, owner, value) if rule else None
        if (number := written_integer(value)) is not None:
            return number, number
        if rule := supplied(RESULT, op):
            return rule(self, op, value)
        uses = op.form.operands
        kernel = supplied(KERNEL, op)
        predicate = None if kernel else predicate_of(op)
        if not _all_have_ranges(uses):
            return None
        if predicate:
            return kernels.compare(self.operand(op, uses[0]), predicate, self.operand(op, uses[1]))
        if kernel is kernels.select:
            return kernel(
                self.operand(op, uses[0]), self._choice(op, True), self._choice(op, False)
            )
        return kernel(*[self.operand(op, use) for use in uses]) if kernel else None

    def _choice(self, op: Op, truth: bool) -> Range:
        """What a select gives for one truth of its condition, which may well be about that."""
        condition, use = op.form.operands[0], op.form.operands[2 - truth]
        found = self.operand(op, use)
        if found.only is not None or (value := watched(self.watch, op, use)) is None:
            return found
        scope = assuming(self, self.scope(op), holds(watched(self.watch, op, condition), truth))
        return self.narrowed(value, found, scope) or found


class NarrowSolver(Solver):
    """For the ops that must also be right where index has 32 bits."""

    __slots__ = ()
    index_width = 32

    def estimate(self, value: Value) -> Estimate:
        return self.fact(NarrowSolver._find_narrow_estimate, value)

    def _find_narrow_estimate(self, value: Value) -> Estimate:
        """A function of its own, and so a key of its own in the memo."""
        return self._find_estimate(value)


def _related(found: Range, relation: Relation, other: Range) -> Range | None:
    def moved(each: Range, shift: int) -> Range:
        low, high = sorted(end * relation.sign + shift for end in each[:2])
        return wrapped((low, high), each.width)

    kept = kernels.satisfying(moved(found, relation.shift), relation.predicate, other)
    return kept and moved(kept, -relation.shift * relation.sign)


def _all_have_ranges(uses: Iterable[Operand]) -> bool:
    return all(has_range(use.type) for use in uses)
