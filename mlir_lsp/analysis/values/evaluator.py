"""Evaluates values on demand and without recursion, and keeps each op's results."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mlir_lsp.analysis.values.applying import apply_fold, fold_of, is_well_formed, with_index_width
from mlir_lsp.analysis.values.folds import NEEDS, Folded, is_constant_op
from mlir_lsp.analysis.values.model import Constant, Known, NoValue, Shortcut, Variable, View
from mlir_lsp.analysis.values.sizes import sizing_operands, tells_sizes, with_sizes
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType, OpaqueType
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.ops import Op, Value


class Evaluator:
    """That of one part. It follows operands alone; `Interpreter` also runs regions and calls."""

    def __init__(self, decide: Callable[[Op], Constant | None]) -> None:
        """`decide` gives the result of a comparison that ranges decide."""
        self._decide = decide
        self._memos: dict[Op, Sequence[Known | None]] = {}

    def forget(self, op: Op) -> bool:
        """Drop an op's results, as it or one of its operands has changed. False if it had none."""
        return self._memos.pop(op, None) is not None

    def remembers(self, op: Op) -> bool:
        return op in self._memos

    def needs_more_than(self, op: Op, most: int) -> bool:
        """Whether more than so many ops must still be evaluated before this one."""
        pending, seen = [op], {op}
        while pending and len(seen) <= most:
            if (top := pending.pop()) not in self._memos:
                more = {other for other in self._inputs(top) if other not in self._memos} - seen
                pending += more
                seen |= more
        return len(seen) > most

    def evaluate(self, value: Value) -> Known:
        """What is known about a value. At the least, that it is itself."""
        known = self.results_of(value.op) if self._is_computed(value) else ()
        return (known[value.index] if known else None) or Variable(value, value.type)

    def results_of(self, op: Op) -> Sequence[Known | None]:
        """One entry for each result; empty for an op that cannot be evaluated."""
        memos, pending = self._memos, [op]
        while pending:
            top = pending[-1]
            if top in memos:
                pending.pop()
                continue
            inputs = self._inputs(top)
            if waiting := [other for other in inputs if other not in memos]:
                pending += waiting
            else:
                memos[top] = self._results(top, inputs)
        return memos[op]

    def operand_of(self, op: Op, index: int) -> Known | None:
        """What is known about an operand, as the op's fold sees it. None if it is undefined."""
        value = op.operands[index]
        if value is None:
            return None
        known = self.evaluate(value) if self._reads(op, value) else None
        if isinstance(known, NoValue):
            return replace(known, code=None, operand=None, origin=known.origin or value)
        if isinstance(known, Constant):
            return replace(known, notes=()) if known.notes else known
        if known is None or value.type is UNKNOWN_TYPE:
            return Variable(value, op.form.operands[index].type)
        return known

    def is_removable(self, op: Op) -> bool:
        """Whether the op does nothing but give its results, and certainly ends."""
        definition = op.form.definition
        if definition is None or not op.sound:
            return False
        if definition.is_pure and not op.regions:
            return True
        # A load is harmless only where it reads a constant.
        return fold_of(op) is not None and (
            op.form.has_trait("DestinationStyleOpInterface")
            or all(isinstance(known, Constant) for known in self.results_of(op))
        )

    def _is_computed(self, value: Value) -> bool:
        """Whether the item that defines a value may say what it is."""
        return value.is_result

    def _reads(self, op: Op, value: Value) -> bool:
        """Whether `op` looks into the op that defines a value.

        Looking only upward in the text, or at ops that use no values, keeps clear of the cycles
        that graph regions allow, and makes every result independent of the order of evaluation.
        """
        definer = value.op
        if not self._is_computed(value):
            return False
        if not definer.operands and not definer.regions:
            return True
        same_region = definer.region is op.region
        return definer.offset < op.offset if same_region else definer.start < op.start

    def _inputs(self, op: Op) -> Sequence[Op]:
        """The items that must be evaluated before this one is. Those may call for more."""
        if not op.operands:
            return ()
        uses, may_have_value = self._needs(op) if self._has_way(op) else ((), False)
        if may_have_value:
            uses = op.form.operands
        elif tells_sizes(op.form):
            uses = [*uses, *sizing_operands(op.form)]
        values = (op.operands[use.index] for use in uses)
        return [value.op for value in values if value and self._reads(op, value)]

    def _has_way(self, op: Op) -> bool:
        """Whether there is a way to compute the op."""
        return fold_of(op) is not None

    def _needs(self, op: Op) -> tuple[Sequence[Operand], bool]:
        """Whether all that the op needs is known to be constant, and the operands that tell."""
        needs = op.form.catalog.supplied_for(NEEDS, op.form.definition)
        if (uses := needs(op.form) if needs else ()) is None:
            return (), False
        for count, use in enumerate(uses, 1):
            value = op.operands[use.index]
            is_known = value and self._reads(op, value) and value.op in self._memos
            if not is_known or not isinstance(self.operand_of(op, use.index), Constant):
                return uses[:count], False
        return uses, True

    def _operands(self, op: Op, uses: Sequence[Operand]) -> list[Known]:
        return [known for use in uses if (known := self.operand_of(op, use.index))]

    def _results(self, op: Op, inputs: Sequence[Op]) -> Sequence[Known | None]:
        has_way = self._has_way(op)
        if has_way and self._needs(op)[1]:
            return self._computed(op)
        if has_way or (tells_sizes(op.form) and is_well_formed(op)):
            return self._completed(op, [None] * len(op.form.result_types), None)
        return ()

    def _computed(self, op: Op) -> Sequence[Known | None]:
        form, fold = with_index_width(op.form, op), fold_of(op)
        assert fold
        values, operands = [*filter(None, op.operands)], self._operands(op, form.operands)
        found, certain = apply_fold(
            form, fold, operands, lambda n: Variable(values[n], values[n].type)
        )
        is_open = not any(found) or (isinstance(found[0], Constant) and found[0].doubt)
        if is_open and (decided := self._decide(op)) and not (found[0] and decided.doubt):
            found = [decided]
        return self._completed(op, found, certain)

    def _completed(
        self, op: Op, found: Sequence[Folded], operands: Sequence[Known] | None
    ) -> Sequence[Known | None]:
        """`operands` are those that a fold was given, if the op has one."""
        form = op.form
        values: Sequence[Value | None] = op.results or [None] * len(found)
        rows = zip(found, values, form.result_types, strict=True)
        results = [_completed(*row, op, operands) for row in rows]
        if tells_sizes(form):
            given = self._operands(op, sizing_operands(form))
            for number, (known, value) in enumerate(zip(results, values, strict=True)):
                if known and not (isinstance(known, Variable) and known.value is not value):
                    results[number] = with_sizes(known, number, form, given)
        return results


def _completed(
    found: Folded, value: Value | None, type_: Type, op: Op, operands: Sequence[Known] | None
) -> Known | None:
    """A result that does not fold is a variable that remembers how it is made."""
    if isinstance(found, Shortcut):
        form = found.like or op.form
        return Variable(value, type_, form, (found.source,), True) if value else None
    if isinstance(found, Constant | Variable) and found.type is not type_:
        # A dialect's own type, such as `!shape.size`, may hold a plain number.
        is_written = isinstance(type_, DialectType | OpaqueType) and is_constant_op(op.form)
        found = found if is_written else None
    if found is not None and not isinstance(found, View):
        return found
    maker, contents = None if operands is None else op.form, found.contents if found else None
    return Variable(value, type_, maker, operands or (), contents=contents) if value else None
