"""The fold actions: for one op, for a function, and for a selection."""

from collections.abc import Callable, Iterator
from itertools import islice

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.values.display import cast_name, summary
from mlir_lsp.analysis.values.model import Constant, NoValue
from mlir_lsp.rewrite.actions import FOLD, Action
from mlir_lsp.rewrite.folding import ToValues, fold_edits, folding_of
from mlir_lsp.syntax.tree.ops import Op, Region, Value

# Offering an action must be quick, so a longer stretch is assumed to hold something foldable.
_MOST_INSPECTED = 300


def fold_op(document: Document, op: Op) -> Action | None:
    folding = folding_of(document, op)
    if folding is None:
        return None
    if isinstance(folding, ToValues):
        title = f"Fold to {' and '.join(map(_title_of, folding.values))}"
    else:
        title = f"Fold to one {cast_name(folding.name)} of {folding.source.value.spelling}"
    return Action(title, lambda: fold_edits(document, [op]), FOLD, safe=True)


def _title_of(new: Constant | NoValue | Value) -> str:
    if isinstance(new, Value):
        return new.spelling
    return summary(new) if isinstance(new, Constant) else "poison"


def fold_function(document: Document, op: Op) -> Action | None:
    start = op.start

    def inside() -> Iterator[Op]:
        if function := document.op_at(start):
            yield from function.walk()

    return _fold_all(document, inside, "Fold everything in this function")


def fold_selection(document: Document, start: int, end: int) -> Action | None:
    """Folds each op that a non-empty selection touches."""

    def selected() -> Iterator[Op]:
        for part in document.parts_between(start, end):
            if part.start < end and start <= part.end:
                yield from _touched(part.root, start, end)

    return _fold_all(document, selected, "Fold everything selected") if start < end else None


def _touched(root: Region, start: int, end: int) -> Iterator[Op]:
    pending = [root.item_before(start - root.start) or root.first]
    while pending:
        op = pending.pop()
        if op is None or op.start >= end:
            continue
        pending.append(op.next)
        if op.end > start:
            yield op
            pending += [r.item_before(start - r.start) or r.first for r in reversed(op.regions)]


def _fold_all(document: Document, ops: Callable[[], Iterator[Op]], title: str) -> Action | None:
    """The evaluator sees through every fold, so only ranges can find more in a second pass."""
    first = list(islice(ops(), _MOST_INSPECTED + 1))
    is_long = len(first) > _MOST_INSPECTED
    if not is_long and not any(folding_of(document, op) for op in first):
        return None
    return Action(title, lambda: fold_edits(document, ops()), FOLD, safe=True, costly=is_long)
