"""Prints the tables of docs/performance.md. Linux only; LLVM's tools are used where installed."""

import argparse
import random
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from benchmarks.client import Client
from benchmarks.workloads import SHAPES, Edit, edits

OURS = [sys.executable, "-m", "mlir_lsp"]
PEER = "mlir-lsp-server-22"
COMPARED = ("open", "type", "burst", "memory")
TITLES = {"open": "open, ms", "type": "edit, ms", "burst": "burst, ms", "memory": "peak, MB"}


class Samples(defaultdict[str, list[float]]):
    @contextmanager
    def timed(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self[name].append((time.perf_counter() - start) * 1000)


def _ask_for_actions(client: Client, name: str, line: int, column: int, samples: Samples) -> None:
    with samples.timed(f"codeAction, {name}"):
        actions = client.ask_at("codeAction", line, column)
    if not actions:
        sys.exit(f"line {line + 1} offers no {name}")


def _make_and_undo(client: Client, edit: Edit, samples: Samples) -> None:
    with samples.timed(edit.name):
        client.replace(edit.line, edit.column, edit.old, edit.new)
        errors = client.errors()
    if bool(errors) != edit.breaks:
        sys.exit(f"the edit '{edit.name}' gave {errors[:1]}")
    if edit.name == "operand":
        _ask_for_actions(client, "cast fixes", edit.line, edit.column, samples)
    with samples.timed(edit.name):
        client.replace(edit.line, edit.column, edit.new, edit.old)
        errors = client.errors()
    if errors:
        sys.exit(f"undoing the edit '{edit.name}' left {errors[:1]}")


def measure(command: list[str], text: str, rounds: int, every_edit: bool) -> dict[str, float]:
    samples, lines, rng = Samples(list), text.split("\n"), random.Random(0)
    planned = [edit for _ in range(rounds) for edit in edits(lines, rng)]
    with closing(Client(command)) as client:
        with samples.timed("open"):
            client.open(text, lines)
            if errors := client.errors():
                sys.exit(f"{command[-1]} rejects the workload: {errors[0]}")
        for edit in planned:
            if every_edit or edit.name == "type":
                _make_and_undo(client, edit, samples)
            if every_edit and edit.name == "type":
                _ask_for_actions(client, "rewrites", edit.line, edit.column, samples)
            if every_edit and edit.name == "renamed value":
                for feature in ("hover", "codeAction", "completion"):
                    with samples.timed(feature):
                        client.ask_at(feature, edit.line, edit.column + 1)
        with samples.timed("burst"):
            for column, key in enumerate("// typed\n"):
                client.replace(planned[0].line, column, "", key)
            client.errors()
        samples["memory"].append(client.peak_megabytes())
    return {name: median(values) for name, values in samples.items()}


def table(header: list[str], rows: list[list[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}"


def compare(lines: int, rounds: int) -> None:
    ours, rows = {}, []
    for shape, make in SHAPES.items():
        text = make(lines)
        ours[shape] = mine = measure([*OURS, "serve"], text, rounds, every_edit=True)
        if shutil.which(PEER):
            theirs = measure([PEER], text, rounds, every_edit=False)
            cells = (
                f"{number(mine[name])} / {number(theirs[name])} = {mine[name] / theirs[name]:.2g}"
                for name in COMPARED
            )
            rows.append([shape, *cells])
    table(["ours / LLVM's", *TITLES.values()], rows)
    kinds = [name for name in ours["one-function"] if name not in ("open", "burst", "memory")]
    table(["ms", *ours], [[kind, *(number(ours[shape][kind]) for shape in ours)] for kind in kinds])


def growth(sizes: list[int], rounds: int) -> None:
    rows = []
    for shape in ("many-functions", "one-function"):
        for lines in sizes:
            found = measure([*OURS, "serve"], SHAPES[shape](lines), rounds, every_edit=False)
            rows.append([shape, f"{lines:,}", *(number(found[name]) for name in COMPARED)])
    table(["shape", "lines", *TITLES.values()], rows)


def small_check() -> None:
    sample = str(Path(__file__).parent.parent / "examples" / "values.mlir")
    samples = Samples(list)
    for command in [[*OURS, "check"], ["mlir-opt-22"]][: 1 + bool(shutil.which("mlir-opt-22"))]:
        for _ in range(11):
            with samples.timed(command[-1]):
                subprocess.run([*command, sample], capture_output=True, check=True)
    table(["one small file", "ms"], [[name, number(median(t))] for name, t in samples.items()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--growth", type=int, nargs="*", default=[10_000, 100_000, 1_000_000])
    args = parser.parse_args()
    compare(args.lines, args.rounds)
    small_check()
    growth(args.growth, args.rounds)


main()
