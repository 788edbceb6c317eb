"""The SARIF output format."""

import json
from collections.abc import Sequence
from pathlib import Path

from mlir_lsp import __version__
from mlir_lsp.api.diagnostics import Diagnostic
from mlir_lsp.api.places import Place
from mlir_lsp.cli.explain import manual_text
from mlir_lsp.cli.results import Result
from mlir_lsp.codes.index import CODES
from mlir_lsp.codes.model import Code
from mlir_lsp.workspace.sources import readable

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_LEVELS = {"error": "error", "warning": "warning", "hint": "note"}


def sarif_report(results: Sequence[Result]) -> str:
    codes = sorted({item.code for result in results for item in result.diagnostics})
    rules = [_rule(CODES[code]) for code in codes]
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
        "results": [_result(r, item, codes) for r in results for item in r.diagnostics],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(code: Code) -> dict[str, object]:
    manual, text = code.manual, manual_text(code)
    first_paragraph = manual.details.partition("\n\n")[0]
    return {
        "id": code.name,
        "shortDescription": {"text": manual.summary},
        "fullDescription": {"text": " ".join(f"{manual.summary} {first_paragraph}".split())},
        "help": {"text": text, "markdown": text},
        "defaultConfiguration": {"level": _LEVELS[code.severity]},
    }


def _result(result: Result, item: Diagnostic, codes: list[str]) -> dict[str, object]:
    file = _artifact(result.path)
    described: dict[str, object] = {
        "ruleId": item.code,
        "ruleIndex": codes.index(item.code),
        "level": _LEVELS[item.severity],
        "message": _message(item.message),
        "locations": [_location(file, item)],
        "relatedLocations": [
            {"id": number, **_location(file, note), "message": _message(note.message)}
            for number, note in enumerate(item.related)
        ],
    }
    if item.fix and (edits := result.edits[item]):
        replacements = [
            {"deletedRegion": _region(place), "insertedContent": {"text": readable(text)}}
            for place, text in edits
        ]
        change = {"artifactLocation": file, "replacements": replacements}
        described["fixes"] = [{"description": _message(item.fix), "artifactChanges": [change]}]
    return described


def _message(text: str) -> dict[str, str]:
    """SARIF reads `{0}` as a placeholder and `[text](target)` as a link."""
    text = readable(text).replace("{", "{{").replace("}", "}}")
    if "](" in text:
        text = text.replace("[", "\\[").replace("]", "\\]")
    return {"text": text}


def _artifact(name: str) -> dict[str, str]:
    from urllib.parse import quote

    path = Path(name)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    return {"uri": uri}


def _location(artifact: dict[str, str], place: Place) -> dict[str, object]:
    return {"physicalLocation": {"artifactLocation": artifact, "region": _region(place)}}


def _region(place: Place) -> dict[str, int]:
    start = {"startLine": place.line, "startColumn": place.column}
    return start | {"endLine": place.end_line, "endColumn": place.end_column}
