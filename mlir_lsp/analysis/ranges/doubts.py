"""Reasons to say nothing of a fault: its op may never run, or only once a check has passed."""

from collections.abc import Iterable, Iterator
from itertools import islice

from mlir_lsp.analysis.names.scopes import encloses
from mlir_lsp.analysis.ranges.counters import never_runs
from mlir_lsp.analysis.ranges.guards import Scope
from mlir_lsp.analysis.ranges.hooks import MAY_STOP, supplied
from mlir_lsp.analysis.ranges.solver import Solver, has_range
from mlir_lsp.analysis.ranges.trips import counters_of
from mlir_lsp.syntax.tree.ops import Op, Value

_MOST_TRACED = 200
_FARTHEST_CHECK = 50


def is_in_doubt(solver: Solver, op: Op, suspects: Iterable[Value | None]) -> bool:
    """`suspects` are the values that the fault is about."""
    scope, blamed = solver.scope(op), set(filter(None, suspects))
    if scope.is_doubtful or _is_impossible(solver, scope):
        return True
    inner = op
    while parent := inner.parent:
        solver.watch(parent)
        if any(map(never_runs, counters_of(solver, parent))):
            return True
        is_foreign = not parent.sound and not inner.region.sealed
        if is_foreign and not all(encloses(inner.region, value.region) for value in blamed):
            return True
        inner = parent
    checked = _sources(solver, [*scope.guards, *_checks_before(solver, op)])
    return not blamed.isdisjoint(islice(checked, _MOST_TRACED))


def _is_impossible(solver: Solver, scope: Scope) -> bool:
    values = {relation.value for relation in scope.relations if has_range(relation.value.type)}
    return any(solver.narrowed(value, solver.of(value), scope) is None for value in values)


def _checks_before(solver: Solver, op: Op) -> Iterator[Op]:
    solver.watch(op.region)
    earlier = op.prev
    for _ in range(_FARTHEST_CHECK):
        if earlier is None:
            return
        if not earlier.regions and supplied(MAY_STOP, earlier):
            yield earlier
        earlier = earlier.prev


def _sources(solver: Solver, ops: list[Op]) -> Iterator[Value]:
    """The values that these ops read, and then what those are computed from."""
    seen: set[Value] = set()
    for op in ops:
        solver.watch(op)
        for value in op.operands:
            if value and value not in seen:
                seen.add(value)
                solver.watch(value)
                yield value
                if value.is_result:
                    ops.append(value.op)
