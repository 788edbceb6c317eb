"""Diagnostics in the protocol's terms."""

from collections.abc import Sequence

from lsprotocol import types

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.lint.dumps.failures import failure_diagnostics
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.second_opinion import Remark, located
from mlir_lsp.server.view import View

SOURCE = "mlir-lsp"

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "hint": types.DiagnosticSeverity.Hint,
}


def current_diagnostics(view: View, remarks: Sequence[Remark]) -> list[types.Diagnostic]:
    """`remarks` are what the user's verifier said of this version."""
    theirs = [*located(view.document, remarks), *failure_diagnostics(view.document)]
    found = lint(view.document, view.settings, theirs)
    return [to_protocol(view, each) for each in found]


def to_protocol(view: View, diagnostic: Diagnostic) -> types.Diagnostic:
    item = types.Diagnostic(
        view.range(diagnostic.start, diagnostic.end),
        diagnostic.message,
        _SEVERITIES[diagnostic.severity],
        diagnostic.code,
        source=SOURCE,
    )
    if diagnostic.related and view.client.takes_related_locations:
        item.related_information = [
            types.DiagnosticRelatedInformation(view.location(start, end), message)
            for start, end, message in diagnostic.related
        ]
    return item
