"""What holds in a block: the conditions under which it runs, and the width of index there."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, cast

from mlir_lsp.analysis.names.dominance import flow_of, immediate_dominators
from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.hooks import (
    COMPARISON,
    GUARD,
    KERNEL,
    View,
    supplied,
    supplied_by_name,
    watched,
)
from mlir_lsp.analysis.ranges.model import Relation
from mlir_lsp.analysis.ranges.reading import Reader
from mlir_lsp.analysis.values.index_width import declared_by
from mlir_lsp.ir.attributes import IntegerAttr
from mlir_lsp.ir.types import I1
from mlir_lsp.syntax.tree.ops import Op, Region, Value

MOST_RELATIONS = 32
"""Of more than these, the outermost are forgotten."""


class Scope(NamedTuple):
    relations: tuple[Relation, ...] = ()
    guards: tuple[Op, ...] = ()
    """The conditionals and branches that they come from."""
    index_width: int | None = None
    """Where a data layout declares it."""
    is_doubtful: bool = False
    """Whether the block is never reached, or only past conditions that are not understood."""


def holds(condition: Value | None, truth: bool) -> list[Relation]:
    """That an `i1` is true, or false."""
    return [Relation(condition, "eq", (truth, truth))] if condition else []


def scope_at(reader: Reader, op: Op) -> Scope:
    region = op.region
    return scope_in(reader, region, flow_of(region).block_of(op) if region.branching else 0)


def scope_in(reader: Reader, region: Region, block: int = 0) -> Scope:
    return reader.fact(_find_scope, (region, block))


def _find_scope(reader: Reader, place: tuple[Region, int]) -> Scope:
    region, block = place
    reader.watch(("flow", region))
    if block:
        return _later_block(reader, region, block)
    owner = region.owner
    if owner is None:
        return Scope()
    scope, form = scope_at(reader, owner), owner.form
    if form.attributes and (width := declared_by(form)) is not None:
        scope = scope._replace(index_width=width)
    if supplied_by_name(GUARD, owner):
        scope = _guarded(reader, scope, owner, owner.regions.index(region))
    return scope


def _later_block(reader: Reader, region: Region, block: int) -> Scope:
    dominators, entries = reader.fact(_find_entries, region)
    above = dominators.get(block, block)
    if above >= block:
        return scope_in(reader, region)._replace(is_doubtful=True)
    scope, flow = scope_in(reader, region, above), flow_of(region)
    if entries[block] != 1 or len(flow.edges[above]) == 1:
        return scope
    branch = flow.later_labels[above].prev
    assert branch is not None
    reader.watch(branch)
    if not supplied(GUARD, branch) or len(branch.form.successors) != len(flow.edges[above]):
        return scope._replace(is_doubtful=True)
    return _guarded(reader, scope, branch, flow.edges[above].index(block))


def _find_entries(reader: Reader, region: Region) -> tuple[dict[int, int], list[int]]:
    """Each block's immediate dominator, and how many edges enter it from before its first run."""
    reader.watch(("flow", region))
    flow = flow_of(region)
    dominators, entries = immediate_dominators(flow.edges), [0] * len(flow.edges)
    for source in dominators:
        for target in flow.edges[source]:
            entries[target] += not flow.dominates(target, source)
    return dominators, entries


def _guarded(reader: Reader, scope: Scope, op: Op, number: int) -> Scope:
    reader.watch(op)
    guard = supplied(GUARD, op)
    if guard is None:
        return scope
    inner = assuming(reader, scope, guard(cast(View, reader), op, number))
    return inner._replace(guards=(*scope.guards, op)[-MOST_RELATIONS:])


def assuming(reader: Reader, scope: Scope, relations: Iterable[Relation]) -> Scope:
    found = islice(_implied(reader, relations), MOST_RELATIONS)
    return scope._replace(relations=(*scope.relations, *found)[-MOST_RELATIONS:])


def _implied(reader: Reader, relations: Iterable[Relation]) -> Iterator[Relation]:
    """Each relation, and what follows from it for the values that a condition is made of."""
    pending = list(relations)
    while pending:
        yield (relation := pending.pop())
        value, predicate, other = relation[:3]
        reader.watch(value)
        is_truth = value.type is I1 and predicate == "eq" and other in ((0, 0), (1, 1))
        if is_truth and value.is_result and len(value.op.form.operands) == 2:
            pending += _parts(reader, value.op, other == (1, 1))


def _parts(reader: Reader, op: Op, truth: bool) -> list[Relation]:
    left, right = (watched(reader.watch, op, use) for use in op.form.operands)
    if left is None or right is None:
        return []
    if predicate := predicate_of(op):
        predicate = predicate if truth else kernels.opposite(predicate)
        return [
            Relation(left, predicate, right),
            Relation(right, kernels.mirrored(predicate), left),
        ]
    kernel = supplied(KERNEL, op)
    if kernel is (kernels.bitwise_and if truth else kernels.bitwise_or):
        return holds(left, truth) + holds(right, truth)
    if kernel is kernels.bitwise_xor:
        for condition, flip in ((left, right), (right, left)):
            if (bit := written_integer(flip)) is not None:
                return holds(condition, truth != bool(bit))
    return []


def predicate_of(op: Op) -> str | None:
    """None for an op that is no comparison of integers."""
    attribute = supplied(COMPARISON, op)
    return op.form.keyword(attribute) if attribute else None


def written_integer(value: Value) -> int | None:
    """The number in the constant op that defines a value."""
    op = value.op
    found = op.form.attributes.get("value")
    is_constant = value.is_result and op.sound and op.form.has_trait("ConstantLike")
    if not is_constant or not isinstance(found, IntegerAttr):
        return None
    # The llvm dialect lets a constant have another type than its result, and extends its sign.
    return found.value if found.type is value.type or found.value >= 0 else None
