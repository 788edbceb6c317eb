"""The fixes for one diagnostic."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.remedies import WrongCast
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.lint.comments import CommentFixes
from mlir_lsp.rewrite.actions import FIXER, Action, supplied_to
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.internal_errors import internal_error
from mlir_lsp.syntax.tree.remedies import Misspelt


def each_fix(document: Document, diagnostic: Diagnostic) -> Iterator[Action]:
    """Lazily, and best first."""
    op, finding = diagnostic.op, diagnostic.finding
    if finding and isinstance(finding.remedy, CommentFixes):
        yield from guarded(finding.remedy.make)
    elif op and finding and finding.remedy is not None:
        for fixer in supplied_to(op, FIXER, type(finding.remedy)):
            yield from guarded(partial(fixer, document, op, finding))


def may_uncover(diagnostic: Diagnostic) -> bool:
    """Whether its op was not read, so that mending it may show errors that were there before."""
    return diagnostic.op is not None and not diagnostic.op.form.parsed


def safe_fixes(document: Document, diagnostic: Diagnostic) -> Iterator[Action]:
    """Those that keep the meaning. No time is spent on remedies that can only give guesses."""
    remedy = diagnostic.finding and diagnostic.finding.remedy
    if isinstance(remedy, Misspelt | WrongCast | CommentFixes) or not getattr(remedy, "safe", True):
        return iter(())
    return (fix for fix in each_fix(document, diagnostic) if fix.safe and not fix.disabled)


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
