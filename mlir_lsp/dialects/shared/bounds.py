"""Subscripts, slices and dimension numbers that certainly lie outside of what they index."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.ranges.hooks import RESULT, mixed, range_of, supplied, watched
from mlir_lsp.analysis.ranges.model import Bounds
from mlir_lsp.analysis.ranges.solver import Solver
from mlir_lsp.dialects.shared import range_rules
from mlir_lsp.dialects.shared.certain_faults import if_certain, spell_amount
from mlir_lsp.dialects.shared.gpu_memory import checks_its_bounds
from mlir_lsp.ir.types import INDEX, RankedType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.plurals import counted


class Reach(NamedTuple):
    """The indices at which an op touches one dimension of an operand."""

    dimension: int
    ends: Callable[[Solver], Sequence[Bounds]]
    """What the first and the last of them can be; one entry if they are the same."""
    uses: Sequence[Operand]
    """The operands that they follow from."""
    span: Span
    fault: str = "is out of bounds"


def check_reach(op: Op, ctx: Context, base: Operand, reach: Reach) -> list[Finding]:
    def judge(view: Solver) -> str | bool:
        ends = reach.ends(view)
        counters = view.counters
        least, most = view.size(op, base, reach.dimension).signed
        if view.counters is None:
            # No choice of trips narrows this size, so only what is past its highest is certain.
            view.counters, surely_inside = counters, most
        else:
            surely_inside = least
        for low, high in ends:
            if high < 0 or low >= most:
                place = f"index {spell_amount((low, high))} of dimension {reach.dimension}"
                limit = f", where '{base.type}' has {'at most ' * (least < most)}{most}"
                return f"{reach.fault}: it reaches {place}{limit * (low >= 0)}"
        return any(low < 0 or high >= surely_inside for low, high in ends)

    if checks_its_bounds(base.type):
        return []
    return if_certain(op, ctx, judge, reach.span, [*reach.uses, base])


def is_plainly_inside(
    base: Operand, dimension: int, first: object, count: object, stride: object = 1
) -> bool:
    """Whether written numbers settle it, as they do for most dimensions. That needs no ranges."""
    if not (isinstance(first, int) and isinstance(count, int) and isinstance(stride, int)):
        return False
    shape = base.type.shape if isinstance(base.type, RankedType) else ()
    size = shape[dimension] if dimension < len(shape) else None
    return size is not None and 0 <= first <= first + (count - 1) * stride < size


def from_subscript(op: Op, dimension: int, use: Operand, length: int = 1) -> Reach:
    def ends(view: Solver) -> list[Bounds]:
        return run_of(view.operand(op, use).signed, length)

    return Reach(dimension, ends, [use], use.span)


def run_of(start: Bounds, length: int) -> list[Bounds]:
    return [start] if length == 1 else [start, (start[0] + length - 1, start[1] + length - 1)]


def check_subscript(
    op: Op, ctx: Context, base: Operand, dimension: int, use: Operand, length: int = 1
) -> list[Finding]:
    """`length` elements are touched, from the subscript on."""
    assert isinstance(base.type, RankedType)
    size = base.type.shape[dimension]
    if size is None and (found := _check_size_as_subscript(op, ctx, base, dimension, use)):
        return found
    # A guard on the subscript would silence the warning, so guards need no look here.
    known = ctx.ranges.unguarded(op, use)
    if known is None or (size is not None and known.low >= 0 and known.high + length <= size):
        return []
    return check_reach(op, ctx, base, from_subscript(op, dimension, use, length))


def check_subscripts(
    op: Op, ctx: Context, base: Operand, uses: Sequence[Operand], lengths: Sequence[int] = ()
) -> list[Finding]:
    """`lengths` are those of the innermost dimensions."""
    if not isinstance(base.type, RankedType) or len(uses) != base.type.rank:
        return []
    for dimension, use in enumerate(uses):
        length = (
            lengths[dimension - len(uses)]
            if lengths and len(lengths) + dimension >= len(uses)
            else 1
        )
        if use.type is INDEX and (found := check_subscript(op, ctx, base, dimension, use, length)):
            return found
    return []


def check_indices(op: Op, ctx: Context) -> list[Finding]:
    """The rule for an op whose `indices` follow what they index."""
    uses = op.form.group("indices")
    return check_subscripts(op, ctx, op.form.operands[uses[0].index - 1], uses) if uses else []


def vector_lengths(base: Operand, shape: Sequence[int]) -> Sequence[int]:
    """How far a vector's load or store reaches. One row of a buffer may run on into the next."""
    type_ = base.type
    if not isinstance(type_, RankedType) or isinstance(type_.element, RankedType):
        return ()
    return shape if type_.rank == 1 or len(shape) > 1 else ()


def _check_size_as_subscript(
    op: Op, ctx: Context, base: Operand, dimension: int, use: Operand
) -> list[Finding]:
    """Whatever a size is, it is one past the last subscript."""
    view = ctx.ranges
    giver, size = view.size_source(op, base, dimension)
    is_size = (
        isinstance(size, Operand)
        and giver.operands[size.index] is op.operands[use.index]
        and watched(view.watch, giver, size) is not None
    )
    result = view.definition(op, use)
    if result and supplied(RESULT, result.op) is range_rules.dimension:
        source, number = result.op.form.operands
        is_of_base = result.op.operands[source.index] is op.operands[base.index] is not None
        is_size = is_size or (is_of_base and view.operand(result.op, number).only == dimension)
    if not is_size or checks_its_bounds(base.type):
        return []
    reason = f"is out of bounds: the subscript is the size of dimension {dimension}"
    return if_certain(op, ctx, lambda _: reason, use.span, [use, base])


def has_dynamic_slice(form: Form) -> bool:
    """The verifier sees the others, since LLVM 21."""
    is_dynamic = form.group("offsets") or form.group("sizes") or form.group("strides")
    return bool(is_dynamic) or form.catalog.version < 21


def check_slice_bounds(op: Op, ctx: Context) -> list[Finding]:
    form = op.form
    base = form.optional_operand("dest") or form.operands[0]
    lists = [mixed(form, f"static_{name}", name) for name in ("offsets", "sizes", "strides")]
    for dimension, entries in enumerate(zip(*lists, strict=False)):
        if is_plainly_inside(base, dimension, *entries):
            continue
        if found := check_reach(op, ctx, base, _slice_reach(op, dimension, entries)):
            return found
    return []


def _slice_reach(op: Op, dimension: int, entries: Sequence[int | Operand]) -> Reach:
    def ends(view: Solver) -> list[Bounds]:
        offset, size, stride = (range_of(view, op, entry).signed for entry in entries)
        if size[1] <= 0:
            return []
        # An empty slice touches nothing, so where it may be one, nothing is certain.
        if size[0] <= 0:
            return [(min(offset[0], -1), max(offset[1] + (size[1] - 1) * max(stride[1], 0), 0))]
        steps = [(count - 1) * step for count in size for step in stride]
        return [offset, (offset[0] + min(steps), offset[1] + max(steps))]

    uses = [entry for entry in entries if isinstance(entry, Operand)]
    return Reach(dimension, ends, uses, uses[0].span if uses else op.form.name_span)


def check_dimension_number(op: Op, ctx: Context) -> list[Finding]:
    """The rule for a `dim`."""
    source, number = op.form.operands
    type_ = source.type

    def judge(view: Solver) -> str | bool:
        low, high = view.operand(op, number).signed
        rank = type_.rank if isinstance(type_, RankedType) else None
        if high < 0 or (rank is not None and low >= rank):
            has = "" if rank is None else f", but '{type_}' has {counted(rank, 'dimension')}"
            return f"asks for dimension {spell_amount((low, high))}{has}"
        return low < 0 or (rank is not None and high >= rank)

    return if_certain(op, ctx, judge, number.span, [number, source])
