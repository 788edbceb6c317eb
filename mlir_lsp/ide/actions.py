"""The code actions on offer at a place."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic, op_diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.settings import Settings
from mlir_lsp.rewrite.actions import ANNOTATORS, EVERY_OP, FIXERS, FOLD, QUICKFIX, REWRITERS, Action
from mlir_lsp.syntax.failures import internal_error
from mlir_lsp.syntax.hooks import load_dialect
from mlir_lsp.syntax.tree import Op

_MOST_SELECTED = 50


class Offer(NamedTuple):
    action: Action
    diagnostic: Diagnostic | None = None


def actions_in(
    document: Document, settings: Settings, start: int, end: int, only: list[str]
) -> list[Offer]:
    """All that is offered for a cursor or a selection. `only` holds kinds or their prefixes."""

    def wanted(kind: str) -> bool:
        return not only or any(f"{kind}.".startswith(f"{prefix}.") for prefix in only)

    offers = []
    ops = ops_in_range(document, start, end)
    for op in ops if wanted(QUICKFIX) else ():
        for diagnostic in diagnostics_on(document, op):
            offers += [Offer(fix, diagnostic) for fix in fixes_for(document, diagnostic)]
    if len(ops) == 1 and (not only or any(kind.startswith("refactor") for kind in only)):
        offers += map(Offer, rewrites_for(document, ops[0]))
    if end > start and wanted(FOLD):
        from mlir_lsp.ide.values import fold_selection

        offers += map(Offer, _guarded(lambda: filter(None, [fold_selection(document, start, end)])))
    return [offer for offer in offers if wanted(offer.action.kind)]


def ops_in_range(document: Document, start: int, end: int) -> list[Op]:
    """The op at the start of a range, or on that line, and the next few that the range covers."""
    store = document.store
    head = store.slice(start, min(store.line_end(store.line_of(start)), start + 1000))
    start += len(head) - len(head.lstrip(" \t")) if head.strip() else 0
    op = document.op_at(start)
    if op is None or any(r.start < start < r.end - 1 for r in op.regions):
        # After the op on its line, as in a trailing comment.
        region = document.part_at(start).region_at(start)
        op = region.item_before(start - region.start)
        op = op if op and store.line_of(op.end) == store.line_of(start) else None
    found: list[Op] = []
    while op and len(found) < _MOST_SELECTED and (not found or op.start < end):
        found.append(op)
        op = op.next
    return found


def diagnostics_on(document: Document, op: Op) -> list[Diagnostic]:
    """Those that point into an op's own text, though checking its parent may have found them."""
    part = document.part_at(op.start)
    checked = [op, op.parent] if op.parent else [op]
    found = (diagnostic for each in checked for diagnostic in op_diagnostics(each, part))
    return [d for d in found if d.finding and (d.finding.op or d.op) is op]


def fixes_for(document: Document, diagnostic: Diagnostic) -> list[Action]:
    """Best first; the first is marked as preferred."""
    op, finding = diagnostic.op, diagnostic.finding
    if op is None or finding is None:
        return []
    _load(op)
    fixers = FIXERS.get(type(finding.remedy), ())
    found = [a for fixer in fixers for a in _guarded(partial(fixer, document, op, finding))]
    return [action._replace(preferred=not n) for n, action in enumerate(found)]


def rewrites_for(document: Document, op: Op) -> Iterator[Action]:
    if op.form.parsed and op.form.definition and op.form.definition.native:
        _load(op)
        for rewriter in (*REWRITERS.get(op.name, ()), *REWRITERS.get(EVERY_OP, ())):
            yield from _guarded(partial(rewriter, document, op))


def notes_for(document: Document, op: Op) -> Iterator[str]:
    """What the op's dialect adds to its hover."""
    if op.form.parsed and op.form.definition and op.form.definition.native:
        _load(op)
        for annotator in ANNOTATORS.get(op.name, ()):
            yield from annotator(document, op)


def _load(op: Op) -> None:
    load_dialect("builtin", "actions")
    load_dialect(op.form.dialect, "actions")


def _guarded(make: Callable[[], Iterable[Action]]) -> list[Action]:
    try:
        return list(make())
    except Exception as error:
        internal_error("a code action", (0, 0), error)
        return []
