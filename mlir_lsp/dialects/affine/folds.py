"""What affine maps compute, and the ops that join and split subscripts."""

from collections.abc import Sequence
from math import prod

from mlir_lsp.analysis.values.elementwise import NARROW_INDEX_WIDTH, differs_on_narrow_index
from mlir_lsp.analysis.values.folds import Folded, Folds, maker_of
from mlir_lsp.analysis.values.model import (
    Known,
    UndefinedError,
    Variable,
    first_missing,
    same_value,
)
from mlir_lsp.analysis.values.shaped_ops import index_constant, integer_of
from mlir_lsp.analysis.values.slice_ops import mixed_list
from mlir_lsp.catalog.versions import EVERY_VERSION, since
from mlir_lsp.codes.undefined_behaviour import DIVISION_BY_ZERO
from mlir_lsp.ir.affine import AffineMap, Binary, Dim, Expr, Symbol, combine, leaves, substitute
from mlir_lsp.ir.elements import INDEX_WIDTH
from mlir_lsp.numeric.integers import fits, signed, wrap
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


def _position(leaf: Dim | Symbol, map_: AffineMap) -> int:
    return leaf.position + (map_.dims if isinstance(leaf, Symbol) else 0)


def evaluate(expr: Expr, map_: AffineMap, inputs: dict[int, int], width: int) -> int:
    pending: list[Expr | str] = [expr]
    values: list[int] = []
    while pending:
        part = pending.pop()
        if isinstance(part, Binary):
            pending += (part.operator, part.right, part.left)
        elif isinstance(part, str):
            right, left = values.pop(), values.pop()
            values.append(_apply(part, left, right, width))
        else:
            number = part if isinstance(part, int) else inputs[_position(part, map_)]
            values.append(signed(wrap(number, width), width))
    return values[0]


def _apply(operator: str, left: int, right: int, width: int) -> int:
    result = combine(operator, left, right)
    if not isinstance(result, int):
        if right == 0:
            raise UndefinedError(f"the right side of '{operator}' is zero", DIVISION_BY_ZERO)
        raise UndefinedError(f"the right side of '{operator}' is negative")
    if not fits(result, width, True):
        raise UndefinedError(f"{left} {operator} {right} does not fit {width} bits")
    return result


def _simplified(map_: AffineMap, operands: Sequence[Known]) -> Known | None:
    """What is left of the results, where constants and repeated operands make them one term."""
    terms: list[Expr] = []
    for operand in operands:
        number = integer_of(operand)
        if number is None or not fits(number, NARROW_INDEX_WIDTH, True):
            alike = (at for at, other in enumerate(operands) if same_value(operand, other))
            terms.append(Dim(next(alike, len(terms))))
        else:
            terms.append(number)
    if terms == [*map(Dim, range(len(terms)))]:
        return None
    term, *others = {substitute(each, terms, terms[map_.dims :]) for each in map_.results}
    if others:
        return None
    if isinstance(term, int):
        return index_constant(term) if fits(term, NARROW_INDEX_WIDTH, True) else None
    return operands[term.position] if isinstance(term, Dim) else None


@folds.op("affine.apply affine.min affine.max")
def apply_map(form: Form, operands: Sequence[Known]) -> Folded:
    map_ = form.attributes.get("map")
    if not isinstance(map_, AffineMap) or len(operands) != map_.dims + map_.symbols:
        return None
    if not map_.results or (form.name == "affine.apply" and len(map_.results) > 1):
        return None
    used = {_position(leaf, map_) for result in map_.results for leaf in leaves(result)}
    if len(used) == 1 and all(isinstance(result, Dim | Symbol) for result in map_.results):
        return operands[used.pop()]
    inputs = {at: number for at in used if (number := integer_of(operands[at])) is not None}
    if len(inputs) < len(used):
        return first_missing(operands[at] for at in sorted(used)) or _simplified(map_, operands)
    choose = min if form.name == "affine.min" else max

    def at_width(width: int) -> int:
        return choose(evaluate(result, map_, inputs, width) for result in map_.results)

    try:
        wide = at_width(form.index_width or INDEX_WIDTH)
    except UndefinedError as error:
        return error.outcome
    if form.index_width:
        return index_constant(wide)
    try:
        narrow = at_width(NARROW_INDEX_WIDTH)
    except UndefinedError:
        return differs_on_narrow_index(form, index_constant(wide), "has no value")
    if wrap(wide - narrow, NARROW_INDEX_WIDTH):
        return differs_on_narrow_index(form, index_constant(wide), f"is {narrow}")
    return index_constant(wide)


def _basis(form: Form, operands: Sequence[Known], count: int) -> list[int]:
    """The sizes of all but the outermost of `count` dimensions; empty unless each is positive."""
    dynamic = [operands[use.index] for use in form.group("dynamic_basis")]
    basis = mixed_list(form, "static_basis", dynamic) or []
    if "static_basis" not in form.attributes:  # In LLVM 19 every size is an operand.
        basis = [*map(integer_of, operands[1:])]
    sizes = [size for size in basis[len(basis) - count + 1 :] if size and size > 0]
    return [1, *sizes] if len(sizes) == count - 1 else []


@folds.op("affine.delinearize_index", llvm=EVERY_VERSION)
def delinearize(form: Form, operands: Sequence[Known]) -> Folded | tuple[Folded, ...]:
    count, rest = len(form.result_types), integer_of(operands[0])
    if count == 1:
        return operands[0]
    basis, width = _basis(form, operands, count), form.index_width or INDEX_WIDTH
    if rest is None or not basis or not fits(prod(basis), width, True):
        return first_missing(operands)
    inner: list[int] = []
    for size in basis[:0:-1]:
        rest, position = divmod(rest, size)
        inner.insert(0, position)
    return tuple(map(index_constant, (rest, *inner)))


def _delinearized(form: Form, operands: Sequence[Known], basis: list[int]) -> Known | None:
    """The index that was split by the same basis into just these subscripts."""
    parts = [operands[use.index] for use in form.group("multi_index")]
    first = parts[0]
    if not isinstance(first, Variable) or not first.form or maker_of(first) is not delinearize:
        return None
    values = [part.value if isinstance(part, Variable) else None for part in parts]
    is_same = values == [*first.value.op.results] and basis == _basis(
        first.form, first.operands, len(parts)
    )
    return first.operands[0] if is_same else None


@folds.op("affine.linearize_index", llvm=since(20))
def linearize(form: Form, operands: Sequence[Known]) -> Folded:
    positions = [integer_of(operands[use.index]) for use in form.group("multi_index")]
    if not (basis := _basis(form, operands, len(positions))):
        return None
    if (whole := _delinearized(form, operands, basis)) is not None:
        return whole
    total = 0
    for position, size in zip(positions, basis, strict=True):
        if position is None:
            return first_missing(operands)
        total = total * size + position
    return index_constant(total) if fits(total, form.index_width or INDEX_WIDTH, True) else None
