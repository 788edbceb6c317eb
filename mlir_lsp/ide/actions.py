"""The code actions on offer at a place."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from mlir_lsp.analysis.diagnostics import Diagnostic, op_diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.rules import has_error
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.lint.fix_all import fix_all
from mlir_lsp.lint.fixes import each_fix, guarded
from mlir_lsp.lint.linting import Sieve, comment_diagnostics, every_diagnostic
from mlir_lsp.lint.lit.expectations import expectation_action
from mlir_lsp.lint.lit.runs import runs_of
from mlir_lsp.lint.proving import Offer, proven
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.actions import (
    ANNOTATOR,
    EVERY_OP,
    FIX_ALL,
    FOLD,
    QUICKFIX,
    REWRITER,
    Action,
    supplied_to,
)
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.ops import Op

_MOST_SELECTED = 50
_MOST_EVALUATED = 100
_SMALL_FILE = 20_000


def actions_in(
    document: Document,
    settings: Settings,
    start: int,
    end: int,
    only: list[str],
    is_invoked: bool = False,
) -> list[Offer]:
    """All that is offered for a cursor or a selection. `only` holds kinds or their prefixes.

    Editors ask whenever the cursor moves, so slow work waits for a kind or for `is_invoked`.
    """
    is_asked_for = is_invoked or bool(only)

    def wanted(kind: str) -> bool:
        return not only or any(f"{kind}.".startswith(f"{prefix}.") for prefix in only)

    ops = ops_in_range(document, start, end)
    offers = list(_quick_fixes(document, settings, ops, start, end)) if wanted(QUICKFIX) else []
    if len(ops) == 1 and (not only or any(kind.startswith("refactor") for kind in only)):
        offers += map(Offer, _rewrites(document, ops[0], is_asked_for))
    if end > start and wanted(FOLD):
        from mlir_lsp.rewrite.folding_actions import fold_selection

        offers += map(Offer, guarded(lambda: filter(None, [fold_selection(document, start, end)])))
    offers = proven(
        document, [offer for offer in offers if wanted(offer.action.kind)], is_asked_for
    )
    fixes = [offer for offer in offers if offer.diagnostic]
    # Fixing all reads the whole text again, so in a large file it must be asked for.
    handy = len(document.store) < _SMALL_FILE and any(offer.action.safe for offer in fixes)
    if wanted(FIX_ALL) and (only or handy):
        everything = Action("Apply all safe fixes", partial(_all, document, settings), FIX_ALL)
        offers.insert(len(fixes), Offer(everything))
    return offers


def _all(document: Document, settings: Settings) -> list[TextEdit]:
    return fix_all(document, settings).edits


def _quick_fixes(
    document: Document, settings: Settings, ops: list[Op], start: int, end: int
) -> Iterator[Offer]:
    store, sieve = document.store, Sieve(document, settings)
    first, last = store.line_start(store.line_of(start)), store.line_end(store.line_of(end))
    found = [diagnostic for op in ops for diagnostic in diagnostics_on(document, op)]
    lines = store.slice(first, min(last, first + _SMALL_FILE))
    if "//" in lines:
        # Only a look at everything can tell that a suppression is unused.
        everything = "mlir-lsp:" in lines
        near = every_diagnostic(document, settings) if everything else comment_diagnostics(document)
        found += [d for d in near if d.op is None and first <= d.start <= last][:_MOST_SELECTED]
    shown = list(filter(None, map(sieve.shown, found)))
    errors = [d for d in shown if d.op and d.finding and has_error([d.finding])]
    for diagnostic in shown:
        # A warning may rest on the very thing that is wrong.
        waits = diagnostic not in errors and any(each.op is diagnostic.op for each in errors)
        for fix in each_fix(document, diagnostic):
            yield Offer(fix._replace(risky=fix.risky or waits), diagnostic)
    if errors and (sieve.expectations.exist or runs_of(store)):
        expect = expectation_action(document, errors[0])
        yield Offer(expect._replace(leaves_finding=True), errors[0])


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


def _rewrites(document: Document, op: Op, is_asked_for: bool) -> Iterator[Action]:
    if op.form.parsed and op.form.definition and op.form.definition.native:
        rewriters = [*supplied_to(op, REWRITER, op.name)]
        if is_asked_for or _is_quick_to_fold(document, op):
            rewriters += supplied_to(op, REWRITER, EVERY_OP)
        for rewriter in rewriters:
            yield from guarded(partial(rewriter, document, op))


def _is_quick_to_fold(document: Document, op: Op) -> bool:
    is_small = len(document.store) < _SMALL_FILE
    return is_small or not document.evaluator_of(op).needs_more_than(op, _MOST_EVALUATED)


def notes_for(document: Document, op: Op) -> Iterator[str]:
    """What the op's dialect adds to its hover."""
    if op.form.parsed and op.form.definition and op.form.definition.native:
        for annotator in supplied_to(op, ANNOTATOR, op.name):
            with suppress(Unspellable):
                yield from annotator(document, op)
