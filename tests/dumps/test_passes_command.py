"""`mlir-lsp passes`, on what mlir-opt prints as it lowers a matmul."""

import json
import re
import subprocess
from itertools import pairwise

import pytest

from tests.dumps.test_comparing import steps_of
from tests.support.llvm import tool

MATMUL = """\
func.func @matmul(%a: tensor<8x16xf32>, %b: tensor<16x4xf32>) -> tensor<8x4xf32> {
  %zero = arith.constant 0.0 : f32
  %e = tensor.empty() : tensor<8x4xf32>
  %f = linalg.fill ins(%zero : f32) outs(%e : tensor<8x4xf32>) -> tensor<8x4xf32>
  %r = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x4xf32>)
                     outs(%f : tensor<8x4xf32>) -> tensor<8x4xf32>
  return %r : tensor<8x4xf32>
}
func.func @twice(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %also = arith.constant 2 : i32
  %sum = arith.addi %two, %x : i32
  %product = arith.muli %sum, %also : i32
  return %product : i32
}
"""
LOWERING = (
    "--pass-pipeline=builtin.module(symbol-dce,func.func(cse,canonicalize,"
    "linalg-generalize-named-ops),canonicalize,one-shot-bufferize{bufferize-function-boundaries},"
    "func.func(cse,convert-linalg-to-affine-loops,affine-loop-tile{tile-size=4}),canonicalize,"
    "func.func(affine-loop-invariant-code-motion,lower-affine),cse,convert-scf-to-cf,"
    "expand-strided-metadata,finalize-memref-to-llvm,convert-arith-to-llvm,convert-func-to-llvm,"
    "convert-cf-to-llvm,reconcile-unrealized-casts)"
)


def lowered(*flags):
    command = [tool("mlir-opt-22"), LOWERING, "--mlir-print-ir-after-all", *flags]
    return subprocess.run(
        [*command, "--mlir-disable-threading"], input=MATMUL, capture_output=True, text=True
    ).stderr


@pytest.fixture(scope="module")
def truth():
    """The printer names values by their places, so a module that is unchanged prints the same."""
    modules = re.split(r"(?m)^// -----//.*", lowered("--mlir-print-ir-module-scope"))[1:]
    changes = [a.strip() != b.strip() for a, b in pairwise(modules)]
    assert len(changes) > 20 and {*changes} == {True, False}
    return [None, *changes]


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--mlir-print-ir-module-scope --mlir-print-debuginfo",
        "--mlir-print-debuginfo --mlir-pretty-debuginfo",
        "--mlir-print-op-generic --mlir-print-debuginfo",
        "--mlir-print-value-users --mlir-print-unique-ssa-ids",
    ],
)
def test_changed_is_false_exactly_where_the_module_stays(flags, truth):
    assert [step.changed for step in steps_of(lowered(*flags.split()))] == truth


def listed(folder, *arguments, **options):
    return json.loads(folder.run("passes", "--output-format", "json", *arguments, **options).stdout)


def test_the_list(folder):
    text = lowered()
    folder.write("dump.log", text.encode("utf-16"))
    found = listed(folder, "dump.log")
    keys = "index", "pass", "target", "changed", "added", "removed"
    assert [found[0][key] for key in keys] == [1, "symbol-dce", "module", None, 0, 0]
    assert [found[4][key] for key in keys] == [5, "cse", "@twice", True, 0, 1]
    assert all(f"({each['pass']})" in text.split("\n")[each["line"] - 1] for each in found)
    table = folder.run("passes", "-", stdin=text).stdout
    assert re.search(r"(?m)^ 5  cse +@twice +\+0 \u22121 +line \d+$", table)


def test_a_tree_of_dumps(folder):
    lowered(f"--mlir-print-ir-tree-dir={folder.path / 'tree'}")
    found = listed(folder, "tree")
    keys = "pass", "target", "added", "removed"
    expected = [(s.dump.title.name, s.target, s.added, s.removed) for s in steps_of(lowered())]
    assert sorted(tuple(map(each.get, keys)) for each in found) == sorted(expected)
    assert found[0]["file"].endswith("0_symbol-dce.mlir")


def test_a_diff(folder):
    folder.write("dump.mlir", lowered())
    assert folder.run("passes", "dump.mlir", "--diff", "5").stdout.split("\n")[2:7] == [
        " func.func @twice(%arg0: i32) -> i32 {",
        "   %c2_i32 = arith.constant 2 : i32",
        "-  %c2_i32_0 = arith.constant 2 : i32",
        "   %0 = arith.addi %c2_i32, %arg0 : i32",
        "~  %1 = arith.muli %0, %c2_i32 : i32  // was %c2_i32_0",
    ]
    assert "\x1b[31m-  %c2" in folder.run("passes", "dump.mlir", "--diff=5", FORCE_COLOR="1").stdout


def test_the_passes_that_make_and_remove_an_op(folder):
    folder.write("dump.mlir", lowered())

    def fates(op):
        found = listed(folder, "dump.mlir", "--op", op)
        return [(each["pass"], fate) for each in found for fate, n in each["ops"].items() if n]

    assert fates("scf.for")[::2] == [("lower-affine", "made"), ("convert-scf-to-cf", "removed")]
    assert fates("func.return")[-1] == ("convert-func-to-llvm", "removed")
    assert fates("no.such") == []


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("plain.mlir", "no 'IR Dump' header"),
        ("gone", "No such file"),
        ("a --diff 2", "from 1 to 1"),
    ],
)
def test_bad_input(folder, arguments, said):
    folder.write("plain.mlir", MATMUL)
    folder.write("a", "// -----// IR Dump After CSE (cse) //----- //\nmodule {\n}\n")
    done = folder.run("passes", *arguments.split())
    assert done.returncode == 2 and said in done.stderr and not done.stdout
