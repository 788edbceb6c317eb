"""What `init` and `dialects update` share: their flags, progress and closing account."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from mlir_lsp.cli.stopping import tidy_stop
from mlir_lsp.cli.terminal import complain, give_up, is_terminal, printable, reason, write
from mlir_lsp.text.plurals import counted
from mlir_lsp.workspace.programs import find_program
from mlir_lsp.workspace.writing import write_file

if TYPE_CHECKING:
    from mlir_lsp.workspace.importing.dumping import Progress
    from mlir_lsp.workspace.importing.repository import Repository
    from mlir_lsp.workspace.importing.running import Outcome
    from mlir_lsp.workspace.importing.toolchain import Choices

F = TypeVar("F", bound=Callable[..., None])

_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
_MOST_LINES = 9


def toolchain_flags(command: F) -> F:
    for flag in (
        click.option(
            "-I", "includes", type=_FOLDER, multiple=True, help="Another folder of included files."
        ),
        click.option("--build", type=_FOLDER, help="The CMake build, if it is not inside."),
        click.option("--llvm", type=_FOLDER, help="The checkout or installation of LLVM."),
        click.option(
            "--tblgen", metavar="PROGRAM", help="The llvm-tblgen to run, if not the newest on PATH."
        ),
    ):
        command = flag(command)
    return command


def import_all(repository: "Repository", pack: Path, choices: "Choices") -> "Outcome":
    """Writes the packs, and says what failed."""
    from mlir_lsp.catalog.ods.tablegen import TableGenError
    from mlir_lsp.workspace.importing.running import make_packs

    tblgen = choices.tblgen
    program = tblgen and find_program(tblgen, Path.cwd())
    if tblgen and not program:
        give_up(f"--tblgen names '{tblgen}', which is not found or not executable")
    try:
        with _progress() as progress:
            outcome = make_packs(repository, pack, choices._replace(tblgen=program), progress)
        for path, text in outcome.texts.items():
            if path.is_symlink():
                give_up(f"{path} is a link, so it is not written")
            with tidy_stop():
                write_file(path, text.encode())
    except TableGenError as error:
        give_up(error)
    except OSError as error:
        give_up(f"{error.filename}: {reason(error)}")
    _print_failures(outcome, f"{repository.top}{os.sep}")
    return outcome


@contextmanager
def _progress() -> Iterator["Progress"]:
    if not is_terminal(sys.stderr):
        yield lambda path, *_: write(f"Reading {printable(os.path.relpath(path))}", sys.stderr)
        return
    from rich import progress
    from rich.console import Console

    name = progress.TextColumn("{task.description}", markup=False)
    with progress.Progress(
        progress.BarColumn(), name, console=Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task("Looking for dialects", total=None)
        yield lambda path, done, total: bar.update(
            task, description=f"Reading {printable(path.name)}", completed=done, total=total
        )


def _print_failures(outcome: "Outcome", top: str) -> None:
    if too_new := outcome.toolchain.unreadable:
        complain(
            f"{outcome.toolchain.tblgen} cannot read {str(too_new).removeprefix(top)}, so its own "
            "headers stand in; name your build's llvm-tblgen with --tblgen"
        )
    for failure in outcome.failures:
        first, *rest = failure.message.replace(top, "").splitlines()
        said = [each for each in rest if not each.startswith("Included from")]
        complain(first, *said[:_MOST_LINES])
        if "could not find include file" in failure.message:
            write(
                "  If it is in a submodule, check that out; else name its folder with -I.",
                sys.stderr,
            )
    for name, files in outcome.rivals.items():
        both = " and ".join(str(path).removeprefix(top) for path in files[:2])
        complain(f"'{name}' is left out, as {both} both define it; add one to `exclude`")


def print_account(outcome: "Outcome") -> None:
    from mlir_lsp.dialects import catalog_with
    from mlir_lsp.lint.coverage import coverage

    catalog = catalog_with(list(outcome.texts)).at(outcome.toolchain.setting)
    lines, ops, parsed = [], 0, 0
    for row in coverage(catalog, list(outcome.dialects)):
        dialect = outcome.dialects[row.dialect]
        own = {f"{row.dialect}.{name}" for name in dialect["ops"]}
        known = len(own.difference(row.unparsed))
        ops, parsed = ops + len(own), parsed + known
        line = f"{row.dialect}: {counted(len(own), 'op')} ({known} fully parsed), "
        line += f"{counted(len(dialect['types']), 'type')}, "
        line += counted(len(dialect["attributes"]), "attribute")
        lines.append(line + "; as imported earlier" * (row.dialect in outcome.kept))
    if outcome.upstream:
        lines.append(
            f"Imported {counted(len(outcome.upstream), 'upstream dialect')} from your LLVM."
        )
    if failed := [failure.root.path.name for failure in outcome.upstream_failures]:
        lines.append(f"Our own definitions stand in for its {', '.join(failed)}.")
    total = f"Covered {counted(len(outcome.dialects), 'dialect')} with {counted(ops, 'op')}"
    lines.append(f"{total}, of which {parsed:,} are fully parsed.")
    if unread := sum(len(failure.unread) for failure in outcome.failures):
        lines[-1] += f" The definitions in {counted(unread, 'file')} could not be read."
    write("\n".join(map(printable, lines)), sys.stdout)
