"""`--tool`, which turns bytecode into text."""

import shlex
import subprocess
import sys

import pytest

from tests.support.command import COMMAND
from tests.support.llvm import bytecode, tool

DIVIDES_BY_ZERO = """
func.func @f(%x: i32) { %zero = arith.constant 0 : i32  %q = arith.divsi %x, %zero : i32  return }
"""


@pytest.mark.parametrize("flag", ["--tool", "--verifier"])
def test_the_tool_s_text_is_checked(folder, flag):
    folder.write("a.mlirbc", bytecode(DIVIDES_BY_ZERO))
    done = folder.check(flag, tool("mlir-opt-22"))
    assert "a.mlirbc:4:" in done.stdout and "arith.divsi %arg0, %c0_i32" in done.stdout


def test_bytecode_is_never_rewritten(folder):
    data = b"ML\xefR\0 "
    file = folder.write("a.mlirbc", data)
    command = shlex.join([sys.executable, "-c", "print('%a = arith.constant 12 : f32')"])
    assert folder.found("--tool", command, keys="severity fix") == [("error", None)]
    assert folder.check("--tool", command, "--diff").stdout == ""
    folder.check("--tool", command, "--fix", "--unsafe-fixes")
    assert folder.run("format").returncode == 0
    assert file.read_bytes() == data
    piped = [COMMAND, "check", "--tool", command, "--fix", "-"]
    assert subprocess.run(piped, input=data, capture_output=True).stdout == data


def test_with_no_tool_only_a_named_file_fails_the_run(folder):
    folder.write("a.mlirbc", b"ML\xefR\0")
    ((severity, message),) = folder.found(keys="severity message")
    assert severity == "warning" and "--tool" in message
    assert folder.check("a.mlirbc").returncode == 1
    assert folder.found("--ignore", "bytecode") == []


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("raise SystemExit('no such dialect')", "failed with exit code 1: no such dialect"),
        ("pass", "printed no text"),
    ],
)
def test_a_tool_that_fails_is_quoted(folder, code, said):
    folder.write("a.mlirbc", b"ML\xefR\0")
    (message,) = folder.found("--tool", shlex.join([sys.executable, "-c", code]), keys="message")
    assert message.endswith(said)


def test_a_settings_file_cannot_name_the_tool(folder):
    folder.write("a.mlirbc", b"ML\xefR\0")
    folder.write("mlir-lsp.toml", 'tool = "touch ran"')
    done = folder.check()
    assert done.returncode == 2 and "use --tool" in done.stderr
    assert not (folder.path / "ran").exists()
