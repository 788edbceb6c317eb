"""The named ops whose loops are those of a generic, once loops and inputs are reordered."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.newer import may_be_gone
from mlir_lsp.catalog.versions import NEWER
from mlir_lsp.dialects.linalg.bounds import misfit
from mlir_lsp.dialects.linalg.contraction_maps import MATMULS, contraction_fault
from mlir_lsp.dialects.linalg.loops import CONTAINER, RANKED, Loops, shape_of
from mlir_lsp.dialects.linalg.named import NAMED_OPS, NAMED_OPS_IN, NAMES, NamedOp, takes_maps
from mlir_lsp.ir.affine import AffineMap, Binary, Dim, Expr, substitute
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import exact_list

_MOST_INPUTS = max(op.inputs for op in NAMED_OPS.values())
_CONTRACT = "linalg.contract"
_REMOVED = {*NAMES} - {op.name for op in NAMED_OPS.values()}


class Fit(NamedTuple):
    named: NamedOp
    order: tuple[int, ...]
    """The generic's operand for each of the named op's."""
    loops: tuple[int, ...]
    """The generic's loop for each of the named op's."""
    before: str = ""
    """What the op needs before its attributes."""
    attributes: tuple[str, ...] = ()
    after: str = ""
    """What it needs after its operands."""
    changed_maps: int = 0
    maps: tuple[AffineMap, ...] = ()
    """The generic's own, for an op that takes any."""


def candidates(inputs: int, catalog: Catalog) -> list[NamedOp]:
    ops = NAMED_OPS_IN[catalog.version].items()
    fitting = (op for key, op in ops if key == op.name and op.inputs == inputs)
    return [op for op in fitting if not may_be_gone(catalog, op.name)]


def operand_orders(inputs: int) -> list[tuple[int, ...]]:
    return [(*order, inputs) for order in permutations(range(inputs))]


def fits(loops: Loops, types: Sequence[Type], catalog: Catalog) -> list[Fit]:
    """For a generic with one output. The plainest come first, and ops since removed last."""
    found: list[Fit] = []
    named_ops = candidates(len(types) - 1, catalog)
    for order in operand_orders(len(types) - 1) if 0 < len(types) - 1 <= _MOST_INPUTS else ():
        ordered = Loops(tuple(loops.maps[n] for n in order), loops.iterators)
        ordered_types = [types[n] for n in order]
        # LLVM takes loop sizes from the first operand that has them, so order can matter.
        if misfit(ordered.maps, [shape_of(type_) for type_ in ordered_types]):
            continue
        for named in named_ops:
            if named.iterators is None:
                found += _pointwise(Fit(named, order, ()), ordered, ordered_types)
            elif sorted(named.iterators) == sorted(loops.iterators):
                chooses_maps = named.name in MATMULS and takes_maps(catalog.op(named.name))
                found += (_matmul if chooses_maps else _fixed)(named, order, ordered)
        found += _with_any_maps(order, ordered, catalog)
    return sorted(found, key=_plainness)


def _plainness(fit: Fit) -> tuple[object, ...]:
    is_removed = fit.named.name in _REMOVED
    return is_removed, bool(fit.maps), bool(fit.before), fit.order, fit.changed_maps


def _with_any_maps(order: tuple[int, ...], loops: Loops, catalog: Catalog) -> Iterator[Fit]:
    """`linalg.elementwise` and `linalg.contract`, which reduce the loops that the output lacks."""
    maps, ops = loops.maps, NAMED_OPS_IN[catalog.version]
    numbers, kept = tuple(range(len(loops.iterators))), maps[-1].dim_positions or ()
    if not all(map_.is_projected_permutation() for map_ in maps):
        return
    if loops.iterators != "".join("rp"[loop in kept] for loop in numbers):
        return
    if "r" not in loops.iterators:
        for key, named in ops.items():
            if named.name == "linalg.elementwise" and named.inputs == len(maps) - 1:
                kind = f"<{key.partition(' ')[2]}>"
                if catalog.version != NEWER:
                    kind = f"kind=#linalg.elementwise_kind{kind}"
                yield Fit(named, order, numbers, kind, maps=maps)
    elif len(maps) == 3 and catalog.op(_CONTRACT) and not contraction_fault(_CONTRACT, maps):
        yield Fit(ops["linalg.matmul"]._replace(name=_CONTRACT), order, numbers, maps=maps)


def _renumbered(maps: Sequence[AffineMap], loops: Sequence[int]) -> list[AffineMap]:
    dims = [Dim(loops.index(loop)) for loop in range(len(loops))]
    return [AffineMap(m.dims, 0, tuple(substitute(r, dims, ()) for r in m.results)) for m in maps]


def _pointwise(fit: Fit, loops: Loops, types: Sequence[Type]) -> Iterator[Fit]:
    if "r" in loops.iterators or not loops.maps[-1].is_permutation:
        return
    fit = fit._replace(loops=loops.maps[-1].dim_positions or ())
    *inputs, _ = _renumbered(loops.maps, fit.loops)
    if fit.named.name == "linalg.fill":
        if not isinstance(types[0], CONTAINER):
            yield fit
    elif any(m.is_identity and isinstance(t, RANKED) for m, t in zip(inputs, types, strict=False)):
        if all(map_.is_identity or not map_.results for map_ in inputs):
            yield fit
    elif fit.named.name == "linalg.copy" and isinstance(types[0], RANKED):
        yield from _move(fit, inputs[0], *types)


def _move(fit: Fit, map_: AffineMap, source: Type, target: Type) -> Iterator[Fit]:
    """A transpose or a broadcast, whose body is a fill's. Their sizes must be written alike."""
    indices, shape = map_.dim_positions, shape_of(target)
    if indices is None or shape_of(source) != tuple(shape[loop] for loop in indices):
        return
    if map_.is_permutation:
        name, after = "transpose", f"permutation = {[indices.index(n) for n in range(map_.dims)]}"
    elif list(indices) == sorted(set(indices)):
        name, after = "broadcast", f"dimensions = {sorted({*range(map_.dims)} - {*indices})}"
    else:
        return
    yield fit._replace(named=NAMED_OPS["linalg.fill"]._replace(name=f"linalg.{name}"), after=after)


def _matmul(named: NamedOp, order: tuple[int, ...], loops: Loops) -> Iterator[Fit]:
    usual = named.maps()
    for numbers in permutations(range(len(loops.iterators))):
        if "".join(loops.iterators[loop] for loop in numbers) != named.iterators:
            continue
        maps = _renumbered(loops.maps, numbers)
        if {*maps[2].results} == {*usual[2].results} and not contraction_fault(named.name, maps):
            changed = sum(found is not wanted for found, wanted in zip(maps, usual, strict=True))
            before = f"indexing_maps = [{exact_list(maps)}]" if changed else ""
            yield Fit(named, order, numbers, before, changed_maps=changed)


def _coefficients(index: Expr) -> dict[int, int] | None:
    """The factor of each loop, if the index is a sum of such terms."""
    match index:
        case Dim(position):
            return {position: 1}
        case Binary("*", left, int(factor)) if inner := _coefficients(left):
            return {loop: each * factor for loop, each in inner.items()}
        case Binary("+", left, right) if (a := _coefficients(left)) and (b := _coefficients(right)):
            return {loop: a.get(loop, 0) + b.get(loop, 0) for loop in a | b}
    return None


def _fixed(named: NamedOp, order: tuple[int, ...], loops: Loops) -> Iterator[Fit]:
    if [len(each) for each in named.results] != [len(map_.results) for map_ in loops.maps]:
        return
    pairs = [
        pair
        for results, map_ in zip(named.results, loops.maps, strict=True)
        for pair in zip(results, map_.results, strict=True)
    ]
    # Every loop indexes something by itself, and that tells which is which.
    bare = {w: f.position for w, f in pairs if isinstance(w, int) and isinstance(f, Dim)}
    numbers = tuple(bare[loop] for loop in sorted(bare))
    if sorted(numbers) != list(range(len(loops.iterators))):
        return
    if "".join(loops.iterators[loop] for loop in numbers) != named.iterators:
        return
    factors: dict[str, dict[int, int]] = {}
    for wanted, found in pairs:
        actual, expected = _coefficients(found) or {}, {}
        terms: list[list[Any]] = [[wanted]] if isinstance(wanted, int) else wanted
        for loop, *by in terms:
            factor = max(actual.get(numbers[loop], 1), 1) if by else 1
            if by:
                factors.setdefault(by[0], {})[by[1]] = factor
            expected[numbers[loop]] = factor
        if actual != expected:
            return
    attributes = tuple(
        f"{name} = dense<{[each[n] for n in sorted(each)]}> : tensor<{len(each)}xi64>"
        for name, each in sorted(factors.items())
        if set(each.values()) != {1}
    )
    yield Fit(named, order, numbers, attributes=attributes)
