"""The output formats that programs read."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from mlir_lsp import __version__
from mlir_lsp.cli.results import Item, Place, Result
from mlir_lsp.cli.terminal import printable
from mlir_lsp.codes.index import CODES
from mlir_lsp.workspace.sources import readable

_SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def json_report(results: Sequence[Result]) -> str:
    """One finding a line."""
    rows = [
        json.dumps(
            {
                "path": readable(result.path),
                **item.place.numbers(),
                "severity": item.severity,
                "code": item.code,
                "message": readable(item.message),
                "related": [{**at.numbers(), "message": readable(n)} for at, n in item.related],
                "fix": item.fix and readable(item.fix),
            }
        )
        for result in results
        for item in result.items
    ]
    return "[\n  " + ",\n  ".join(rows) + "\n]" if rows else "[]"


def github_report(results: Sequence[Result]) -> Iterator[str]:
    """Workflow commands, which GitHub Actions shows as annotations."""
    for result in results:
        for item in result.items:
            at = item.place
            keys = {"title": f"mlir-lsp ({item.code})", "file": result.path}
            keys |= {"line": str(at.line), "endLine": str(at.end_line)}
            if at.line == at.end_line:  # GitHub refuses columns for several lines.
                keys |= {"col": str(at.column), "endColumn": str(at.end_column)}
            listed = ",".join(
                f"{key}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}"
                for key, value in keys.items()
            )
            level = "notice" if item.severity == "hint" else item.severity
            yield f"::{level} {listed}::{_escaped(item.message)}"


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def sarif_report(results: Sequence[Result]) -> str:
    codes = sorted({item.code for result in results for item in result.items})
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
        "results": [_sarif_result(r.path, item, codes) for r in results for item in r.items],
    }
    return json.dumps({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _sarif_result(path: str, item: Item, codes: list[str]) -> dict[str, Any]:
    return {
        "ruleId": item.code,
        "ruleIndex": codes.index(item.code),
        "level": "note" if item.severity == "hint" else item.severity,
        "message": _message(item.message),
        "locations": [_location(path, item.place)],
        "relatedLocations": [
            {"id": number, **_location(path, place), "message": _message(note)}
            for number, (place, note) in enumerate(item.related)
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
    keys = ("startLine", "startColumn", "endLine", "endColumn")
    region = dict(zip(keys, place[:4], strict=True))
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
