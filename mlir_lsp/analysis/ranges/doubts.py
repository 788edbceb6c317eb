"""Reasons to say nothing of a fault: its op may never run, or only once a check has passed."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice

from mlir_lsp.analysis.names.scopes import encloses
from mlir_lsp.analysis.ranges.counters import never_runs
from mlir_lsp.analysis.ranges.guards import Scope
from mlir_lsp.analysis.ranges.hooks import MAY_STOP, supplied
from mlir_lsp.analysis.ranges.solver import Solver, has_range
from mlir_lsp.analysis.ranges.trips import counters_of
from mlir_lsp.syntax.tree.ops import Op, Region, Value, by_offset

_MOST_TRACED = 200
_MOST_CHECKS = 50


def is_in_doubt(solver: Solver, op: Op, suspects: Iterable[Value | None]) -> bool:
    """`suspects` are the values that the fault is about."""
    scope, blamed = solver.scope(op), set(filter(None, suspects))
    if scope.is_doubtful or _is_impossible(solver, scope):
        return True
    inner = op
    while parent := inner.parent:
        if not inner.region.sealed:
            solver.watch(parent)
            is_foreign = not all(encloses(inner.region, value.region) for value in blamed)
            if any(map(never_runs, counters_of(solver, parent))) or (
                is_foreign and not parent.sound
            ):
                return True
        inner = parent
    checked = _sources(solver, [*scope.guards, *_checks_before(solver, op)])
    return not blamed.isdisjoint(islice(checked, _MOST_TRACED))


def _is_impossible(solver: Solver, scope: Scope) -> bool:
    values = {relation.value for relation in scope.relations if has_range(relation.value.type)}
    return any(solver.narrowed(value, solver.of(value), scope) is None for value in values)


def _checks_before(solver: Solver, op: Op) -> list[Op]:
    """The nearest assertions above the op in its region."""
    checks = solver.fact(_find_checks, op.region)
    end = bisect_left(checks, op.offset, key=by_offset)
    return checks[max(end - _MOST_CHECKS, 0) : end][::-1]


def _find_checks(solver: Solver, region: Region) -> list[Op]:
    solver.watch(("checks", region))
    solver.watch(("flow", region))
    return list(filter(is_check, region))


def is_check(op: Op) -> bool:
    return not op.regions and bool(supplied(MAY_STOP, op))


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
