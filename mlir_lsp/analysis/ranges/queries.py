"""What hovers and folds ask about ranges."""

from mlir_lsp.analysis.ranges.guards import predicate_of
from mlir_lsp.analysis.ranges.model import spell
from mlir_lsp.analysis.ranges.solver import NarrowSolver, Solver, has_range
from mlir_lsp.analysis.values.elementwise import differs_on_narrow_index
from mlir_lsp.analysis.values.model import Constant
from mlir_lsp.ir.types import I1, IntegerType
from mlir_lsp.syntax.tree.ops import Op, Value


def shown_range(solver: Solver, value: Value) -> tuple[str, bool] | None:
    """The text of a range that is narrower than its type's, and whether it reads as signed."""
    if not has_range(value.type) or (found := solver.of(value)).is_whole:
        return None
    sign = value.type.sign if isinstance(value.type, IntegerType) else ""
    readings = (False,) if sign == "u" or value.type is I1 else (True,) if sign else (True, False)
    for is_signed in readings:
        low, high = found.read(is_signed)
        if high - low == found.high - found.low:
            return spell((low, high)), is_signed
    return None


def decided_comparison(solver: Solver, op: Op) -> Constant | None:
    """The result of a comparison that the ranges of its operands decide."""
    if not predicate_of(op) or len(op.results) != 1 or (result := op.results[0]).type is not I1:
        return None
    truth = solver.of(result).only
    if truth is None:
        return None
    found = Constant(I1, (truth & 1,), ("The ranges of its operands decide it.",))
    if NarrowSolver(solver.memo, solver.watch).of(result).only != truth:
        return differs_on_narrow_index(op.form, found, "may differ")
    return found
