"""Changing a result's type, and with it the uses, returns and signatures that pass it along."""

from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.plan import own_findings
from mlir_lsp.analysis.remedies import Retype
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import FunctionType, element_of
from mlir_lsp.rewrite.actions import Action, Actions
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.rewrite.respelling import respelling
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.verify.signatures import signature_of

actions = Actions()

_MOST_STEPS = 50


@actions.fix(Retype)
def change_result_type(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    remedy = finding.remedy
    assert isinstance(remedy, Retype)
    op, (span, wanted) = finding.op or op, remedy

    def edits(spans: dict[Op, list[Span]]) -> list[TextEdit]:
        places = (holder.locate(span) for holder, some in spans.items() for span in some)
        return sorted(TextEdit(*place, wanted.exact_text) for place in places)

    def carried() -> list[TextEdit]:
        values = [value for value in op.results if op.form.result_span(value.index) == span]
        others = _Carrier(document, values[0].type, wanted).carry(values) if values else {}
        return edits(others | {op: [span]})

    title = f"Change the result type to '{wanted}'"
    yield Action(title, carried, otherwise=[lambda: edits({op: [span]})])


class _Carrier:
    def __init__(self, document: Document, old: Type, new: Type) -> None:
        self._document, self._old, self._new = document, old, new
        self._changed: set[Value] = set()
        self._results: dict[Op, set[int]] = {}
        """Which results of each op must change: for a function, those of its signature."""
        self._spans: dict[Op, list[Span]] = {}
        self._pending: set[Op] = set()

    def carry(self, values: Sequence[Value]) -> dict[Op, list[Span]]:
        """Where the new type must be written, as far as it can be carried."""
        self._change(values)
        for _ in range(_MOST_STEPS):
            if not self._pending:
                break
            op = min(self._pending, key=lambda each: each.start)
            self._pending.remove(op)
            if op.form.parsed and (declared := signature_of(op.form)):
                self._function(op, declared)
            elif op.form.parsed:
                self._op(op)
        return self._spans

    def _change(self, values: Sequence[Value]) -> None:
        for value in set(values) - self._changed:
            self._changed.add(value)
            self._pending.update(value.users[:_MOST_STEPS])

    def _require(self, op: Op, indices: set[int]) -> None:
        if not indices <= self._results.setdefault(op, set()):
            self._results[op] |= indices
            self._pending.add(op)

    def _with_new(self, types: Sequence[Type], indices: set[int]) -> list[Type]:
        return [self._new if index in indices else type_ for index, type_ in enumerate(types)]

    def _op(self, op: Op) -> None:
        form = op.form
        uses = {index for index, value in enumerate(op.operands) if value in self._changed}
        choices = [self._results.get(op, set())]
        # With another element type, an op that follows along would compute something else.
        if element_of(self._old) is element_of(self._new):
            choices.append({n for n, type_ in enumerate(form.result_types) if type_ is self._old})
        for results in choices:
            if spans := self._respelt(op, uses, results):
                self._spans[op] = spans
                self._change([value for value in op.results if value.index in results])
                if uses and (receiver := _receiver(op)):
                    self._require(receiver, uses)
                return

    def _respelt(self, op: Op, uses: set[int], results: set[int]) -> list[Span] | None:
        form = op.form
        wanted = (
            self._with_new(form.operand_types, uses),
            self._with_new(form.result_types, results),
        )

        def fits(trial: Form) -> bool:
            return (trial.operand_types, [*trial.result_types]) == wanted and not own_findings(
                trial
            )

        return respelling(op, self._old, self._new, fits)

    def _function(self, op: Op, declared: FunctionType) -> None:
        indices = self._results.get(op, set())
        wanted = FunctionType(declared.inputs, tuple(self._with_new(declared.results, indices)))
        if spans := respelling(op, self._old, self._new, lambda f: signature_of(f) is wanted):
            self._spans[op] = spans
            watchers = self._document.part_at(op.start).checker.watchers
            for user in watchers.table.get(("symbol", op.form.symbol), ()):
                is_call = user.form.has_trait("CallOpInterface")
                if is_call and tuple(user.form.result_types) == declared.results:
                    self._require(user, indices)


def _receiver(op: Op) -> Op | None:
    """The function, op or block label to which a terminator hands its operands, one for one."""
    form, receiver = op.form, op.parent
    if form.successors:
        labels = (op.region.labels or {}).get(form.successors[0].label)
        receiver = labels[0] if labels and len(form.successors) == 1 else None
    if receiver is None or not form.has_trait("IsTerminator"):
        return None
    declared = signature_of(receiver.form)
    types = declared.results if declared else receiver.form.result_types
    return receiver if [*types] == form.operand_types else None
