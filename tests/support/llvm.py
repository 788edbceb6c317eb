"""LLVM's tools as oracles."""

import re
import shutil
import subprocess

import pytest

SPLITTER = "\n// -----\n"


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def opt(text, *flags, version=22):
    command = [tool(f"mlir-opt-{version}"), "--allow-unregistered-dialect", *flags]
    return subprocess.run(
        command, input=text, capture_output=True, text=True, errors="replace", timeout=120
    )


def assert_valid(text):
    done = opt(text)
    assert done.returncode == 0, f"mlir-opt rejects this:\n{text}\n{done.stderr}"


def verdicts(texts):
    """For each text, mlir-opt's first error or None, from one process."""
    # A text that mlir-opt rejects prints nothing, wherever its error is located.
    marked = [
        f'{text}\n"verdict.accepted"() {{number = {n} : i32}} : () -> ()'
        for n, text in enumerate(texts)
    ]
    done = opt(SPLITTER.join(marked), "--split-input-file", "--mlir-disable-threading")
    assert done.returncode in (0, 1), f"mlir-opt crashed:\n{done.stderr[-2000:]}"
    accepted = {int(n) for n in re.findall(r'"verdict.accepted"\(\) \{number = (\d+)', done.stdout)}
    return [None if n in accepted else "rejected" for n in range(len(texts))]
