"""How affine loops and conditionals run, and what an affine load of a constant gives."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.folds import Folded
from mlir_lsp.analysis.values.held import Held, certain_integer
from mlir_lsp.analysis.values.index_width import declared_around
from mlir_lsp.analysis.values.machine import Machine, Results
from mlir_lsp.analysis.values.model import Known, UndefinedError
from mlir_lsp.analysis.values.runs import Runs, count_trips
from mlir_lsp.analysis.values.shaped_ops import index_constant, integer_of, load
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.affine.folds import evaluate
from mlir_lsp.ir.affine import AffineMap, IntegerSet
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.elements import INDEX_WIDTH
from mlir_lsp.numeric.integers import fits
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

folds = Runs()

_YIELD = "affine.yield"


def _results(map_: Attribute | None, inputs: Sequence[int | None], width: int) -> list[int]:
    """Empty unless each has a value."""
    if not isinstance(map_, AffineMap) or len(inputs) != map_.dims + map_.symbols:
        return []
    known = {at: number for at, number in enumerate(inputs) if number is not None}
    try:
        return [evaluate(result, map_, known, width) for result in map_.results]
    except (KeyError, UndefinedError):
        return []


def _width_at(op: Op) -> int:
    return max(min(declared_around(op) or INDEX_WIDTH, INDEX_WIDTH), 1)


folds.needs(
    "affine.for",
    lambda form: [*form.group("lowerBoundOperands"), *form.group("upperBoundOperands")],
    llvm=EVERY_VERSION,
)


@folds.run("affine.for", llvm=EVERY_VERSION)
def count(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
    form, width, step = op.form, _width_at(op), op.form.integer("step") or 0
    lows, highs = (
        _results(
            form.attributes.get(f"{bound}BoundMap"),
            [certain_integer(operands[use.index]) for use in form.group(f"{bound}BoundOperands")],
            width,
        )
        for bound in ("lower", "upper")
    )
    if not lows or not highs or step <= 0 or not fits(min(highs) + step, width, True):
        return None
    carried = [operands[use.index] for use in form.group("inits")]
    counters = range(max(lows), min(highs), step)
    return count_trips(machine, op.regions[0], counters, index_constant, carried, _YIELD)


@folds.run("affine.if", llvm=EVERY_VERSION)
def choose(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
    condition = op.form.attributes.get("condition")
    if not isinstance(condition, IntegerSet):
        return None
    inputs, width, truths = [*map(certain_integer, operands)], _width_at(op), set[bool | None]()
    for expr, is_equality in condition.constraints:
        found = _results(AffineMap(condition.dims, condition.symbols, (expr,)), inputs, width)
        truths.add((found[0] == 0 if is_equality else found[0] >= 0) if found else None)
    if None in truths and False not in truths:
        return machine.one_of(op.regions, _YIELD)
    return machine.region(op.regions[False in truths], (), _YIELD)


@folds.pick("affine.load", llvm=EVERY_VERSION)
def load_constant(form: Form, operands: Sequence[Known]) -> Folded:
    inputs = [*map(integer_of, operands[1:])]
    position = _results(form.attributes.get("map"), inputs, form.index_width or INDEX_WIDTH)
    return load(operands[0], position, form.result_type)
