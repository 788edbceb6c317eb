"""`mlir-lsp format`."""

import codecs
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.formatting import formatting_edits
from mlir_lsp.rewrite.edits import apply_edits

_STDIN = Path("-")
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


@click.command()
@click.argument("paths", nargs=-1, type=Path)
@click.option("--check", is_flag=True, help="Change nothing, and exit 1 if a file would change.")
def format(paths: tuple[Path, ...], check: bool) -> None:
    """Mend the indentation and trailing space of MLIR files.

    PATHS are files and folders, by default the current one. With -, standard input is formatted
    to standard output.
    """
    changed = unchanged = failed = 0
    for path in _files(paths or (Path(),)):
        try:
            differs = _format_file(path, check)
        except (OSError, ValueError) as error:
            click.echo(f"mlir-lsp: {path}: {getattr(error, 'strerror', None) or error}", err=True)
            failed += 1
            continue
        if differs and check:
            click.echo(f"Would reformat {click.format_filename(path)}")
        changed, unchanged = changed + differs, unchanged + (not differs)
    verb = "would be reformatted" if check else "reformatted"
    click.echo(f"{changed} file{'s' * (changed != 1)} {verb}, {unchanged} left alone", err=True)
    raise SystemExit(2 if failed else int(check and changed > 0))


def _files(paths: tuple[Path, ...]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for folder, inner, names in os.walk(path):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            yield from (Path(folder, name) for name in sorted(names) if name.endswith(".mlir"))


def _format_file(path: Path, check: bool) -> bool:
    old = sys.stdin.buffer.read() if path == _STDIN else path.read_bytes()
    new = _formatted(old)
    if path == _STDIN and not check:
        sys.stdout.buffer.write(new)
    elif new != old and not check:
        _replace(path.resolve(), old, new)
    return new != old


def _formatted(data: bytes) -> bytes:
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding = _MARKS.get(mark, "utf-8")
    errors = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    text = data[len(mark) :].decode(encoding, errors)
    if "\0" in text:
        raise ValueError("not a text file")
    return mark + apply_edits(text, formatting_edits(Document(text))).encode(encoding, errors)


def _replace(path: Path, old: bytes, new: bytes) -> None:
    if not os.access(path, os.W_OK):
        raise ValueError("the file is read-only")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".mlir-lsp-") as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(new)
        shutil.copymode(path, draft)
        if path.read_bytes() != old:
            raise ValueError("the file changed while it was being formatted")
        draft.replace(path)
