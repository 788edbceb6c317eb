"""The output formats that programs read."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from mlir_lsp import __version__
from mlir_lsp.api.diagnostics import Diagnostic
from mlir_lsp.api.places import Place
from mlir_lsp.cli.results import Result
from mlir_lsp.cli.terminal import printable
from mlir_lsp.codes.index import CODES
from mlir_lsp.workspace.sources import readable

_SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def json_report(results: Sequence[Result]) -> str:
    """One finding a line."""
    rows = [json.dumps({"path": d.path} | asdict(d)) for r in results for d in r.diagnostics]
    return "[\n  " + ",\n  ".join(rows) + "\n]" if rows else "[]"


def github_report(results: Sequence[Result]) -> Iterator[str]:
    """Workflow commands, which GitHub Actions shows as annotations."""
    for result in results:
        for item in result.diagnostics:
            keys = {"title": f"mlir-lsp ({item.code})", "file": result.path}
            keys |= {"line": str(item.line), "endLine": str(item.end_line)}
            if item.line == item.end_line:  # GitHub refuses columns for several lines.
                keys |= {"col": str(item.column), "endColumn": str(item.end_column)}
            listed = ",".join(
                f"{key}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}"
                for key, value in keys.items()
            )
            level = "notice" if item.severity == "hint" else item.severity
            yield f"::{level} {listed}::{_escaped(item.message)}"


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def sarif_report(results: Sequence[Result]) -> str:
    codes = sorted({item.code for result in results for item in result.diagnostics})
    rules = [
        {"id": code, "shortDescription": {"text": CODES[code].manual.summary}} for code in codes
    ]
    troubles = [
        {"level": "error", "message": _message(f"{result.path}: {result.trouble}")}
        for result in results
        if result.trouble
    ]
    run = {
        "tool": {"driver": {"name": "mlir-lsp", "version": __version__, "rules": rules}},
        "invocations": [
            {"executionSuccessful": not troubles, "toolExecutionNotifications": troubles}
        ],
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(r.path, item, codes) for r in results for item in r.diagnostics],
    }
    return json.dumps({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _sarif_result(path: str, item: Diagnostic, codes: list[str]) -> dict[str, Any]:
    return {
        "ruleId": item.code,
        "ruleIndex": codes.index(item.code),
        "level": "note" if item.severity == "hint" else item.severity,
        "message": _message(item.message),
        "locations": [_location(path, item)],
        "relatedLocations": [
            {"id": number, **_location(path, note), "message": _message(note.message)}
            for number, note in enumerate(item.related)
        ],
    }


def _message(text: str) -> dict[str, str]:
    """SARIF reads `{0}` as a placeholder and `[text](target)` as a link."""
    text = readable(text).replace("{", "{{").replace("}", "}}")
    if "](" in text:
        text = text.replace("[", "\\[").replace("]", "\\]")
    return {"text": text}


def _location(name: str, place: Place) -> dict[str, Any]:
    from urllib.parse import quote

    path = Path(name)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    region = {"startLine": place.line, "startColumn": place.column}
    region |= {"endLine": place.end_line, "endColumn": place.end_column}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
