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

from benchmarks.client import Client, peak_megabytes
from benchmarks.keys import JOBS, slowest_keys
from benchmarks.opening import first_hover_milliseconds, open_megabytes, open_milliseconds
from benchmarks.real_shapes import PROBES, real_shapes
from benchmarks.tables import number, ratio, table
from benchmarks.workloads import SHAPES, Edit, edits

OURS = [sys.executable, "-m", "mlir_lsp"]
PEER = "mlir-lsp-server-22"
TABLES = ("real", "generated", "keys", "growth", "check")
TYPED_LINES = 30_000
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
        samples["memory"].append(peak_megabytes(client.process.pid))
    return {name: median(values) for name, values in samples.items()}


def compare_real(shapes: dict[str, str], rounds: int) -> None:
    ours, rows = [*OURS, "serve"], []
    for shape, text in shapes.items():
        runs = [
            (
                open_milliseconds(ours, text),
                first_hover_milliseconds(ours, text),
                open_milliseconds([PEER], text),
            )
            for _ in range(rounds)
        ]
        opened, hovered, theirs = map(median, zip(*runs, strict=True))
        own, helpers = open_megabytes(ours, text)
        memory = ratio(own, open_megabytes([PEER], text)[0]), number(helpers)
        size = f"{len(text) / 1e6:.1f}"
        rows.append([shape, size, ratio(opened, theirs), ratio(hovered, theirs), *memory])
    titles = "MB of text", "open, ms", "first hover, ms", "peak, MB", "helpers, MB"
    table(["ours / LLVM's", *titles], rows)


def keys(shapes: dict[str, str], places: int) -> None:
    """Each shape's slowest key in each job, the slowest jobs first."""
    slowest = {
        shape: {key.job: key.milliseconds for key in slowest_keys(text, places, random.Random(0))}
        for shape, text in shapes.items()
    }
    jobs = {job: [found.get(job) for found in slowest.values()] for job, *_ in JOBS}
    rows = [
        [job, *("" if time is None else number(time) for time in times)]
        for job, times in sorted(jobs.items(), key=lambda row: -max(t or 0 for t in row[1]))
    ]
    table(["slowest key, ms", *shapes], rows)


def compare(lines: int, rounds: int) -> None:
    ours, rows = {}, []
    for shape, make in SHAPES.items():
        text = make(lines)
        ours[shape] = mine = measure([*OURS, "serve"], text, rounds, every_edit=True)
        if shutil.which(PEER):
            theirs = measure([PEER], text, rounds, every_edit=False)
            rows.append([shape, *(ratio(mine[name], theirs[name]) for name in COMPARED)])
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
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--tests", type=Path, default=PROBES, help="the real shapes' source")
    parser.add_argument("--lines", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--growth", type=int, nargs="*", default=[10_000, 1_000_000])
    args = parser.parse_args()
    real = real_shapes(args.tests) if shutil.which(PEER) else {}
    if "real" in args.tables and real:
        compare_real(real, args.rounds)
    if "generated" in args.tables:
        compare(args.lines, args.rounds)
    if "keys" in args.tables:
        generated = {
            shape: SHAPES[shape](TYPED_LINES) for shape in ("many-functions", "one-function")
        }
        keys(real | generated, args.rounds)
    if "growth" in args.tables:
        growth(args.growth, args.rounds)
    if "check" in args.tables:
        small_check()


main()
