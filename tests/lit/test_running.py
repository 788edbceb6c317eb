"""`mlir-lsp lit run` and `mlir-lsp lit update`."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from mlir_lsp.lint.lit.pipelines import Refused
from mlir_lsp.workspace import lit, runs
from mlir_lsp.workspace import tool as tools
from mlir_lsp.workspace.lit import LitRunner
from tests.lit.test_run_lines import lit_passes
from tests.support.llvm import tool

RUN = "// RUN: my-opt %s --canonicalize | FileCheck %s\n"
TWICE = """\
func.func @twice(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %sum = arith.addi %same, %x : i32
  return %sum : i32
}
"""
CHECKS = """\
// CHECK-LABEL: func.func @twice(
// CHECK-SAME:      %[[ARG0:[^ ,:)]+]]: i32) -> i32 {
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:    return %[[ADDI]] : i32
// CHECK-NEXT:  }
"""
OTHER = TWICE.replace("twice", "other")


def command(folder, name, *more):
    return folder.run("lit", name, "--tool", tool("mlir-opt-22"), "a.mlir", *more)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_stale_line_fails_and_is_updated(folder, newline):
    def saved(checks):
        return f"{RUN}\n// Kept, é.\n{checks}{TWICE}".replace("\n", newline).encode("latin-1")

    stale = saved(CHECKS.replace("addi", "muli"))
    file = folder.write("a.mlir", stale)
    failed = command(folder, "run")
    assert failed.returncode == 1 and failed.stdout.startswith("a.mlir:6:1: error[lit-failure]")
    assert "is: %0 = arith.addi %arg0, %arg0 : i32" in failed.stdout
    assert command(folder, "update").returncode == 0 and file.read_bytes() == saved(CHECKS)
    assert command(folder, "run").returncode == 0


def test_diff_changes_nothing(folder):
    file = folder.write("a.mlir", RUN + TWICE)
    shown = command(folder, "update", "--diff")
    assert shown.returncode == 1 and file.read_text() == RUN + TWICE
    assert "+// CHECK-LABEL: func.func @twice(" in shown.stdout


def test_parts_prefixes_aliases_and_brackets_pass_under_lit(folder):
    text = f"""\
// RUN: mlir-opt %s -split-input-file -verify-diagnostics | FileCheck %s --check-prefixes=ALL,PLAIN --enable-var-scope
// RUN: mlir-opt %s -split-input-file -verify-diagnostics --pass-pipeline=builtin.module(canonicalize) \\
// RUN:   | mlir-opt -split-input-file | FileCheck %s --check-prefixes=ALL,FOLDED
{TWICE}
// -----
// expected-error @+1 {{{{undeclared}}}}
%a = arith.addi %b, %b : i32
// -----
module @inner attributes {{a.b = "RU\\4E: {{{{x [[y"}} {{
  func.func @twice(%i: index) -> (index, tensor<1x1xi8>) {{ // ALL: stale
    %j = affine.apply affine_map<(d) -> (d * 3)>(%i)
    %c = arith.constant dense<[[1]]> : tensor<1x1xi8>
    return %j, %c : index, tensor<1x1xi8>
  }}
  memref.global @g : memref<2x1xi8> = dense<[[1], [2]]>
}}
"""
    file = folder.write("a.mlir", text)
    assert command(folder, "update").stderr == "1 test updated, 0 left alone\n"
    new = file.read_text()
    assert re.sub(r" *// (ALL|PLAIN|FOLDED)\b.*\n", "", new) == text.replace(" // ALL: stale", "")
    labels = re.findall(r"(\w+)-LABEL: +func.func", new)
    assert labels[:2] == ["PLAIN", "FOLDED"] and "ALL-LABEL: memref.global @g\n" in new
    assert lit_passes(folder, {"a": new}) == {"a"}
    assert command(folder, "update", "--diff").returncode == 0


def test_an_unmet_expectation_is_marked_on_its_line(folder):
    run = "// RUN: my-opt %s -split-input-file -verify-diagnostics\n"
    folder.write("a.mlir", f"{run}// -----\n// expected-error @+1 {{{{never}}}}\n{TWICE}")
    assert re.match(r"a.mlir:3:1: .*never.* not produced", command(folder, "run").stdout)


REFUSED = {
    "my-opt %s --load-pass-plugin=a.so": "loads a plugin",
    "my-opt %s -o out.mlir": "writes a file",
    "my-opt %s > out.mlir": "writes a file",
    "my-opt %s --x=%t": "writes a file",
    "my-opt %s --mlir-print-ir-tree-dir=d": "writes a file",
    "my-opt %s -pass-pipeline='builtin.module(snapshot-op-locations)'": "writes a file",
    "my-opt %s --a-pass='dump-path=x'": "writes a file",
    "my-opt %s @flags": "takes flags from",
    "my-opt %s && touch x": "needs a shell",
    "my-opt $(touch x) %s": "needs a shell",
    "env A=b my-opt %s": "needs a shell",
    "my-opt %s | sh": "runs 'sh'",
    "my-opt %s %flags": "defines %flags",
    "my-opt %s %if a %{-b%}": "%if",
    "my-opt %s -split-input-file=ab": "so short a marker",
}


@pytest.mark.parametrize("line", REFUSED)
def test_a_refused_line_starts_nothing(line, tmp_path):
    runner = LitRunner([str(tmp_path / "absent")], tmp_path / "a.mlir")
    text = f"// RUN: {line} | FileCheck %s\n"
    passed, failures, [refusal] = runner.run(text)
    assert (passed, failures) == (0, []) and REFUSED[line] in refusal
    with pytest.raises(Refused, match="line 1 is not run"):
        runner.outputs(text)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import os; os.kill(os.getpid(), 9)", "crashed"),
        ("raise SystemExit('no')", "exit code 1: no"),
    ],
)
def test_a_failed_tool_gives_one_message_and_changes_nothing(folder, code, words):
    file = folder.write("a.mlir", RUN + TWICE)
    done = folder.run("lit", "update", "--tool", shlex.join([sys.executable, "-c", code]), ".")
    assert done.returncode == 2 and words in done.stderr.splitlines()[0]
    assert done.stderr.count("mlir-lsp:") == 1 and file.read_text() == RUN + TWICE


def test_a_tool_that_hangs_is_stopped(monkeypatch):
    monkeypatch.setattr(runs, "Tool", lambda command, folder: tools.Tool(command, 0.2, folder))
    runner = LitRunner([sys.executable, "-c", "import time; time.sleep(60)"], Path("a.mlir"))
    with pytest.raises(Refused, match="did not finish"):
        runner.run(RUN)


def test_lines_that_would_not_pass_are_not_written(folder):
    text = RUN.replace("\n", " --implicit-check-not=module\n") + TWICE
    file = folder.write("a.mlir", text)
    assert "would not pass" in command(folder, "update").stderr and file.read_text() == text


def test_pypis_filecheck_stands_in(monkeypatch):
    monkeypatch.setattr(lit, "find_program", lambda *_: None)
    runner = LitRunner([tool("mlir-opt-22")], Path("a.mlir"))
    assert runner.run(RUN + CHECKS + TWICE) == (1, [], [])
    stale = RUN + CHECKS.replace("addi", "muli") + TWICE
    [failure] = runner.run(stale).failures
    assert "muli" in stale[failure.start : failure.end]


def test_the_tests_own_locations_are_left_open(folder):
    file = folder.write("a.mlir", RUN.replace("--canonicalize", "--mlir-print-debuginfo") + TWICE)
    assert command(folder, "update").returncode == 0 and "= loc({{.*}})" in file.read_text()


def test_no_variable_is_named_like_a_prefix(folder):
    second = RUN.replace("\n", " --check-prefix=ADDI\n")
    file = folder.write("a.mlir", RUN + second + TWICE)
    assert command(folder, "update").returncode == 0 and "[[ADDI_1:" in file.read_text()
