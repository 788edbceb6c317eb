"""The fixes for one diagnostic."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.rules import has_error
from mlir_lsp.analysis.remedies import WrongCast
from mlir_lsp.codes import names
from mlir_lsp.codes.constraints import DROPPED_ATTRIBUTE, UNKNOWN_PROPERTY
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.lint.comments import CommentFixes
from mlir_lsp.rewrite.actions import FIXER, Action, supplied_to
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.internal_errors import internal_error
from mlir_lsp.syntax.tree.remedies import Misspelt


def each_fix(document: Document, diagnostic: Diagnostic) -> Iterator[Action]:
    """Lazily, and best first."""
    upgrade = next(_upgrades(document, diagnostic), None)
    if upgrade:
        yield upgrade
    for fix in _remedies(document, diagnostic):
        if not upgrade or fix.title != upgrade.title:
            yield fix


def _upgrades(document: Document, diagnostic: Diagnostic) -> Iterator[Action]:
    """An op's first sign of age gets them."""
    if not (op := diagnostic.op) or not diagnostic.finding:
        return
    findings = document.part_at(op.start).findings.get(op, ())
    first = next((each for each in findings if _may_show_age(each)), None)
    if first and (first.span, first.code) == (diagnostic.finding.span, diagnostic.finding.code):
        from mlir_lsp.rewrite.upgrading.fixes import upgrades

        # An op that is valid as it stands is surely old only if the user has chosen a version.
        is_sure = has_error(findings) or document.catalog.chosen_version is not None
        for action in guarded(partial(upgrades, document, op)):
            yield action._replace(safe=action.safe and is_sure, uncovers=True)


def _may_show_age(finding: Finding) -> bool:
    if finding.code in (DROPPED_ATTRIBUTE, UNKNOWN_PROPERTY, names.OUTDATED_NAME):
        return True
    return has_error([finding]) and finding.code not in names.GROUP.codes


def _remedies(document: Document, diagnostic: Diagnostic) -> Iterator[Action]:
    op, finding = diagnostic.op, diagnostic.finding
    if finding and isinstance(finding.remedy, CommentFixes):
        yield from guarded(finding.remedy.make)
    elif op and finding and finding.remedy is not None:
        for fixer in supplied_to(op, FIXER, type(finding.remedy)):
            yield from guarded(partial(fixer, document, op, finding))


def may_uncover(diagnostic: Diagnostic, fix: Action) -> bool:
    """Whether its op was not read, so that mending it may show errors that were there before."""
    return fix.uncovers or (diagnostic.op is not None and not diagnostic.op.form.parsed)


def has_guess(document: Document, diagnostic: Diagnostic) -> bool:
    """Whether its best fix is one that only `--unsafe-fixes` applies."""
    usable = (fix for fix in each_fix(document, diagnostic) if not (fix.disabled or fix.risky))
    return any(not fix.safe for fix in islice(usable, 1))


def safe_fixes(document: Document, diagnostic: Diagnostic) -> Iterator[Action]:
    """Those that keep the meaning. No time is spent on remedies that can only give guesses."""
    remedy = diagnostic.finding and diagnostic.finding.remedy
    only_guesses = isinstance(remedy, Misspelt | WrongCast) or not getattr(remedy, "safe", True)
    fixes = (_upgrades if only_guesses else each_fix)(document, diagnostic)
    return (fix for fix in fixes if fix.safe and not fix.disabled)


def edits_of(build: Callable[[], list[TextEdit]]) -> list[TextEdit]:
    """Empty where they cannot be made."""
    try:
        return sorted(build(), key=lambda edit: edit[:2])
    except Unspellable:
        return []
    except Exception as error:
        internal_error("a code action", (0, 0), error)
        return []


def guarded(make: Callable[[], Iterable[Action]]) -> Iterator[Action]:
    try:
        yield from make()
    except Unspellable:
        return
    except Exception as error:
        internal_error("a code action", (0, 0), error)
