"""Raising the version and fixing carries IR forward, as each version's `mlir-opt` judges it.

A part of `upgrades.mlir` starts with the version that it is written for.
"""

import re
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest

from mlir_lsp.catalog.versions import NEWER, RELEASES
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.lint.fix_all import fix_all
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.settings import Settings
from tests.support.checks import actions_at, apply_action, document_of
from tests.support.llvm import SPLITTER, assert_valid, opt, verdicts

PARTS = Path(__file__).with_name("upgrades.mlir").read_text().split(SPLITTER)


def upgraded(text, version=22, guess=False):
    catalog = bundled_catalog().at(version)
    return fix_all(document_of(text, catalog), Settings(catalog), guess).document.store.text


def messages(text, version=22):
    catalog = bundled_catalog().at(version)
    found = lint(document_of(text, catalog), Settings(catalog))
    return [each.message for each in found if each.severity != "hint"]


@cache
def written_for(version):
    """The parts as they stand and in generic form, both of which that version accepts."""
    parts = [part for part in PARTS if part.startswith(f"// from {version}")]
    flags = "--split-input-file", "--mlir-print-op-generic"
    done = opt(SPLITTER.join(parts), *flags, version=version)
    assert done.returncode == 0, done.stderr
    generic = zip(parts, done.stdout.split("// -----\n"), strict=True)
    return parts, [text for part, text in generic if "custom only" not in part]


@pytest.mark.parametrize(("old", "new"), [(a, b) for a in RELEASES for b in RELEASES if a < b])
def test_the_newer_llvm_accepts_the_result(old, new):
    custom, generic = written_for(old)
    results = [upgraded(text, new) for text in (*custom, *generic)]
    for text, verdict in zip(results, verdicts(results, f"mlir-opt-{new}"), strict=True):
        if verdict:
            assert_valid(text, new)
        assert not messages(text, new), text


def test_llvm_after_the_reference_accepts_the_attributes_that_an_upgrade_writes():
    kinds = "tosa", "nvvm", "rocdl", "transform", "vector", "linalg", "no longer heeded"
    parts = [part for part in PARTS if any(kind in part.split("\n")[0] for kind in kinds)]
    results = [upgraded(part, NEWER) for part in parts]
    assert len(results) > 10
    assert verdicts(results, "iree-opt") == [None] * len(results)
    assert not any(messages(text, NEWER) for text in results)


@pytest.mark.parametrize("old", RELEASES[:-1])
def test_each_part_needs_an_upgrade_only_in_a_later_version(old):
    custom, generic = written_for(old)
    assert [upgraded(text, old) for text in (*custom, *generic)] == [*custom, *generic]
    generic_only = [text for text in custom if not messages(text)]
    assert [re.match(".*: (.*)", text)[1] for text in generic_only] == (
        ["vector lists", "affine and assume_alignment"] if old == 19 else []
    )


@pytest.mark.parametrize("old", RELEASES[:-1])
def test_old_text_is_not_taken_for_newer_where_no_version_is_set(old):
    for text in written_for(old)[0]:
        assert upgraded(text, None, guess=True) == upgraded(text)


def test_names_aliases_comments_and_locations_stay():
    before = """\
        !row = tensor<6xf32>
        #sizes = array<i64: 2, 3>
        func.func @f(%x: !row, %m: memref<6xf32>, %s: f32) {
          %grid = tosa.reshape %x  // by rows
              {note = #sizes, new_shape = array<i64: 2, 3>}
              : (!row) -> tensor<2x3xf32> loc("a.py":1:2)
          %t   = bufferization.to_tensor %m restrict: memref<6xf32>  // read once
          %v = "vector.splat"(%s) {"tag" = 0x10} : (f32) -> vector<4xf32>
          return
        }
    """
    after = """\
        !row = tensor<6xf32>
        #sizes = array<i64: 2, 3>
        func.func @f(%x: !row, %m: memref<6xf32>, %s: f32) {
          %grid_shape = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
          %grid = tosa.reshape %x, %grid_shape  // by rows
              {note = #sizes}
              : (!row, !tosa.shape<2>) -> tensor<2x3xf32> loc("a.py":1:2)
          %t   = bufferization.to_tensor %m restrict: memref<6xf32> to tensor<6xf32>  // read once
          %v = "vector.broadcast"(%s) {"tag" = 0x10} : (f32) -> vector<4xf32>
          return
        }
    """
    assert upgraded(dedent(before)) == dedent(after)
    crlf = [dedent(text).replace("\n", "\r\n") for text in (before, after)]
    assert upgraded(crlf[0]) == crlf[1]


def function(arguments, *lines):
    return "\n".join([f"func.func @f({arguments}) {{", *lines, "return", "}"])


def test_an_attribute_that_a_later_version_ignores_keeps_its_meaning():
    text = function(
        "%a: tensor<2xi32>",
        "%r = tosa.mul %a, %a {shift = 3 : i8} : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>",
    )
    assert "values = dense<3> : tensor<1xi8>" in upgraded(text)


def test_valid_ir_changes_unseen_only_under_a_chosen_version():
    effects = "#llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none>"
    text = f"llvm.func @f() attributes {{memory = {effects}}}"
    assert upgraded(text, 20) == text.replace("{memory", "{memory_effects")
    launch = PARTS[-1]
    assert upgraded(launch, None) == launch
    assert "module(@m) function(@k)" in opt(upgraded(launch, None, guess=True)).stdout


def test_a_change_of_meaning_is_only_a_guess():
    text = function("%p: !llvm.ptr", "llvm.intr.lifetime.start 4, %p : !llvm.ptr")
    assert upgraded(text) == text
    assert upgraded(text, guess=True) == text.replace("4, ", "")


def test_a_split_gets_its_two_handles_back_as_a_guess():
    text = """transform.sequence failures(propagate) {
    ^bb0(%h: !transform.any_op):
      %low, %high = transform.structured.split %h after 4 {dimension = 0} : !transform.any_op
    }"""
    assert_valid(text, 19)
    assert upgraded(text) == text
    result = upgraded(text, guess=True)
    assert "%low, %high = transform.split_handle %low_parts" in result
    assert_valid(result)


@pytest.mark.parametrize(
    "op",
    [
        "%r = tosa.transpose %t, %p : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>",
        "%r, %ok = gpu.rotate %x, %n, %n : f32",
        "%r = vector.splat %x : tensor<4xf32>",
        "%r = memref.alloc() {alignment = 3} : memref<4xf32>",
        "%r = tensor.expand_shape %d [[0, 1]] : tensor<?xf32> into tensor<?x?xf32>",
    ],
)
def test_what_cannot_be_carried_keeps_its_error(op):
    text = function(
        "%t: tensor<2x3xf32>, %p: tensor<2xi32>, %x: f32, %n: i32, %d: tensor<?xf32>", op
    )
    assert messages(text)
    assert upgraded(text) == text


@pytest.mark.parametrize(
    ("op", "wanted"),
    [
        (
            "tensor.expand_shape %t [[0, 1], [2]] : tensor<6x?xf32> into tensor<2x3x?xf32>",
            "output_shape [2, 3, %r_size]",
        ),
        (
            "memref.expand_shape %m [[0, 1]] : memref<?xf32> into memref<4x?xf32>",
            "%r_size_1 = arith.divui %r_size, %r_factor",
        ),
        (
            "linalg.matmul ins(%s, %s : !s, !s) outs(%s : !s) -> !s indexing_maps = [#a, #b, #c]",
            "linalg.matmul indexing_maps = [#a, #b, #c] ins(%s, %s : !s, !s) outs(%s : !s) -> !s\n",
        ),
        ("arith.maxf %s, %s : !s", "arith.maximumf"),
    ],
)
def test_spellings_that_no_catalog_reads(op, wanted):
    maps = zip("abc", ("m, k", "n, k", "m, n"), strict=True)
    aliases = "".join(f"#{name} = affine_map<(m, n, k) -> ({dims})>\n" for name, dims in maps)
    arguments = "%t: tensor<6x?xf32>, %m: memref<?xf32>, %s: !s"
    result = upgraded(f"{aliases}!s = tensor<2x2xf32>\n{function(arguments, f'%r = {op}')}")
    assert wanted in result
    assert_valid(result)


def test_the_editor_prefers_the_upgrade_and_offers_it_once():
    source = PARTS[0].replace("tensor.pack %a", "tensor.$0pack %a")
    offered = [(each.title, each.preferred, each.safe) for each in actions_at(source, "quickfix")]
    assert offered[0] == ("Replace with linalg.pack", True, True)
    assert [title for title, *_ in offered].count("Replace with linalg.pack") == 1


def test_the_quick_fix_respells_a_type_wherever_it_must_match():
    source = next(part for part in PARTS if "llvm.vec" in part).replace(
        "llvm.freeze", "$0llvm.freeze"
    )
    assert "!llvm.vec" not in apply_action(source, "quickfix")
