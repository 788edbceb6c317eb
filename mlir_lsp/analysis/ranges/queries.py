"""What hovers and folds ask about ranges."""

from collections.abc import Hashable
from typing import NamedTuple

from mlir_lsp.analysis.memo import Memo
from mlir_lsp.analysis.ranges.guards import predicate_of
from mlir_lsp.analysis.ranges.model import spell
from mlir_lsp.analysis.ranges.solver import NarrowSolver, Solver, has_range
from mlir_lsp.analysis.values.elementwise import differs_on_narrow_index
from mlir_lsp.analysis.values.model import Constant
from mlir_lsp.ir.types import I1, IntegerType
from mlir_lsp.syntax.tree.ops import Op, Value


class Shown(NamedTuple):
    text: str
    is_unsigned: bool
    """Whether a type without a sign must be read so."""


class Answers:
    """Those of one part."""

    def __init__(self, memo: Memo) -> None:
        self.solver = Solver(memo, lambda _: None)

    def shown(self, value: Value, user: Op | None = None) -> Shown | None:
        """A range that is narrower than its type's: at its definition, or at an op that uses it."""
        if not has_range(value.type):
            return None
        found = self.solver.of(value)
        if user:
            found = self.solver.narrowed(value, found, self.solver.scope(user)) or found
        if found.is_whole:
            return None
        sign = value.type.sign if isinstance(value.type, IntegerType) else ""
        sign = "u" if value.type is I1 else sign
        for is_signed in (sign == "s",) if sign else (True, False):
            low, high = found.read(is_signed)
            if high - low == found.high - found.low:
                return Shown(spell((low, high)), not sign and not is_signed)
        return None

    def comparison(self, op: Op) -> Constant | None:
        """The result of a comparison, if the ranges of its operands decide it."""
        is_scalar = len(op.results) == 1 and op.results[0].type is I1
        return self.solver.fact(_decide, op) if is_scalar and predicate_of(op) else None

    @staticmethod
    def comparison_under(key: Hashable) -> Op | None:
        """The op whose `comparison` the memo keeps under a key."""
        return key[1] if isinstance(key, tuple) and key[0] is _decide else None


def _decide(solver: Solver, op: Op) -> Constant | None:
    truth = solver.of(op.results[0]).only
    if truth is None:
        return None
    found = Constant(I1, (truth & 1,), ("The ranges of its operands decide it.",))
    if NarrowSolver(solver.memo, solver.watch).of(op.results[0]).only != truth:
        return differs_on_narrow_index(op.form, found, "may differ")
    return found
