"""Evaluates values on demand and without recursion, and keeps each op's results."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from mlir_lsp.analysis.values.folds import ASSUMED_BODY, Fold, Folded, fold_for
from mlir_lsp.analysis.values.index_width import index_width_of, narrowed
from mlir_lsp.analysis.values.model import Constant, Known, NoValue, Shortcut, Variable
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import INDEX_WIDTH
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.tree.ops import Op, Value


class Evaluator:
    """That of one part."""

    def __init__(self, decide: Callable[[Op], Constant | None]) -> None:
        """`decide` gives the result of a comparison that ranges decide."""
        self._decide = decide
        self._memos: dict[Op, Sequence[Known | None]] = {}

    def forget(self, op: Op) -> bool:
        """Drop an op's results, as it or one of its operands has changed. False if it had none."""
        return self._memos.pop(op, None) is not None

    def evaluate(self, value: Value) -> Known:
        """What is known about a value. At the least, that it is itself."""
        known = self.results_of(value.op) if value.is_result else ()
        return (known[value.index] if known else None) or Variable(value, value.type)

    def results_of(self, op: Op) -> Sequence[Known | None]:
        """One entry for each result; empty for an op that cannot be evaluated."""
        memos, pending = self._memos, [op]
        while pending:
            top = pending[-1]
            if top in memos:
                pending.pop()
            elif (fold := _fold_of(top)) is None:
                memos[top] = ()
            elif waiting := [
                v.op for v in top.operands if v and v.op not in memos and _reads(top, v)
            ]:
                pending += waiting
            else:
                memos[top] = self._results(top, fold)
        return memos[op]

    def operand_of(self, op: Op, index: int) -> Known | None:
        """What is known about an operand, as the op's fold sees it. None if it is undefined."""
        value = op.operands[index]
        if value is None:
            return None
        known = self.evaluate(value) if _reads(op, value) else None
        if isinstance(known, NoValue):
            return replace(known, code=None, operand=None, origin=known.origin or value)
        if isinstance(known, Constant):
            return replace(known, notes=()) if known.notes else known
        if known is None or value.type is UNKNOWN_TYPE:
            return Variable(value, op.form.operands[index].type)
        return known

    def _results(self, op: Op, fold: Fold) -> tuple[Known | None, ...]:
        operands = [known for n in range(len(op.operands)) if (known := self.operand_of(op, n))]
        doubts = [known.doubt if isinstance(known, Constant) else "" for known in operands]
        # What holds without the doubtful constants is certain.
        certain = [
            Variable(value, value.type) if doubt and value else known
            for known, doubt, value in zip(operands, doubts, op.operands, strict=True)
        ]
        found = _run(op, fold, certain)
        if not any(found) and (decided := self._decide(op)):
            found = [decided]
        if (doubt := max(doubts, default="")) and not any(found):
            doubtful = _run(op, fold, operands)
            found = [replace(c, doubt=doubt) if isinstance(c, Constant) else None for c in doubtful]
        values: Sequence[Value | None] = op.results or [None] * len(found)
        return tuple(
            _completed(*each, op, certain)
            for each in zip(found, values, op.form.result_types, strict=True)
        )


def _reads(op: Op, value: Value) -> bool:
    """Whether `op` looks into the op that defines an operand.

    Looking only upward in the text, or at ops with no operands, keeps clear of the cycles that
    graph regions allow, and makes every result independent of the order of evaluation.
    """
    definer = value.op
    if not value.is_result:
        return False
    if not definer.operands:
        return True
    return definer.offset < op.offset if definer.region is op.region else definer.start < op.start


def _fold_of(op: Op) -> Fold | None:
    form = op.form
    fold = fold_for(form) if form.result_types else None
    if fold is None or not op.sound or len(op.results) not in (0, len(form.result_types)):
        return None
    for use, value in zip(form.operands, op.operands, strict=True):
        if value is None or value.type not in (use.type, UNKNOWN_TYPE):
            return None
    if any(region.offset is not None for region in form.regions):
        is_assumed = form.catalog.supplied_for(ASSUMED_BODY, form.definition)
        return fold if is_assumed and is_assumed(op) else None
    return fold


def _run(op: Op, fold: Fold, operands: Sequence[Known]) -> Sequence[Folded]:
    form, width = op.form, index_width_of(op)
    if width is not None:
        if not 0 < width <= INDEX_WIDTH:
            return [None] * len(form.result_types)
        form = copy(form)
        form.index_width = width
    found = fold(form, operands)
    results = found if isinstance(found, tuple) else [found] * len(form.result_types)
    return [narrowed(each, width) for each in results] if width else results


def _completed(
    found: Folded, value: Value | None, type_: Type, op: Op, operands: Sequence[Known]
) -> Known | None:
    """A result that does not fold is a variable that remembers how it is made."""
    if isinstance(found, Shortcut):
        return Variable(value, type_, op.form, (found.source,), True) if value else None
    if found is None or (isinstance(found, Constant | Variable) and found.type is not type_):
        return Variable(value, type_, op.form, operands) if value else None
    return found
