"""What affine's maps, loops and conditions do to ranges."""

from collections.abc import Iterator, Sequence
from math import prod

from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.hooks import View, mixed, range_of, watched
from mlir_lsp.analysis.ranges.model import Bounds, Counter, Range, Relation, wrapped
from mlir_lsp.analysis.ranges.table import Ranges
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.affine.map_ranges import Applied, maps_of
from mlir_lsp.dialects.shared.range_rules import yielded
from mlir_lsp.ir import elements
from mlir_lsp.ir.affine import Binary, Expr, IntegerSet
from mlir_lsp.ir.types import INDEX
from mlir_lsp.syntax.tree.ops import Op, Value

ranges = Ranges()

ranges.result("affine.if", EVERY_VERSION)(yielded)


@ranges.result("affine.apply affine.min affine.max", EVERY_VERSION)
def mapped(view: View, op: Op, result: Value) -> Bounds | None:
    map_ = maps_of(op.form)["map"]
    choose = kernels.min_signed if op.name == "affine.min" else kernels.max_signed
    return map_.extremum(view, op, map_.exprs, choose)[:2] if map_ and map_.exprs else None


def _basis(view: View, op: Op) -> list[Range]:
    return [range_of(view, op, each) for each in mixed(op.form, "static_basis", "dynamic_basis")]


@ranges.result("affine.delinearize_index")
def delinearized(view: View, op: Op, result: Value) -> Bounds | None:
    """The outermost size is only advice, so it is not relied on."""
    count, linear = len(op.form.result_types), op.form.operands[0]
    sizes = [each.signed for each in _basis(view, op)]
    sizes = sizes[len(sizes) - count + 1 :]
    if linear.type is not INDEX or len(sizes) != count - 1 or any(low <= 0 for low, _ in sizes):
        return None
    inner = sizes[result.index :]
    stride = view.index(op, (prod(low for low, _ in inner), prod(high for _, high in inner)))
    if stride.signed[0] <= 0 or prod(high for _, high in sizes) >> stride.width - 1:
        return (0, sizes[result.index - 1][1] - 1) if result.index == count - 1 > 0 else None
    quotient = kernels.floor_divide_signed(view.operand(op, linear), stride)
    return (
        kernels.modulo(quotient, sizes[result.index - 1]) if quotient and result.index else quotient
    )


@ranges.result("affine.linearize_index")
def linearized(view: View, op: Op, result: Value) -> Bounds | None:
    if not op.form.operands or any(use.type is not INDEX for use in op.form.operands):
        return None
    indices, sizes = (
        [view.operand(op, use) for use in op.form.group("multi_index")],
        _basis(view, op),
    )
    if not 0 < len(indices) <= len(sizes) + 1:
        return None
    first, *rest = indices
    for size, index in zip(sizes[len(sizes) - len(rest) :], rest, strict=True):
        scaled = wrapped(kernels.multiply(first, size), first.width)
        first = wrapped(kernels.add(scaled, index), first.width)
    return first[:2]


def _counter(
    view: View, op: Op, bounds: Sequence[tuple[Applied | None, slice]], step: int | None
) -> Counter | None:
    (lower, lowers), (upper, uppers) = bounds
    if not (lower and upper and lower.exprs[lowers] and upper.exprs[uppers]) or step is None:
        return None
    return Counter(
        lower.extremum(view, op, lower.exprs[lowers], kernels.max_signed),
        upper.extremum(view, op, upper.exprs[uppers], kernels.min_signed),
        view.index(op, (step, step)),
    )


@ranges.loop("affine.for", EVERY_VERSION)
def counter(view: View, op: Op, number: int) -> Counter | None:
    if number:
        return None
    bounds = [(map_, slice(None)) for map_ in maps_of(op.form).values()]
    return _counter(view, op, bounds, op.form.integer("step"))


@ranges.loop("affine.parallel", EVERY_VERSION)
def parallel_counter(view: View, op: Op, number: int) -> Counter | None:
    steps, bounds = op.form.integers("steps") or (), []
    for name, map_ in maps_of(op.form).items():
        groups = elements.integers(op.form.attributes[name.replace("Map", "Groups")])
        if groups is None or not number < len(groups) == len(steps):
            return None
        bounds.append((map_, slice(sum(groups[:number]), sum(groups[: number + 1]))))
    return _counter(view, op, bounds, steps[number])


@ranges.guard("affine.if", EVERY_VERSION)
def constraints(view: View, op: Op, number: int) -> Iterator[Relation]:
    """Those that bound one value by a constant. Of several, any one may fail in the `else`."""
    condition, set_ = op.form.attributes.get("condition"), maps_of(op.form)["condition"]
    if not isinstance(condition, IntegerSet) or set_ is None or (number and len(set_.exprs) > 1):
        return
    for expr, is_equality in condition.constraints:
        term, shift = _split(expr, "+", 0)
        term, sign = _split(term, "*", 1)
        if isinstance(term, int | Binary) or abs(sign) != 1:
            continue
        predicate = "eq" if is_equality else "sge"
        if value := watched(view.watch, op, set_.input(term)):
            predicate = kernels.opposite(predicate) if number else predicate
            yield Relation(value, predicate, (0, 0), sign, shift)


def _split(expr: Expr, operator: str, neutral: int) -> tuple[Expr, int]:
    if isinstance(expr, Binary) and expr.operator == operator and isinstance(expr.right, int):
        return expr.left, expr.right
    return expr, neutral
