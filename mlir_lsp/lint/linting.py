"""The diagnostics that a user sees, in the editor and on the command line alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from mlir_lsp.analysis.diagnostics import Diagnostic, diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.codes.tool import DIAGNOSTIC_LIMIT
from mlir_lsp.lint.comments import lines_of
from mlir_lsp.lint.lit.annotations import annotation_diagnostics
from mlir_lsp.lint.lit.expectations import Expectations
from mlir_lsp.lint.lit.runs import runs_of
from mlir_lsp.lint.other_versions import with_version_notes
from mlir_lsp.lint.settings import Settings
from mlir_lsp.lint.suppressions import Suppressions
from mlir_lsp.syntax.reader.file_limits import refusal_of

MOST_DIAGNOSTICS = 1_000


class Sieve:
    """Applies a file's settings, suppressions and expected errors."""

    def __init__(self, document: Document, settings: Settings) -> None:
        self.settings = settings
        self.suppressions = Suppressions(document.store)
        self.expectations = Expectations(document)

    def shown(self, diagnostic: Diagnostic) -> Diagnostic | None:
        if self._answered_by_comment(diagnostic):
            return None
        severity = self.settings.severity(diagnostic.code, diagnostic.severity)
        if severity == diagnostic.severity:
            return diagnostic
        return diagnostic._replace(severity=severity) if severity else None

    def silences(self, diagnostic: Diagnostic) -> bool:
        """Whether the user has asked not to hear of it."""
        return self._answered_by_comment(diagnostic) or self.settings.ignores(diagnostic.code)

    def _answered_by_comment(self, diagnostic: Diagnostic) -> bool:
        return self.suppressions.silences(diagnostic) or self.expectations.expects(diagnostic)


def lint(
    document: Document, settings: Settings, second_opinion: Sequence[Diagnostic] = ()
) -> list[Diagnostic]:
    """In the order of the text. Past the limit, errors are kept before anything else."""
    return limited(document, every_diagnostic(document, settings, second_opinion), settings)


def limited(
    document: Document, every: Iterable[Diagnostic], settings: Settings
) -> list[Diagnostic]:
    """Those that are shown, and so are worth a note on other versions of LLVM."""
    errors: list[Diagnostic] = []
    others: list[Diagnostic] = []
    for found in every:
        (errors if found.severity == "error" else others).append(found)
        if len(errors) > MOST_DIAGNOSTICS:
            break
    kept = sorted((errors + others)[:MOST_DIAGNOSTICS], key=lambda diagnostic: diagnostic[:5])
    if len(errors) + len(others) > MOST_DIAGNOSTICS:
        message = f"this file has more findings; only {MOST_DIAGNOSTICS:,} are shown"
        if severity := settings.severity(DIAGNOSTIC_LIMIT.name, DIAGNOSTIC_LIMIT.severity):
            kept.append(Diagnostic(*kept[-1][:2], severity, DIAGNOSTIC_LIMIT.name, message))
    return with_version_notes(document, kept)


def every_diagnostic(
    document: Document,
    settings: Settings,
    second_opinion: Sequence[Diagnostic] = (),
    all_echoes: bool = False,
) -> Iterator[Diagnostic]:
    """Lazily, with no limit and in no order."""
    if refusal_of(document.store):
        yield from diagnostics(document)
        return
    sieve = Sieve(document, settings)
    blamed: set[int] = set()
    for found in chain(diagnostics(document, all_echoes), comment_diagnostics(document)):
        if shown := sieve.shown(found):
            yield shown
        if second_opinion and found.severity == "error" and (shown or sieve.silences(found)):
            blamed |= lines_of(document.store, found)
    novel = (found for found in second_opinion if not _repeats(document, found, blamed))
    yield from filter(None, map(sieve.shown, chain(novel, sieve.suppressions.unused())))


def comment_diagnostics(document: Document) -> Iterator[Diagnostic]:
    if runs := runs_of(document.store):
        from mlir_lsp.lint.lit.filecheck import filecheck_diagnostics
        from mlir_lsp.lint.lit.removed_ops import removed_op_diagnostics

        yield from filecheck_diagnostics(document.store, runs)
        yield from removed_op_diagnostics(document, runs)
        yield from annotation_diagnostics(document)


def _repeats(document: Document, theirs: Diagnostic, blamed: set[int]) -> bool:
    """Whether we have an error, shown or silenced, on the same line or op."""
    return theirs.severity == "error" and not blamed.isdisjoint(lines_of(document.store, theirs))
