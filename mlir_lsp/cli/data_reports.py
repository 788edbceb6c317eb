"""The JSON and GitHub output formats."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from mlir_lsp.cli.results import Result, tally, unchecked_by_dialect
from mlir_lsp.cli.terminal import printable
from mlir_lsp.codes.tool import UNCHECKED_DIALECT


def json_report(results: Sequence[Result]) -> str:
    """One finding a line."""
    rows = [json.dumps({"path": d.path} | asdict(d)) for r in results for d in r.diagnostics]
    return "[\n  " + ",\n  ".join(rows) + "\n]" if rows else "[]"


def json_statistics(results: Sequence[Result]) -> str:
    """Programs take each row for a rule, so the unchecked ops are a field of their rule's row."""
    rows: list[dict[str, object]] = []
    for (code, severity), count in tally(results):
        rows.append({"code": code, "severity": severity, "count": count})
        if code == UNCHECKED_DIALECT.name:
            rows[-1]["ops"] = {
                name: number
                for _, ops in unchecked_by_dialect(results)
                for name, number in ops.most_common()
            }
    return json.dumps(rows, indent=2)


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
