"""Findings as plain data, for `analyze` and `check` alike. The fields are the JSON output's."""

from dataclasses import dataclass

from mlir_lsp.analysis import diagnostics as internal
from mlir_lsp.analysis.document import Document
from mlir_lsp.api.places import Place, place_numbers
from mlir_lsp.codes.model import Severity
from mlir_lsp.lint.fixes import safe_fixes
from mlir_lsp.workspace.sources import readable


@dataclass(frozen=True, slots=True)
class Related(Place):
    """Another place that bears on a finding."""

    message: str


@dataclass(frozen=True, slots=True)
class Diagnostic(Place):
    """One finding."""

    path: str
    severity: Severity
    code: str
    message: str
    related: tuple[Related, ...]
    fix: str | None
    """The title of the fix that `--fix` would apply."""


def published(document: Document, found: internal.Diagnostic, path: str) -> Diagnostic:
    store = document.store
    related = tuple(
        Related(*place_numbers(store, start, end), readable(message))
        for start, end, message in found.related
    )
    return Diagnostic(
        *place_numbers(store, found.start, found.end),
        path=readable(path),
        severity=found.severity,
        code=found.code,
        message=readable(found.message),
        related=related,
        fix=next((readable(fix.title) for fix in safe_fixes(document, found)), None),
    )
