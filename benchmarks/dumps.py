"""Times `passes`, `check` and the server's first answers on large pass dumps. Linux only."""

import argparse
import re
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.client import URI, Client
from benchmarks.opening import far_result, hover
from benchmarks.tables import table
from benchmarks.workloads import SHAPES

OURS = [sys.executable, "-m", "mlir_lsp"]
PASSES = 20
_BYTES_PER_LINE = {"many-functions": 62, "one-function": 65, "weights": 500}


def dump_of(module: str) -> str:
    """Each pass adds an op to every function and renames every value, so no two dumps are alike."""
    dumps = []
    for n in range(PASSES):
        module = re.sub(
            r"(?m)^  func.func .*\n", rf"\g<0>    %new{n} = arith.constant {n} : i8\n", module
        )
        header = f"// -----// IR Dump After Pass{n} (pass{n}) //----- //\n"
        dumps.append(header + module.replace("%", f"%{chr(ord('a') + n)}"))
    return "\n".join(dumps)


def cpu_seconds(*arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([*OURS, *arguments], capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def keystroke(text: str, with_lenses: bool) -> float:
    """Milliseconds until diagnostics. With lenses, each key interrupts a comparison."""
    times = []
    with closing(Client([*OURS, "serve"])) as client:
        client.open(text, [])
        client.errors()
        for _ in range(15):
            if with_lenses:
                client.post("textDocument/codeLens", {"textDocument": {"uri": URI}})
            time.sleep(0.5)
            start = time.perf_counter()
            client.replace(4, 0, "", " ")
            client.errors()
            times.append((time.perf_counter() - start) * 1000)
    return median(times)


def first_answers(text: str) -> tuple[float, float]:
    """Seconds from the open to its outline, and from there to a hover far down."""
    place = far_result(text)
    with closing(Client([*OURS, "serve"])) as client:
        start = time.perf_counter()
        client.open(text, [])
        client.request("textDocument/documentSymbol", {"textDocument": {"uri": URI}})
        outlined = time.perf_counter()
        hover(client, *place)
        return outlined - start, time.perf_counter() - outlined


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=100)
    size = parser.parse_args().megabytes * 1_000_000
    rows = []
    for shape, make in SHAPES.items():
        text = dump_of(make(size // PASSES // _BYTES_PER_LINE[shape]))
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "dump.mlir")).write_text(text)
            cells = [f"{cpu_seconds(command, str(path)):.1f}" for command in ("passes", "check")]
        cells += [f"{seconds:.1f}" for seconds in first_answers(text)]
        rows.append([shape, f"{len(text) / 1e6:.0f}", *cells])
    table(["shape", "MB", "`passes`, s", "`check`, s", "outline, s", "hover, s"], rows)
    text = dump_of(SHAPES["one-function"](5_000))
    plain, busy = (keystroke(text, with_lenses) for with_lenses in (False, True))
    print(f"A keystroke takes {plain:.1f} ms, and {busy:.1f} ms amid a comparison.")


if __name__ == "__main__":
    main()
