"""`mlir-lsp lit run` and `mlir-lsp lit update`."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click

from mlir_lsp.analysis.document import Document
from mlir_lsp.cli.diffs import unified_diff
from mlir_lsp.cli.discovery import Discovery
from mlir_lsp.cli.flags import command_in
from mlir_lsp.cli.stopping import tidy_stop
from mlir_lsp.cli.terminal import complain, give_up, printable, reason, write, write_bytes
from mlir_lsp.lint.lit.pipelines import Refused
from mlir_lsp.lint.lit.runs import runs_of
from mlir_lsp.lint.lit.updating import updating_edits
from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.text.plurals import counted
from mlir_lsp.text.store import TextStore
from mlir_lsp.workspace.lit import LitRunner
from mlir_lsp.workspace.options import SettingsError
from mlir_lsp.workspace.projects import Projects
from mlir_lsp.workspace.sources import decode, read_text
from mlir_lsp.workspace.writing import replace_contents

_paths = click.argument("paths", nargs=-1, type=Path, required=True)
_tool = click.option(
    "--tool", metavar="COMMAND", required=True, help="Run this in place of each RUN line's program."
)


@click.group()
def lit() -> None:
    """Run lit tests, and write their CHECK lines, with your own ...-opt tool."""


@lit.command()
@_paths
@_tool
def run(paths: tuple[Path, ...], tool: str) -> None:
    """Run the RUN lines of the tests in PATHS, and show each line that fails."""
    results, troubled = _each_test(paths, tool, _run)
    write(f"{counted(sum(results), 'test')} failed, {results.count(False)} passed", sys.stderr)
    raise SystemExit(2 if troubled else int(any(results)))


@lit.command()
@_paths
@_tool
@click.option("--diff", is_flag=True, help="Change nothing, print the changes, and exit 1 if any.")
def update(paths: tuple[Path, ...], tool: str, diff: bool) -> None:
    """Write the CHECK lines of the tests in PATHS from the tool's output."""
    results, troubled = _each_test(paths, tool, partial(_update, diff=diff))
    verb = "would be updated" if diff else "updated"
    write(f"{counted(sum(results), 'test')} {verb}, {results.count(False)} left alone", sys.stderr)
    raise SystemExit(2 if troubled else int(diff and any(results)))


def _each_test(
    paths: Sequence[Path], tool: str, job: Callable[[Path, LitRunner, Projects], bool]
) -> tuple[list[bool], bool]:
    """The results, and whether some test gave none. In a folder, other files are passed over."""
    troubled: list[Path] = []

    def fail(path: Path, error: Exception) -> None:
        complain(f"{path}: {reason(error)}")
        troubled.append(path)

    projects, results = Projects(), []
    try:
        command = command_in("tool", tool)
        for path in Discovery(projects, fail).files(paths):
            try:
                if path in paths or runs_of(TextStore(read_text(path))):
                    with tidy_stop():
                        results.append(job(path, LitRunner(command, path), projects))
            except (OSError, ValueError, Refused) as error:
                fail(path, error)
    except SettingsError as error:
        give_up(error)
    if not (results or troubled):
        give_up("no file there has a RUN line")
    return results, bool(troubled)


def _run(path: Path, runner: LitRunner, _: Projects) -> bool:
    """Whether it fails. A test that was not run whole has not passed."""
    store = TextStore(read_text(path))
    outcome = runner.run(store.text)
    for failure in outcome.failures:
        line, column = store.position(failure.start)
        where = f"{path}:{line + 1}:{column + 1}"
        write(printable(f"{where}: error[{failure.code}]: {failure.message}"), sys.stdout)
    if outcome.refusals:
        raise Refused("; ".join(outcome.refusals))
    return bool(outcome.failures)


def _update(path: Path, runner: LitRunner, projects: Projects, diff: bool) -> bool:
    """Whether it changes."""
    old = path.read_bytes()
    source = decode(old)
    document = Document(source.text, projects.settings_for(path).catalog)
    edits = updating_edits(document, runner.outputs(source.text))
    new = apply_edits(source.text, edits)
    if new == source.text:
        return False
    runner.prove(new)
    if diff:
        write_bytes(unified_diff(str(path), source, edits))
    else:
        replace_contents(path, old, source.encode(new))
    return True
