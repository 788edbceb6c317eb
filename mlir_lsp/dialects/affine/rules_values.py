"""Affine ops that verify, but have no defined result: by a subscript, a divisor or a step."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.ranges.hooks import mixed
from mlir_lsp.analysis.ranges.model import Bounds, Range
from mlir_lsp.analysis.ranges.solver import Solver
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.undefined_behaviour import (
    DIVISION_BY_ZERO,
    NEGATIVE_DIVISOR,
    NON_POSITIVE_STEP,
    SUBSCRIPT_OUT_OF_BOUNDS,
)
from mlir_lsp.dialects.affine.map_ranges import Applied, maps_of
from mlir_lsp.dialects.shared import bounds, buffers
from mlir_lsp.dialects.shared.certain_faults import if_certain
from mlir_lsp.ir.affine import AffineMap, Binary, Expr, IntegerSet, leaves
from mlir_lsp.ir.types import INDEX, RankedType, VectorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()

_ACCESSES = "affine.load affine.store affine.vector_load affine.vector_store"
_WITH_MAPS = f"{_ACCESSES} affine.apply affine.min affine.max affine.for affine.parallel affine.if"

buffers.mark(rules, buffers.TOUCHES, f"{_ACCESSES} affine.dma_start affine.dma_wait")
rules.add(buffers.CARRIES, "affine.for", "inits", EVERY_VERSION)


def _doubtful_divisions(exprs: Sequence[Expr]) -> Iterator[Binary]:
    pending = list(exprs)
    while pending:
        if isinstance(part := pending.pop(), Binary):
            if part.operator not in "+*" and not (isinstance(part.right, int) and part.right > 0):
                yield part
            pending += (part.left, part.right)


def _may_divide_wrongly(form: Form) -> bool:
    exprs: list[Expr] = []
    for found in form.attributes.values():
        if isinstance(found, AffineMap):
            exprs += found.results
        elif isinstance(found, IntegerSet):
            exprs += [expr for expr, _ in found.constraints]
    return any(_doubtful_divisions(exprs))


def _check_divisor(
    op: Op,
    ctx: Context,
    what: str,
    divisor: Callable[[Solver], Range],
    span: Span,
    uses: Sequence[Operand],
) -> Findings:
    def zero(view: Solver) -> str | bool:
        low, high = divisor(view).signed
        return f"has no defined result: {what} is zero" if low == high == 0 else low <= 0 <= high

    def negative(view: Solver) -> str | bool:
        low, high = divisor(view).signed
        is_wrong = low < 0 and high <= 0
        return f"has no defined result: {what} is negative" if is_wrong else low < 0

    yield from if_certain(op, ctx, zero, span, uses)
    for found in if_certain(op, ctx, negative, span, uses):
        yield found._replace(code=NEGATIVE_DIVISOR)


@rules.contextual(
    DIVISION_BY_ZERO, on=_WITH_MAPS, when=_may_divide_wrongly, stepwise=True, llvm=EVERY_VERSION
)
def divisors(op: Op, ctx: Context) -> Findings:
    for map_ in filter(None, maps_of(op.form).values()):
        for division in _doubtful_divisions(map_.exprs):
            uses = [map_.input(leaf) for leaf in leaves(division.right)]
            divisor = partial(map_.range, op=op, expr=division.right)
            what, span = f"the right side of '{division.operator}'", op.form.name_span
            yield from _check_divisor(op, ctx, what, divisor, uses[0].span if uses else span, uses)


@rules.contextual(DIVISION_BY_ZERO, on="affine.delinearize_index", stepwise=True)
def basis(op: Op, ctx: Context) -> Findings:
    """Nothing is divided by an outermost size."""
    form = op.form
    entries = mixed(form, "static_basis", "dynamic_basis")
    for use in entries[len(entries) - len(form.result_types) + 1 :]:
        if isinstance(use, Operand) and use.type is INDEX:
            divisor = partial(Solver.operand, op=op, use=use)
            yield from _check_divisor(op, ctx, "a size of its basis", divisor, use.span, [use])


@rules.local(NON_POSITIVE_STEP, on="affine.for affine.parallel", llvm=EVERY_VERSION)
def steps(form: Form) -> Findings:
    for step in form.integers("steps") or [form.integer("step")]:
        if step is not None and step <= 0:
            yield Finding(form.name_span, f"'{form.name}' needs a positive step, but has {step}")
            return


@rules.contextual(SUBSCRIPT_OUT_OF_BOUNDS, on=_ACCESSES, llvm=EVERY_VERSION)
def subscripts(op: Op, ctx: Context) -> list[Finding]:
    form = op.form
    base, map_ = form.operand("memref"), maps_of(form)["map"]
    if map_ is None or not isinstance(base.type, RankedType) or len(map_.exprs) != base.type.rank:
        return []
    lengths = [1] * base.type.rank
    if "vector" in form.name:
        moved = form.result_type if form.result_types else form.operands[0].type
        lengths += bounds.vector_lengths(base, moved.shape) if isinstance(moved, VectorType) else ()
        lengths = lengths[len(lengths) - base.type.rank :]
    for dimension, (expr, length) in enumerate(zip(map_.exprs, lengths, strict=True)):
        if bounds.is_plainly_inside(base, dimension, expr, length):
            continue
        if isinstance(expr, int | Binary):
            found = bounds.check_reach(op, ctx, base, _reach(op, map_, dimension, length))
        else:
            found = bounds.check_subscript(op, ctx, base, dimension, map_.input(expr), length)
        if found:
            return found
    return []


def _reach(op: Op, map_: Applied, dimension: int, length: int) -> bounds.Reach:
    expr = map_.exprs[dimension]

    def ends(view: Solver) -> list[Bounds]:
        return bounds.run_of(map_.range(view, op, expr).signed, length)

    uses = [map_.input(leaf) for leaf in leaves(expr)]
    return bounds.Reach(dimension, ends, uses, op.form.attribute_span("map"))
