"""`mlir-lsp check`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TextIO, TypeVar

import click

from mlir_lsp.cli import data_reports
from mlir_lsp.cli.checking import Job, checking
from mlir_lsp.cli.discovery import STDIN, Discovery
from mlir_lsp.cli.flags import command_in, llvm_version_flag
from mlir_lsp.cli.results import Result
from mlir_lsp.cli.sarif import sarif_report
from mlir_lsp.cli.terminal import (
    complain,
    give_up,
    is_terminal,
    printable,
    reason,
    wants_colour,
    write,
    write_bytes,
)
from mlir_lsp.cli.text_reports import TextReport, summary
from mlir_lsp.text.plurals import counted
from mlir_lsp.workspace.baselines import Baseline
from mlir_lsp.workspace.options import SEVERITIES, Options, SettingsError
from mlir_lsp.workspace.walking import BYTECODE_EXTENSION

F = TypeVar("F", bound=Callable[..., Any])

_FOR_PEOPLE = ("full", "concise")
_WORTH_A_PROGRESS_BAR = 20


def _flag(name: str, text: str) -> Callable[[F], F]:
    return click.option(name, is_flag=True, help=text)


def _list(name: str, metavar: str, text: str) -> Callable[[F], F]:
    return click.option(name, multiple=True, metavar=metavar, help=text)


@click.command()
@click.argument("paths", nargs=-1, type=Path)
@_flag("--fix", "Apply the fixes that keep the meaning.")
@_flag("--unsafe-fixes", "With --fix or --diff, apply guesses too.")
@_flag("--diff", "Print what --fix would change, and change nothing.")
@_list("--select", "CODES", "Report only these rules, parted by commas.")
@_list("--ignore", "CODES", "Leave these rules out.")
@_list("--severity", "CODE=LEVEL", "Make a rule an error, a warning, a hint, or off.")
@_list("--exclude", "PATTERN", "Skip these paths, written as in .gitignore.")
@_flag("--force-exclude", "Skip excluded paths even when they are named.")
@click.option(
    "--output-format",
    type=click.Choice([*_FOR_PEOPLE, "json", "github", "sarif"]),
    default="full",
    help="How to print the findings.  [default: full]",
)
@_flag("--statistics", "Print how often each rule was broken, not the findings.")
@click.option(
    "--fail-on",
    type=click.Choice(SEVERITIES),
    help="The mildest severity that fails the run.  [default: error]",
)
@_flag("--exit-zero", "Exit 0 whatever is found.")
@click.option("--baseline", type=Path, metavar="FILE", help="Leave out the findings recorded here.")
@click.option(
    "--write-baseline",
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Record all findings.  [default: in the file of --baseline]",
)
@click.option("--verifier", metavar="COMMAND", help="Also run this tool, such as mlir-opt.")
@click.option(
    "--tool", metavar="COMMAND", help="Read bytecode with this tool.  [default: the verifier]"
)
@click.option(
    "--verifier-timeout",
    type=click.FloatRange(0, min_open=True),
    default=30.0,
    metavar="SECONDS",
    help="How long one run of either may take.  [default: 30]",
)
@llvm_version_flag
@click.option("--config", type=Path, metavar="FILE", help="Use this settings file for all files.")
@_flag("--isolated", "Use no settings file.")
@click.option("--stdin-filename", type=Path, metavar="PATH", help="Where standard input is from.")
def check(paths: tuple[Path, ...], output_format: str, **flags: Any) -> None:
    """Report the errors in MLIR files, and fix those that can be.

    PATHS are files and folders, by default the current one; - is standard input. The exit code is
    0 if nothing fails the run, 1 if a finding does, and 2 if the check could not be done.
    """
    if flags["diff"] and (output_format not in _FOR_PEOPLE or flags["statistics"]):
        give_up("--diff prints only a diff, so it takes no --output-format or --statistics")
    if flags["statistics"] and output_format not in (*_FOR_PEOPLE, "json"):
        give_up(f"--statistics has no {output_format} format")
    if flags["write_baseline"] == "" and not flags["baseline"]:
        give_up("--write-baseline needs a file, of its own or from --baseline")
    results: list[Result] = []
    try:
        job = _job(paths, flags, output_format)
        baseline = Baseline(job.baseline, job.writes_baseline) if job.baseline else None
        files = Discovery(
            job.projects,
            lambda folder, error: results.append(Result(str(folder), trouble=reason(error))),
            flags["exclude"],
            flags["force_exclude"],
            with_bytecode=True,
        ).files(paths or [STDIN if job.stdin_name else Path()])
        # A bad setting stops the run before any file is changed.
        for file in files:
            job.settings_for(file)
    except SettingsError as error:
        give_up(error)
    try:
        with checking(job, files) as checked:
            results += _with_progress(checked, len(files))
    except RuntimeError as error:
        give_up(f"the check was cut short: {error}")
    if baseline and job.writes_baseline:
        try:
            baseline.record({Path(r.path): r.fingerprints for r in results if not r.trouble})
        except OSError as error:
            give_up(f"{baseline.path}: cannot write the baseline: {reason(error)}")
    _print_outputs(job, results)
    if job.mode != "diff":
        stream = sys.stderr if job.mode == "fix" and STDIN in files else sys.stdout
        _print_findings(results, output_format, flags["statistics"], stream)
    for result in results:
        if result.trouble:
            complain(f"{result.path}: {result.trouble}")
    if any(result.trouble for result in results):
        raise SystemExit(2)
    raise SystemExit(int(any(result.fails for result in results) and not flags["exit_zero"]))


def _job(paths: Sequence[Path], flags: dict[str, Any], output_format: str) -> Job:
    table: dict[str, Any] = {
        key: " ".join(flags[key]).replace(",", " ").split()
        for key in ("select", "ignore", "severity")
        if flags[key]
    }
    table["severity"] = dict(pair.partition("=")[::2] for pair in table.get("severity", ()))
    verifier = command_in("verifier", flags["verifier"])
    return Job(
        Options(table, "the command line", "--").rule_choices(),
        "diff" if flags["diff"] else "fix" if flags["fix"] else "check",
        guess=flags["unsafe_fixes"],
        with_edits=output_format == "sarif",
        with_guesses=output_format in _FOR_PEOPLE
        and not (flags["diff"] or (flags["fix"] and flags["unsafe_fixes"])),
        config=flags["config"],
        isolated=flags["isolated"],
        fail_on=flags["fail_on"],
        llvm_version=flags["llvm_version"],
        stdin_name=flags["stdin_filename"],
        named_bytecode=frozenset(path for path in paths if path.suffix == BYTECODE_EXTENSION),
        tool=command_in("tool", flags["tool"]) or verifier,
        verifier=verifier,
        verifier_timeout=flags["verifier_timeout"],
        baseline=Path(flags["write_baseline"]) if flags["write_baseline"] else flags["baseline"],
        writes_baseline=flags["write_baseline"] is not None,
    )


def _with_progress(results: Iterator[Result], total: int) -> list[Result]:
    if total < _WORTH_A_PROGRESS_BAR or not is_terminal(sys.stderr):
        return list(results)
    from rich.console import Console
    from rich.progress import track

    return list(track(results, "Checking", total, console=Console(stderr=True), transient=True))


def _print_outputs(job: Job, results: Sequence[Result]) -> None:
    """Diffs and fixed input go out byte for byte, unless a terminal would obey them."""
    colours = {"+": "green", "-": "red", "@": "cyan"} if job.mode == "diff" else {}
    for output in (result.output for result in results if result.output):
        if not sys.stdout.isatty():
            write_bytes(output)
            continue
        for line in output.decode(errors="surrogateescape").removesuffix("\n").split("\n"):
            text = printable(line.removesuffix("\r"))
            colour = colours.get(text[:1]) if wants_colour(sys.stdout) else None
            write(click.style(text, fg=colour) if colour else text, sys.stdout)
    if job.mode == "diff":
        fixes = counted(sum(result.fixes for result in results), "finding")
        changed = counted(sum(result.fixes > 0 for result in results), "file")
        write(f"--fix would mend {fixes} in {changed}.", sys.stderr)


def _print_findings(results: Sequence[Result], form: str, statistics: bool, stream: TextIO) -> None:
    report = TextReport(wants_colour(stream))
    if statistics and form == "json":
        lines = [data_reports.json_statistics(results)]
    elif statistics:
        lines = [*report.statistics(results), summary(results)]
    elif form in _FOR_PEOPLE:
        show = report.full if form == "full" else report.concise
        lines = [*(show(r, item) for r in results for item in r.diagnostics), summary(results)]
    elif form == "github":
        lines = list(data_reports.github_report(results))
    else:
        lines = [(data_reports.json_report if form == "json" else sarif_report)(results)]
    if lines:
        write("\n".join(lines), stream)
