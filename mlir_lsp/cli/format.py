"""`mlir-lsp format`."""

import sys
from pathlib import Path

import click

from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.cli.discovery import STDIN, Discovery
from mlir_lsp.cli.flags import llvm_version_flag
from mlir_lsp.cli.stopping import tidy_stop
from mlir_lsp.cli.terminal import complain, give_up, printable, reason, write, write_bytes
from mlir_lsp.ide.formatting import formatting_edits
from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.text.plurals import counted
from mlir_lsp.workspace.options import SettingsError
from mlir_lsp.workspace.projects import Projects
from mlir_lsp.workspace.sources import decode
from mlir_lsp.workspace.writing import replace_contents


@click.command()
@click.argument("paths", nargs=-1, type=Path)
@click.option("--check", is_flag=True, help="Change nothing, and exit 1 if a file would change.")
@llvm_version_flag
def format(paths: tuple[Path, ...], check: bool, llvm_version: int | None) -> None:
    """Mend the indentation and trailing space of MLIR files.

    PATHS are files and folders, by default the current one. With -, standard input is formatted
    to standard output.
    """
    failed: list[Path] = []

    def fail(path: Path, error: Exception) -> None:
        complain(f"{path}: {reason(error)}")
        failed.append(path)

    projects = Projects()
    try:
        files = Discovery(projects, fail).files(paths or [Path()])
        catalogs = {
            path: projects.settings_for(path, llvm_version=llvm_version).catalog for path in files
        }
    except SettingsError as error:
        give_up(error)
    changed = unchanged = 0
    for path in files:
        try:
            differs, new = _format_file(path, catalogs[path], check)
        except (OSError, ValueError) as error:
            fail(path, error)
            continue
        if path == STDIN and not check:
            write_bytes(new)
        if differs and check:
            write(f"Would reformat {printable(str(path))}", sys.stdout)
        changed, unchanged = changed + differs, unchanged + (not differs)
    verb = "would be reformatted" if check else "reformatted"
    write(f"{counted(changed, 'file')} {verb}, {unchanged} left alone", sys.stderr)
    raise SystemExit(2 if failed else int(check and changed > 0))


def _format_file(path: Path, catalog: Catalog, check: bool) -> tuple[bool, bytes]:
    """Whether it needed formatting, and the result."""
    old = sys.stdin.buffer.read() if path == STDIN else path.read_bytes()
    source = decode(old)
    if "\0" in source.text:
        raise ValueError("not a text file")
    new = source.encode(apply_edits(source.text, formatting_edits(Document(source.text, catalog))))
    if new != old and not check and path != STDIN:
        with tidy_stop():
            replace_contents(path, old, new)
    return new != old, new
