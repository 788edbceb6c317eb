"""`mlir-lsp init`."""

import sys
from pathlib import Path

import click

from mlir_lsp.catalog.versions import NEWER, version_name
from mlir_lsp.cli.importing import import_all, print_account, toolchain_flags
from mlir_lsp.cli.stopping import tidy_stop
from mlir_lsp.cli.terminal import give_up, printable, reason, write
from mlir_lsp.workspace.importing.repository import Repository
from mlir_lsp.workspace.importing.running import OWN_PACK, Outcome
from mlir_lsp.workspace.importing.toolchain import Choices
from mlir_lsp.workspace.options import SettingsError
from mlir_lsp.workspace.projects import FILE_NAMES, NO_PROJECT, Project, read_project
from mlir_lsp.workspace.settings_writing import with_settings
from mlir_lsp.workspace.sources import decode
from mlir_lsp.workspace.writing import replace_contents, write_file


@click.command()
@toolchain_flags
def init(
    tblgen: str | None, llvm: Path | None, build: Path | None, includes: tuple[Path, ...]
) -> None:
    """Import the dialects of the repository in this folder, and write mlir-lsp.toml."""
    top = Path.cwd()
    path, project = _settings_in(top)
    choices = Choices(tblgen, llvm, build, includes)
    outcome = import_all(Repository(top, project.exclude), top / OWN_PACK, choices)
    if outcome.failures and not outcome.texts:
        give_up("no dialect could be imported, so nothing was written")
    try:
        _write_settings(path, outcome)
    except (OSError, ValueError) as error:
        give_up(f"{path.name}: {reason(error)}")
    toolchain = outcome.toolchain
    lines = [f"Used {toolchain.tblgen} with {toolchain.includes[0]}."]
    if not (toolchain.setting or project.llvm_version):
        lines.append("llvm-version is left unset, as this may not be your LLVM; --llvm names that.")
    elif toolchain.setting and project.llvm_version not in (None, toolchain.setting):
        lines.append(f"llvm-version is kept, but this LLVM is {version_name(toolchain.setting)}.")
    lines.append(f"Commit {', '.join(each.name for each in (path, *outcome.texts))}.")
    write("\n".join(map(printable, lines)), sys.stdout)
    print_account(outcome)


def _settings_in(folder: Path) -> tuple[Path, Project]:
    try:
        for path in filter(Path.is_file, (folder / name for name in FILE_NAMES)):
            if project := read_project(path):
                return path, project
    except SettingsError as error:
        give_up(error)
    return folder / FILE_NAMES[0], NO_PROJECT


def _write_settings(path: Path, outcome: Outcome) -> None:
    old = path.read_bytes() if path.exists() else b""
    source, version = decode(old), outcome.toolchain.setting
    packs, shared = [each.name for each in outcome.texts], path.name != FILE_NAMES[0]
    text = with_settings(source.text, shared, packs, "newer" if version == NEWER else version)
    with tidy_stop():
        if not path.exists():
            write_file(path, text.encode())
        elif text != source.text:
            replace_contents(path, old, source.encode(text))
