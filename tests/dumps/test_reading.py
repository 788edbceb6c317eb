"""Pass dumps, as mlir-opt really prints them."""

import re
import subprocess

import pytest

from mlir_lsp.ide.navigation.outline import outline
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.settings import Settings
from tests.support.checks import document_of
from tests.support.llvm import tool

PROGRAM = """\
memref.global "private" constant @g : memref<1xi32> = dense_resource<blob>
func.func private @outside(index)
func.func @f(%i: index loc("named"), %k: index loc(unknown)) -> memref<1xi32> {
  %j = affine.apply affine_map<(i) -> (i * 2)>(%i) loc(callsite("f"("a.py":1:2) at "b.py":3:4))
  %sum = scf.for %n = %i to %j step %k iter_args(%s = %i) -> index {
    %t = arith.addi %s, %n : index loc(fused<"how">["a.py":1:2 to 3:4, callsite("x" at "y")])
    scf.yield %t : index loc("/a folder/{.py":1:1)
  }
  vector.print str "text" loc("name")
  cf.br ^next(%sum : index)
^next(%total: index):
  call @outside(%total) : (index) -> ()
  %m = memref.get_global @g : memref<1xi32>
  return %m : memref<1xi32>
}
{-# dialect_resources: {builtin: {blob: "0x0400000000000000"}} #-}
"""
PIPELINE = "--pass-pipeline=builtin.module(symbol-dce,func.func(cse,canonicalize),print-op-stats)"
PRETTY = "--mlir-print-debuginfo --mlir-pretty-debuginfo"
FLAGS = [
    "",
    "--mlir-print-ir-before-all --mlir-print-debuginfo",
    "--mlir-print-ir-module-scope",
    "--mlir-print-op-generic",
    "--mlir-print-value-users --mlir-print-unique-ssa-ids --mlir-use-nameloc-as-prefix",
    "--mlir-elide-elementsattrs-if-larger=0 --mlir-elide-resource-strings-if-larger=1",
    PRETTY,
    f"{PRETTY} --mlir-print-ir-module-scope --mlir-print-value-users",
    f"{PRETTY} --mlir-print-op-generic --mlir-print-local-scope",
    "--dump-pass-pipeline --mlir-pass-statistics --mlir-timing",
    "--mlir-timing --mlir-output-format=json --log-actions-to=-",
]


def capture(flags, program=PROGRAM):
    """Both streams, as `2>&1` mixes them."""
    command = [tool("mlir-opt-22"), "--mlir-print-ir-after-all", "--mlir-disable-threading"]
    command += flags.split() if "--pass-pipeline" in flags else [PIPELINE, *flags.split()]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    text = subprocess.run(command, input=program, **options).stdout
    assert "IR Dump After" in text
    return text


def codes(text):
    return [d.code for d in lint(document_of(text), Settings()) if d.severity != "hint"]


def broken(text):
    """With an undefined value in the first dump's `return`."""
    return re.sub(r'(return |return"\()%\w+', r"\1%missing", text, count=1)


@pytest.mark.parametrize("flags", FLAGS)
def test_a_capture_is_clean_and_still_checked(flags):
    text = capture(flags)
    assert codes(text) == codes(text.replace("\n", "\r\n")) == []
    assert codes(broken(text)) == ["undefined-value"]


@pytest.mark.parametrize("flags", ["", "--mlir-print-op-generic", PRETTY])
def test_skipped_regions(flags):
    assert codes(capture(f"--mlir-print-skip-regions {flags}")) == []


def test_the_verifier_gets_only_what_it_can_read(folder):
    for number, flags in enumerate(("", PRETTY, "--mlir-print-skip-regions", "--mlir-timing")):
        folder.write(f"{number}.mlir", capture(flags))
    assert folder.found("--verifier", "mlir-opt-22") == []


def test_a_coloured_error_and_its_source_line():
    program = f"{PROGRAM}// -----\nmodule {{ // RUN: mlir-opt %s\n}}\n// -----\n{PROGRAM}"
    text = capture("--split-input-file --color", program.replace("module {", "module @ {"))
    assert "\x1b[" in text and "RUN:" in text and codes(text) == []
    assert codes(broken(text)) == ["undefined-value"]


@pytest.mark.parametrize("coloured", [r"IR Dump", r"//.*", r"(?m)^", r"\w+"])
def test_colours_from_a_pager_or_grep(coloured):
    plain = capture("")
    text = re.sub(coloured, lambda match: f"\x1b[01;31m\x1b[K{match[0]}\x1b[m", plain)
    assert codes(text) == []
    if coloured != r"\w+":
        titles = [[entry.name for entry in outline(document_of(each))] for each in (text, plain)]
        assert titles[0] == titles[1] and codes(broken(text)) == ["undefined-value"]


def test_output_that_is_cut_or_interrupted():
    text = capture("")
    middle = text.rindex("arith.addi") + 3
    report = "===-----===\n   ... Execution time report ...\n===-----===\n  Total: {\n"
    assert codes(text[:middle] + report + text[middle:]) == []
    assert codes(text[:middle] + text + text[middle:]) == []
    assert codes(text[text.index("scf.yield") :]) == []
    assert codes(f"$ mlir-opt a.mlir\n{text}\n  ** Insert : 'a.b'(0x1)\n$ exit\n") == []
