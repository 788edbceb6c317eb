"""Guessing how long the gate will take over some edits."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate, chain, pairwise

from mlir_lsp.analysis.document import Document
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.form import LABEL
from mlir_lsp.syntax.tree.ops import Op, Value

NEAR = 400
"""Edits with no more text than this between them are read together."""
SHORT_TEXT = 20_000
_FEW_EDITS = 24
_FEW_CHECKS = 150
_CHECKS_PER_BLOCK, _CHECKS_PER_USE = 0.25, 0.005
"""What it costs to pass over one, beside checking an op again."""


def is_quick(document: Document, edits: Sequence[TextEdit]) -> bool:
    """Whether trying these edits is quick enough to do whenever the cursor moves."""
    if len(document.store) < SHORT_TEXT:
        return True
    if len(edits) > _FEW_EDITS or reach(edits) >= SHORT_TEXT:
        return False
    ops = filter(None, {document.op_at(edit.start) for edit in edits})
    costs = (cost for op in ops for cost in _consequences(document, op))
    return all(total <= _FEW_CHECKS for total in accumulate(costs))


def reach(edits: Sequence[TextEdit]) -> int:
    """About how much text must be read again."""
    gaps = (min(later.start - edit.end, NEAR) for edit, later in pairwise(edits))
    return sum(gaps) + sum(max(edit.end - edit.start, len(edit.text)) for edit in edits)


def _consequences(document: Document, op: Op) -> Iterator[float]:
    """Lazily, the cost of each thing that depends on an op, in ops checked."""
    checker = document.part_at(op.start).checker
    yield len(checker.watchers.table.get(("symbol", op.form.symbol), ()))
    if any(
        each and (each.name == LABEL or each.form.successors) for each in (op.prev, op, op.next)
    ):
        yield len(op.region.labels or ()) * _CHECKS_PER_BLOCK
    pending: list[Hashable] = [op, *op.results]
    seen = set(pending)
    while pending:
        source = pending.pop()
        users = source.users if isinstance(source, Value) else ()
        yield len(users) * _CHECKS_PER_USE
        values = (
            each for user in filter(checker.evaluator.remembers, users) for each in user.results
        )
        for derived in chain(values, checker.watchers.memo.readers.get(source, ())):
            if derived not in seen:
                seen.add(derived)
                pending.append(derived)
                yield 1
