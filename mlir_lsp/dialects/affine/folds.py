"""What `affine.apply`, `affine.min` and `affine.max` compute."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.elementwise import NARROW_INDEX_WIDTH, differs_on_narrow_index
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known, UndefinedError, first_missing
from mlir_lsp.analysis.values.shaped_ops import index_constant, integer_of
from mlir_lsp.codes.undefined_behaviour import DIVISION_BY_ZERO
from mlir_lsp.ir.affine import AffineMap, Binary, Dim, Expr, Symbol, combine, leaves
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
        return first_missing(operands[at] for at in sorted(used))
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
