"""The real compilers as oracles. `.ci/install-compilers` installs them."""

import os
import re
import shutil
import subprocess
from bisect import bisect_left
from itertools import accumulate
from pathlib import Path

import pytest

SPLITTER = "\n// -----\n"
REFERENCE = "mlir-opt-22"
TOOLS = Path(__file__).parents[2] / ".tools"

_OWN_JUDGES = {r"\b(stablehlo|chlo)\.": "iree-opt", r"\b(tt|ttg)\.": "triton-verify"}
_ERROR = re.compile(r"(?:<stdin>:(\d+) offset |<stdin>|part-(\d+)\"?):(\d+):\d+\)?: error: ")


def tool(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}{TOOLS / 'bin'}")
    return found or pytest.skip(f"{name} is not installed")


def judge_of(text):
    """The compiler that knows the dialects in a text."""
    return next((judge for ops, judge in _OWN_JUDGES.items() if re.search(ops, text)), REFERENCE)


def opt(text, *flags, version=22, judge=None):
    command = [tool(judge or f"mlir-opt-{version}"), "--allow-unregistered-dialect", *flags]
    return subprocess.run(
        command, input=text, capture_output=True, text=True, errors="replace", timeout=300
    )


def assert_valid(text, version=22):
    done = opt(text, judge=judge_of(text) if version == 22 else f"mlir-opt-{version}")
    assert done.returncode == 0, f"the compiler rejects this:\n{text}\n{done.stderr}"


def execute(text, *lowering):
    """What `@main` prints under mlir-runner, once these passes have lowered it."""
    lowered = opt(text, *lowering)
    assert lowered.returncode == 0, lowered.stderr[:2000]
    runner = tool("mlir-runner-22")
    libraries = Path(runner).resolve().parent.parent / "lib"
    library = next(libraries.glob("libmlir_c_runner_utils.so*"))
    command = [runner, "--entry-point-result=void", f"--shared-libs={library}"]
    done = subprocess.run(
        command, input=lowered.stdout, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr[:2000]
    return done.stdout


def verdicts(texts, judge=None):
    """For each text, "rejected" or None."""
    return [None if lines is None else "rejected" for lines in error_lines(texts, judge)]


def error_lines(texts, judge=None):
    """For each text, the lines of its errors, from 1; None if it is accepted. One run a judge."""
    judges = [judge or judge_of(text) for text in texts]
    answers = {
        name: iter(_ask(name, [t for t, j in zip(texts, judges, strict=True) if j == name]))
        for name in set(judges)
    }
    return [next(answers[name]) for name in judges]


def _ask(judge, texts):
    done = opt(SPLITTER.join(texts), "--split-input-file", "--mlir-disable-threading", judge=judge)
    outputs = done.stdout.split("// -----\n")
    assert done.returncode in (0, 1), f"{judge} crashed:\n{done.stderr[-2000:]}"
    assert len(outputs) == len(texts)
    starts = list(accumulate((text.count("\n") + 2 for text in texts), initial=0))
    lines = [[] for _ in texts]
    for splitter, part, line in _ERROR.findall(done.stderr):
        # Triton counts from a part's start, and older versions of LLVM from the splitter above it.
        line = int(line) + (starts[int(part)] if part else int(splitter or 1) - 1)
        number = bisect_left(starts, line) - 1
        lines[number].append(line - starts[number])
    return [None if output.strip() else found for output, found in zip(outputs, lines, strict=True)]


def bytecode(text):
    command = [tool("mlir-opt-22"), "--emit-bytecode"]
    return subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
