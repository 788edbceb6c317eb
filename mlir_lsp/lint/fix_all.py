"""Applying all fixes of a document, round after round, with each round's result rechecked."""

import re
from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.rules import has_error
from mlir_lsp.lint.fixes import each_fix, edits_of, may_uncover, safe_fixes
from mlir_lsp.lint.linting import every_diagnostic
from mlir_lsp.lint.lit.expectations import Expectations
from mlir_lsp.lint.proving import proven_fix
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import Rewrite, Shifts, TextEdit, apply_edits
from mlir_lsp.rewrite.gate import try_edits
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.text.lexical import NAME

_MOST_ROUNDS = 100
_MOST_TRIALS = 32
"""How often one round may reread the file to find the fixes that do harm only together."""

_definitions = re.compile(rf"(%(?:{NAME})) = ").findall
_names = re.compile(rf"%(?:{NAME})")


class Fixed(NamedTuple):
    document: Document
    """The result; the given document itself if nothing was fixed."""
    edits: list[TextEdit]
    """From the given text to the result."""
    fixes: int


class _Fix(NamedTuple):
    edits: list[TextEdit]
    may_uncover: bool


def fix_all(document: Document, settings: Settings, guess: bool = False) -> Fixed:
    """The given document is left as it is."""
    edits: list[TextEdit] = []
    count = 0
    for _ in range(_MOST_ROUNDS):
        # Guesses wait until the safe fixes are done, which may make them needless.
        done = _round(document, settings, False) or (guess and _round(document, settings, True))
        if not done:
            break
        edits = _composed(edits, done.edits, document)
        document, count = done.document, count + done.fixes
    return Fixed(document, edits, count)


def _round(document: Document, settings: Settings, guess: bool) -> Fixed | None:
    """Most often all fixes pass the gate together. Otherwise each must first pass it alone."""
    fixes = list(_independent_fixes(document, settings, guess, lambda fix, _: edits_of(fix.build)))
    if not fixes:
        return None
    for group, uncovering in _groups(fixes):
        done = _passing(document, group, guess, uncovering, 1)
        if done and _spares_other_ops(document, done):
            return done
    prove = partial(proven_fix, Document(document.store.text, document.catalog))
    for group, uncovering in _groups(list(_independent_fixes(document, settings, guess, prove))):
        if done := _passing(document, group, guess, uncovering, _MOST_TRIALS):
            return done
    return None


def _groups(fixes: list[_Fix]) -> Iterator[tuple[list[list[TextEdit]], bool]]:
    """Fixes that may uncover errors go by themselves, so that they excuse no other's."""
    for uncovering in (True, False):
        if group := [fix.edits for fix in fixes if fix.may_uncover is uncovering]:
            yield group, uncovering


def _spares_other_ops(document: Document, done: Fixed) -> bool:
    """Among many fixes, the counts would not show that one has only moved its error."""
    shifts = Shifts(done.edits)
    return _faulty_ops(done.document) <= {*map(shifts.forward, _faulty_ops(document))}


def _faulty_ops(document: Document) -> set[int]:
    tables = (part.findings for part in document.parts if part.has_findings)
    return {op.start for table in tables for op, found in table.items() if has_error(found)}


def _passing(
    document: Document, fixes: list[list[TextEdit]], guess: bool, uncovering: bool, trials: int
) -> Fixed | None:
    """Apply all these fixes, halving any group that the gate objects to."""
    text, before, best = document.store.text, _census(document), None
    groups, accepted = [fixes], fixes[:0]
    for _ in range(trials):
        if not groups:
            break
        group = groups.pop()
        edits = sorted((e for fix in accepted + group for e in fix), key=lambda e: e[:2])
        trial = Document(apply_edits(text, edits), document.catalog)
        outcome, after = try_edits(document, edits, trial), _census(trial)
        # Demanding progress of guesses keeps two of them from undoing each other for ever.
        progress = after.total() < before.total() if guess else after != before
        if progress and outcome.is_harmless(uncovering):
            accepted, before = accepted + group, after
            best = Fixed(trial, edits, len(accepted))
        elif len(group) > 1:
            groups += group[len(group) // 2 :], group[: len(group) // 2]
    return best


def _census(document: Document) -> Counter[str]:
    """How often each code occurs, with those that a setting or the limit on repeats would hide."""
    found = every_diagnostic(document, Settings(document.catalog))
    codes = Counter(d.code for d in found if d.op is None)
    for part in filter(lambda part: part.has_findings, document.parts):
        findings = chain.from_iterable(part.findings.values())
        codes.update(finding.code.name for finding in findings if finding.code)
    return codes


def _independent_fixes(
    document: Document,
    settings: Settings,
    guess: bool,
    build: Callable[[Action, Diagnostic], list[TextEdit]],
) -> Iterator[_Fix]:
    expectations, names = Expectations(document), _FreshNames(document)
    claimed: list[tuple[int, int]] = []
    reached = set[Op | None]()
    for diagnostic in every_diagnostic(document, settings, all_echoes=True):
        if diagnostic.op and diagnostic.op in reached:
            continue  # Another op's fix changes this one, which may settle its finding.
        for action in (each_fix if guess else safe_fixes)(document, diagnostic):
            edits = [] if action.disabled or action.risky else build(action, diagnostic)
            if not edits or any(map(expectations.is_disturbed_by, edits)):
                continue
            if not any(_collides(claimed, edit) for edit in edits):
                for edit in edits:
                    insort(claimed, edit[:2])
                if guess:
                    reached |= {document.op_at(edit.start) for edit in edits} - {diagnostic.op}
                yield _Fix(names.made_unique(edits, diagnostic), may_uncover(diagnostic, action))
            break


def _collides(claimed: list[tuple[int, int]], edit: TextEdit) -> bool:
    index = bisect_left(claimed, edit[:2])
    return any(
        start == edit.start or (start < edit.end and edit.start < end)
        for start, end in claimed[max(index - 1, 0) : index + 1]
    )


class _FreshNames:
    """Each fix picks names that the document lacks, but knows nothing of the other fixes."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._taken: set[tuple[Region, str]] = set()
        self._taken_inside: set[tuple[Region, str]] = set()
        self._suffixes: Counter[tuple[Region, str]] = Counter()

    def made_unique(self, edits: list[TextEdit], diagnostic: Diagnostic) -> list[TextEdit]:
        if (op := diagnostic.op) is None:
            return edits
        inserted = (text for start, end, text in edits if start == end)
        new = {name: self._claim(op, name) for name in chain(*map(_definitions, inserted))}
        return [e._replace(text=_names.sub(lambda m: new.get(m[0], m[0]), e.text)) for e in edits]

    def _claim(self, op: Op, wanted: str) -> str:
        scopes, region = [], op.region
        while region.owner:
            scopes += [region] if region.sealed else []
            region = region.owner.region
        home, *outer = *scopes, region
        name = wanted
        while (home, name) in self._taken_inside or any((r, name) in self._taken for r in outer):
            self._suffixes[home, wanted] += 1
            stem = f"{wanted}_{self._suffixes[home, wanted]}"
            name = Rewrite(self._document).fresh_name(op, stem)
        self._taken.add((home, name))
        self._taken_inside.update((scope, name) for scope in (home, *outer))
        return name


def _composed(first: list[TextEdit], second: list[TextEdit], middle: Document) -> list[TextEdit]:
    """One list of edits for two in a row. `middle` is the document between them."""
    spans: list[tuple[int, int, int, TextEdit | None]] = [(*e[:2], 0, e) for e in second]
    shift = 0
    for start, end, text in first:
        growth = len(text) - (end - start)
        spans.append((start + shift, end + shift + growth, growth, None))
        shift += growth
    spans.sort(key=lambda span: span[:2])
    composed: list[TextEdit] = []
    shift = index = 0
    while index < len(spans):
        start = end = spans[index][0]
        old_start, inner = start - shift, []
        while index < len(spans) and spans[index][0] <= end:
            _, reach, growth, edit = spans[index]
            end, shift, index = max(end, reach), shift + growth, index + 1
            if edit:
                inner.append(TextEdit(edit.start - start, edit.end - start, edit.text))
        text = apply_edits(middle.store.slice(start, end), inner)
        composed.append(TextEdit(old_start, end - shift, text))
    return composed
