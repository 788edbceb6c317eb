"""`mlir-lsp check`."""

import json
from pathlib import Path

import click

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.lint import lint
from mlir_lsp.ide.settings import Settings


@click.command()
@click.argument("paths", nargs=-1, type=Path)
@click.option("--output-format", type=click.Choice(["json"]), default="json")
def check(paths: tuple[Path, ...], output_format: str) -> None:
    """Report the errors in MLIR files."""
    items = []
    for path in paths:
        for file in sorted(path.rglob("*.mlir")) if path.is_dir() else [path]:
            document = Document(file.read_text(errors="surrogateescape"))
            for found in lint(document, Settings()):
                ends = (*document.store.position(found.start), *document.store.position(found.end))
                keys = ("line", "column", "end_line", "end_column")
                place = {key: number + 1 for key, number in zip(keys, ends, strict=True)}
                what = {"severity": found.severity, "code": found.code, "message": found.message}
                items.append({"path": str(file), **place, **what})
    click.echo(json.dumps(items))
    raise SystemExit(any(item["severity"] == "error" for item in items))
