"""Diagnostics in the protocol's terms."""

from collections.abc import Sequence
from typing import Any

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.lint.linting import lint
from mlir_lsp.server.feature import View

SOURCE = "mlir-lsp"

_SEVERITIES = {"error": 1, "warning": 2, "hint": 4}


def current_diagnostics(
    view: View, second_opinion: Sequence[Diagnostic] = ()
) -> list[dict[str, Any]]:
    return [to_protocol(view, each) for each in lint(view.document, view.settings, second_opinion)]


def to_protocol(view: View, diagnostic: Diagnostic) -> dict[str, Any]:
    """As plain data: a file may have a thousand, and they are sent on every keystroke."""
    store, encoding = view.document.store, view.client.encoding

    def range_of(start: int, end: int) -> dict[str, dict[str, int]]:
        ends = {"start": store.position(start, encoding), "end": store.position(end, encoding)}
        return {name: {"line": line, "character": at} for name, (line, at) in ends.items()}

    item: dict[str, Any] = {
        "range": range_of(diagnostic.start, diagnostic.end),
        "severity": _SEVERITIES[diagnostic.severity],
        "code": diagnostic.code,
        "source": SOURCE,
        "message": diagnostic.message,
    }
    if diagnostic.related and view.client.takes_related_locations:
        item["relatedInformation"] = [
            {"location": {"uri": view.uri, "range": range_of(start, end)}, "message": message}
            for start, end, message in diagnostic.related
        ]
    return item
