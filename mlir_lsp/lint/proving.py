"""Which actions pass the gate, and which fix of a finding is then preferred."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.analysis.document import Document
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.lint.fixes import edits_of, may_uncover
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.rewrite.gate import Outcome, try_edits
from mlir_lsp.rewrite.trial_cost import is_quick

Ways = list[list[TextEdit]]


class Offer(NamedTuple):
    action: Action
    diagnostic: Diagnostic | None = None
    """The finding that it is shown with."""


def proven(document: Document, offers: Iterable[Offer], is_asked_for: bool) -> list[Offer]:
    """The offers that pass. Unasked, one that takes long to try is costly, and tried when built.

    The ops and diagnostics that the caller holds are stale afterwards, but for their offsets.
    """
    built = [(offer, [] if offer.action.costly else _ways(offer.action)) for offer in offers]
    found: list[Offer] = []
    seen: list[tuple[str, Ways]] = []
    for (action, diagnostic), ways in built:
        if ways and (action.title, ways) in seen:
            continue  # Two findings of one op may have the same cure.
        seen.append((action.title, ways))
        target = None if action.leaves_finding else diagnostic
        if action.disabled:
            found.append(Offer(action, diagnostic))
        elif action.costly or not (is_asked_for or all(is_quick(document, way) for way in ways)):
            build = partial(_build_late, document, action, target, ways)
            found.append(Offer(action._replace(build=build, costly=True), diagnostic))
        elif best := _best(document, action, target, ways):
            edits, is_clean = best
            earlier = (each.action for each in found if each.diagnostic is diagnostic)
            is_first = not any(each.preferred or each.costly for each in earlier)
            preferred = target is not None and is_clean and is_first and not action.risky
            action = action._replace(build=edits.copy, preferred=preferred, otherwise=())
            found.append(Offer(action, diagnostic))
    return found


def proven_fix(scratch: Document, fix: Action, diagnostic: Diagnostic) -> list[TextEdit]:
    """Its edits, if they can be applied unseen. Trying a copy keeps the caller's ops valid."""
    edits, is_clean = _best(scratch, fix, diagnostic, _ways(fix)) or ([], False)
    return edits if is_clean or may_uncover(diagnostic, fix) else []


def _ways(action: Action) -> Ways:
    ways: Ways = []
    for edits in map(edits_of, (action.build, *action.otherwise)):
        if edits and edits not in ways:
            ways.append(edits)
    return ways


def _build_late(
    document: Document, action: Action, diagnostic: Diagnostic | None, ways: Ways
) -> list[TextEdit]:
    best = _best(document, action, diagnostic, ways or _ways(action))
    return best[0] if best else []


def _best(
    document: Document, action: Action, diagnostic: Diagnostic | None, ways: Ways
) -> tuple[list[TextEdit], bool] | None:
    """The first clean way, or else the first that only moves an error; and whether it is clean."""
    moving = None
    for edits in ways:
        outcome = try_edits(document, edits)
        if not outcome.objection and _mends(outcome, diagnostic):
            return edits, True
        if diagnostic and _only_moves(outcome, action, diagnostic):
            moving = moving or (edits, False)
    return moving


def _mends(outcome: Outcome, diagnostic: Diagnostic | None) -> bool:
    """What no check of an op has found, such as a slip in a comment, is taken as mended."""
    finding = diagnostic.finding if diagnostic and diagnostic.op else None
    if finding is None:
        return True
    old, new = ([each for each in side if each.code is finding.code] for side in outcome[:2])
    return len(new) < len(old)


def _only_moves(outcome: Outcome, action: Action, diagnostic: Diagnostic) -> bool:
    if not outcome.is_harmless(may_uncover=True):
        return False
    if may_uncover(diagnostic, action):
        return diagnostic.code != SYNTAX.name or _mends(outcome, diagnostic)
    old, new = ([each.message for each in side] for side in outcome[:2])
    is_gone = new.count(diagnostic.message) < old.count(diagnostic.message)
    return is_gone and outcome.growth <= 0 and not outcome.writes_error
