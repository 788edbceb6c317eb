"""`mlir-lsp passes`."""

import gc
import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from mlir_lsp.cli.terminal import give_up, printable, reason, wants_colour, write
from mlir_lsp.lint.dumps.diffs import Diff
from mlir_lsp.lint.dumps.history import Step, dumps_in, history
from mlir_lsp.lint.dumps.listings import ListingReader
from mlir_lsp.text.plurals import counted
from mlir_lsp.text.store import TextStore
from mlir_lsp.workspace.dumps import dumps_at
from mlir_lsp.workspace.sources import decode, readable

_CONTEXT = 3
_WIDEST_COLUMN = 56
_COLOURS = {"+": "green", "-": "red", "~": "yellow", "@": "cyan"}


@click.command()
@click.argument("dump", type=Path)
@click.option("--diff", type=int, metavar="INDEX", help="Print what this pass did.")
@click.option("--op", metavar="NAME", help="List only the passes that made or removed such ops.")
@click.option(
    "--output-format",
    type=click.Choice(["text", "json"]),
    default="text",
    help="How to print the list.  [default: text]",
)
def passes(dump: Path, diff: int | None, op: str | None, output_format: str) -> None:
    """List what each pass changed in the output of --mlir-print-ir-after-all.

    DUMP is a file, a folder of --mlir-print-ir-tree-dir, or - for standard input.
    """
    if diff is not None and (op is not None or output_format != "text"):
        give_up("--diff prints only a diff, so it takes no --op or --output-format")
    steps = _steps(dump, diff)
    if diff is not None:
        _print_diff(steps[-1])
        return
    if op is not None:
        steps = [step for step in steps if any(_fates(step, op).values())]
    if output_format == "json":
        write(json.dumps([_record(step, op) for step in steps], indent=2), sys.stdout)
    elif steps:
        write("\n".join(_table(steps, op, dump.is_dir())), sys.stdout)
    if output_format == "text":
        write(_summary(steps, op), sys.stderr)


def _steps(path: Path, last: int | None) -> list[Step]:
    gc.disable()  # Nearly all that is made lasts until the end.
    try:
        if path == Path("-"):
            store = TextStore(decode(sys.stdin.buffer.read()).text)
            dumps = list(dumps_in(store, ListingReader(), "-"))
        else:
            dumps = dumps_at(path)
    except (OSError, ValueError) as error:
        give_up(f"{path}: {reason(error)}")
    if not dumps:
        give_up(f"{path}: no 'IR Dump' header; --mlir-print-ir-after-all prints to standard error")
    if last is not None and not 1 <= last <= len(dumps):
        give_up(f"--diff takes an index from 1 to {len(dumps)}")
    return history(dumps[:last])


def _fates(step: Step, op: str) -> dict[str, int]:
    """What became of the ops of one name."""

    def among(ops: Counter[str]) -> int:
        # The printer drops a default dialect, as that of `func.return`.
        return sum(ops[name] for name in {op, op.partition(".")[2]} if name)

    new, lost = among(step.new_ops), among(step.lost_ops)
    if step.old is None:
        return {"found": new, "made": 0, "removed": 0, "rewritten": 0}
    both = min(new, lost)
    return {"found": 0, "made": new - both, "removed": lost - both, "rewritten": both}


def _record(step: Step, op: str | None) -> dict[str, object]:
    title = step.dump.title
    record: dict[str, object] = {
        "index": step.index,
        "pass": readable(title.name),
        "target": readable(step.target),
        "file": readable(step.dump.file),
        "line": step.dump.line + 1,
        "when": title.when,
        "failed": title.failed,
        "changed": step.changed,
        "added": step.added,
        "removed": step.removed,
        "changed_by": [*map(readable, step.authors)] if step.changed else [],
    }
    return record if op is None else {**record, "ops": _fates(step, op)}


def _outcome(step: Step, op: str | None) -> str:
    if op is None:
        return step.outcome
    said = ", ".join(f"{fate} {number}" for fate, number in _fates(step, op).items() if number)
    by_others = step.dump.title.when == "before" and step.changed and step.authors
    return f"{said} by {' or '.join(step.authors)}" if by_others else said


def _table(steps: Sequence[Step], op: str | None, has_files: bool) -> Iterator[str]:
    rows = [
        (
            "before " * (step.dump.title.when == "before") + step.dump.title.name,
            step.target,
            _outcome(step, op),
        )
        for step in steps
    ]
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    digits, coloured = len(str(steps[-1].index)), wants_colour(sys.stdout)
    for step, row in zip(steps, rows, strict=True):
        place = step.dump.file if has_files else f"line {step.dump.line + 1}"
        cells = [f"{step.index:{digits}}", *map(str.ljust, row, widths), place]
        line = printable("  ".join(cells))
        if coloured and step.dump.title.failed:
            line = click.style(line, fg="red")
        elif coloured and not step.changed:
            line = click.style(line, dim=True)
        yield line


def _summary(steps: Sequence[Step], op: str | None) -> str:
    if op is not None:
        found = counted(len(steps), "dump")
        return printable(f"'{op}' comes or goes in {found}" if steps else f"no dump has '{op}'")
    changes = sum(step.changed is True for step in steps)
    return f"{counted(len(steps), 'dump')}, {changes:,} with a change; --diff INDEX shows one"


def _print_diff(step: Step) -> None:
    lines = [click.style(printable(step.label), bold=True)]
    if step.changed and step.old and step.dump.printed:
        for line in _hunks(Diff(step.old, step.dump.printed.listing)):
            colour = _COLOURS.get(line[0])
            lines.append(click.style(printable(line), fg=colour) if colour else printable(line))
    text = "\n".join(lines)
    write(text if wants_colour(sys.stdout) else click.unstyle(text), sys.stdout)


def _hunks(diff: Diff) -> list[str]:
    changes = [n for n, row in enumerate(diff.rows) if row.sign != " "]
    shown = {n for change in changes for n in range(change - _CONTEXT, change + _CONTEXT + 1)}
    lines, symbol = list[str](), ""
    for n, row in enumerate(diff.rows):
        text = row.new or row.old or ""
        if n in shown:
            if n - 1 not in shown or not n:
                lines.append(f"@@ {symbol}".rstrip())
            lines.append(row.sign + text + (f"  // was {', '.join(row.was)}" if row.was else ""))
        symbol = row.symbol or symbol
    return diff.definitions(lines) + lines
