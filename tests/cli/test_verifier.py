"""`--verifier`."""

import shlex
import sys

import pytest

from tests.support.command import FILL
from tests.support.llvm import tool

LOCATED = 'func.func @f() {\n  "arith.op"() : () -> () loc("model.py":90:1)\n  return\n}\n'


def script(folder, body):
    return shlex.join([sys.executable, str(folder.write("my tool.py", body))])


@pytest.mark.parametrize("version", [19, 22])
def test_errors_land_on_their_lines_in_every_part(folder, version):
    wrong = '#l = loc("a.py":9:9)\nfunc.func @f(%x: i32 loc(#l)) {\n  return %x : i32 loc(callsite("g)" at #l))\n}\n'
    expected = LOCATED.replace("\n  return", "\n  // expected-error @above {{x}}\n  return")
    folder.write("a.mlir", "// -----\n".join([LOCATED, wrong, expected]).replace("\n", "\r\n"))
    command = f"{tool(f'mlir-opt-{version}')} --split-input-file"
    found = folder.found("--verifier", command, "--select", "verifier")
    assert found == [(2, "verifier"), (8, "verifier")]


def test_an_error_that_we_report_is_not_repeated(folder):
    folder.write("a.mlir", FILL.replace(" ins", "\n ins"))
    assert folder.found("--verifier", tool("mlir-opt-22"), keys="code") == ["fill-type-mismatch"]


@pytest.mark.parametrize(
    ("comment", "flags"),
    [
        ("// mlir-lsp: ignore[fill-type-mismatch]", []),
        ("// expected-error @+1 {{fill}}", []),
        ("", ["--ignore", "fill-type-mismatch"]),
        ("", ["--severity", "fill-type-mismatch=off"]),
    ],
)
def test_a_silenced_error_does_not_come_back(folder, comment, flags):
    folder.write("a.mlir", FILL.replace("linalg", f"{comment}\nlinalg"))
    assert folder.found("--verifier", tool("mlir-opt-22"), *flags) == []


@pytest.mark.parametrize("version", [19, 22])
def test_dialects_that_the_tool_lacks_are_one_hint(folder, version):
    parts = [
        "a.func @f() {}",
        '"b.op"() : () -> ()',
        "module attributes {x = #c<y>} {}",
        "func.func private @f(!d.ptr<f32>)",
        '{-# dialect_resources: {e: {blob: "0x00"}} #-}\nmodule {}',
        LOCATED,
    ]
    folder.write("a.mlir", "\n// -----\n".join(parts))
    flags = "--verifier", tool(f"mlir-opt-{version}"), "--select", "verifier,verifier-failed"
    hint, error = folder.found(*flags, keys="severity message")
    said = "the verifier does not know 'a', 'b', 'c', 'd', 'e', so it did not check 5 parts of this file"
    assert hint == ("hint", said) and error[0] == "error"


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("import os; os.kill(os.getpid(), 9)", "crashed with signal 9"),
        ("raise SystemExit('no such flag')", "failed with exit code 1: no such flag"),
        ("import time; time.sleep(600)", "did not finish within 3 s"),
    ],
)
def test_a_failure_is_one_warning(folder, body, said):
    folder.write("a.mlir", "module {}\n// -----\nmodule {}")
    flags = "--verifier", script(folder, body), "--verifier-timeout", "3"
    ((severity, message),) = folder.found(*flags, keys="severity message")
    assert severity == "warning" and message.endswith(said)


def test_no_shell_reads_the_command(folder):
    folder.write("a.mlir", "module {}")
    command = script(folder, "import sys; sys.exit(f'<stdin>:1:1: error: {sys.argv[1:]}')")
    assert folder.found("--verifier", f"{command} $HOME > x", keys="message") == [
        "['$HOME', '>', 'x']"
    ]


def test_a_missing_tool_stops_the_run(folder):
    done = folder.check("--verifier", "build/my-opt")
    assert done.returncode == 2 and "'build/my-opt', which is not found" in done.stderr
