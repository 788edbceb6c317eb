"""Each edit is valid in the version of LLVM that the user has chosen."""

from itertools import permutations

import pytest

from mlir_lsp.catalog.versions import RELEASES
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.ide.actions import actions_in
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.edits import apply_edits
from tests.support.checks import document_of
from tests.support.llvm import verdicts
from tests.support.samples import PROBES

each_older = pytest.mark.parametrize("version", RELEASES[:-1])

ELEMENTS = ["i1", "i32", "si32", "index", "bf16", "f16", "f64", "complex<f32>"]


def edited(text, mark, version, kind):
    """The text after each action at a mark."""
    document, offset = document_of(text, bundled_catalog().at(version)), text.index(mark)
    offers = actions_in(document, Settings(document.catalog), offset, offset, [kind])
    return [apply_edits(text, action.build()) for action, _ in offers if not action.disabled]


def assert_accepted(texts, version):
    refused = verdicts(texts, f"mlir-opt-{version}")
    assert [text for text, verdict in zip(texts, refused, strict=True) if verdict] == []


@each_older
def test_casts(version):
    texts = [
        f"func.func @f(%v: {a}) -> {b} {{\n  return %v : {b}\n}}\n"
        for shape in ("{}", "tensor<2x{}>")
        for a, b in permutations(map(shape.format, ELEMENTS), 2)
    ]
    texts += (
        f'spirv.func @f(%v: {a}) -> {b} "None" {{\n  spirv.ReturnValue %v : {b}\n}}\n'
        for a, b in permutations(["i1", "i16", "i32", "ui32", "f16", "f32", "bf16"], 2)
    )
    fixed = [each for text in texts for each in edited(text, "%v :", version, "quickfix")]
    assert len(fixed) > len(texts)
    assert_accepted(fixed, version)


def generic(maps, iterators, *lines):
    listed = ", ".join(f"affine_map<(i, j, k) -> ({each})>" for each in maps)
    types = [f"memref<{'2x' * len(each.split(','))}f32>" for each in maps]
    body = "\n".join(lines)
    return f"""func.func @f(%a: {types[0]}, %b: {types[1]}, %c: {types[2]}) {{
  linalg.generic {{indexing_maps = [{listed}], iterator_types = {iterators}}}
      ins(%a, %b : {types[0]}, {types[1]}) outs(%c : {types[2]}) {{
  ^bb0(%x: f32, %y: f32, %z: f32):
    {body}
    linalg.yield %r : f32
  }}
  return
}}
""".replace("'", '"')


@pytest.mark.parametrize("version", RELEASES)
def test_only_a_version_that_has_an_op_is_specialized_to_it(version):
    product = ("%p = arith.mulf %x, %y : f32", "%r = arith.addf %z, %p : f32")
    sums = ["parallel", "reduction", "reduction"]
    texts = [
        generic(["i, j, k", "k, j", "i"], sums, *product),
        generic(["i, j, k", "k", "i, j, k"], ["parallel"] * 3, "%r = arith.subf %y, %x : f32"),
    ]
    results = [edited(text, "linalg.generic", version, "refactor") for text in texts]
    assert [len(each) for each in results] == [version >= 21] * 2
    assert_accepted([*results[0], *results[1], *texts], version)


@each_older
def test_rewrites_of_the_linalg_probes(version):
    parts = [
        f"{part}\n"
        for name in ("contractions", "fill", "generic", "named", "reshaping")
        for part in PROBES[f"linalg/{name}.mlir"].read_text().split("\n// -----\n")
        if "linalg." in part
    ]
    refused = verdicts(parts, f"mlir-opt-{version}")
    valid = [part for part, verdict in zip(parts, refused, strict=True) if not verdict]
    once = [each for text in valid for each in edited(text, "linalg.", version, "refactor")]
    general = [text for text in once if "linalg.generic" in text]
    twice = [
        each for text in general for each in edited(text, "linalg.generic", version, "refactor")
    ]
    assert len(twice) > 5
    assert_accepted(once + twice, version)
