"""Output that cannot be written."""

import os
import subprocess

import pytest

from tests.support.command import COMMAND, FILL

resource = pytest.importorskip("resource")

CALLS = ["format -", "check --fix -", "check --diff -", "check -", "explain", "--help"]


def run(call, unbuffered="", **options):
    variables = os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"}
    options = {"stderr": subprocess.PIPE} | options
    command = [COMMAND, *call.split()]
    return subprocess.run(command, input=FILL, text=True, env=variables, **options)


def fill_the_disk():
    """A write is then cut short, and the next one fails."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("call", CALLS)
def test_a_full_disk_is_one_line_and_exit_code_2(tmp_path, call, unbuffered):
    with (tmp_path / "out").open("w") as out:
        done = run(call, unbuffered, stdout=out, preexec_fn=fill_the_disk)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.startswith("mlir-lsp: ") and line.endswith("File too large")


def test_the_exit_code_tells_when_nothing_else_can(tmp_path):
    with (tmp_path / "out").open("w") as out:
        assert (
            run("format -", "1", stdout=out, stderr=out, preexec_fn=fill_the_disk).returncode == 2
        )


def test_a_closed_standard_output_is_told():
    done = run("format -", preexec_fn=lambda: os.close(1))
    assert done.returncode == 2 and done.stderr.startswith("mlir-lsp: cannot write the output")


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("call", CALLS[:4])
def test_a_closed_pipe_is_quiet_and_no_success(call, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(call, unbuffered, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")
