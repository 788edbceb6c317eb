"""Documents as people and compilers write them, made from a folder of tests with `mlir-opt-22`."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.workloads import one_function

OPT = "mlir-opt-22"
PROBES = Path(__file__).parent.parent / "tests" / "probes"

_CUT = "// -----\n"
_BATCH = 50
_LINES = 30_000
_MOST_SECONDS = 20
_LOCATED = "--mlir-print-debuginfo"
_TO_LLVM = (
    *("--lower-affine", "--convert-scf-to-cf", "--convert-to-llvm"),
    "--reconcile-unrealized-casts",
)

# LLVM's server reads all parts in one context, where two structs cannot share a name.
_names_a_struct = re.compile(r'struct<(?:"|\w+, *\()').search


def _opt(text: str, *flags: str) -> str:
    try:
        return subprocess.run(
            [OPT, *flags], input=text, capture_output=True, text=True, timeout=_MOST_SECONDS
        ).stdout
    except subprocess.TimeoutExpired:
        return ""


def _printed(parts: Sequence[str], *flags: str) -> Iterator[tuple[str, str]]:
    """Each part that the tool accepts, with its output. A crash or a hang costs one batch."""
    for start in range(0, len(parts), _BATCH):
        batch = parts[start : start + _BATCH]
        outputs = _opt(_CUT.join(batch), "--split-input-file", *flags).split(_CUT)
        if len(outputs) == len(batch):
            yield from (pair for pair in zip(batch, outputs, strict=True) if pair[1].strip())


def _without_comments(text: str) -> str:
    lines = text.splitlines()
    return "".join(f"{line}\n" for line in lines if not line.lstrip().startswith("//"))


def real_shapes(folder: Path) -> dict[str, str]:
    texts = (path.read_text(errors="replace") for path in sorted(folder.rglob("*.mlir")))
    parts = [_without_comments(part) for text in texts for part in text.split(_CUT)]
    parts = [part for part in parts if not _names_a_struct(part)]
    suite = [part for part, _ in _printed([*dict.fromkeys(parts)])]
    lowered = [output for _, output in _printed(suite, *_TO_LLVM, _LOCATED)]
    return {
        "test suite": _CUT.join(suite),
        "lowered, with locations": _CUT.join(part for part, _ in _printed(lowered)),
        "one generic function": _opt(one_function(_LINES), "--mlir-print-op-generic", _LOCATED),
    }
