"""An error that another version of LLVM would accept says so."""

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.catalog.versions import NEWER, RELEASES
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.ide.hover.hover import hover
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.other_versions import accepting_versions
from mlir_lsp.lint.settings import Settings
from tests.support.checks import document_of
from tests.support.llvm import verdicts

ARGUMENTS = "%x: f64, %t: tensor<4xf32>, %m: memref<4xf32>, %p: tensor<2x2xf32>"
PACK = "%0 = {}.pack %t inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4xf32> -> tensor<2x2xf32>"
MAP = "%0 = linalg.map ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) ({}) {{ linalg.yield %a : f32 }}"
FILL = "linalg.fill ins(%x : f64) outs(%m : memref<4xf32>)"
CASES = [
    (PACK.format("tensor"), None, "LLVM 20 and older wrote it this way"),
    (PACK.format("linalg"), 20, "LLVM 21 and newer write it this way"),
    ("%0 = bufferization.to_tensor %m : memref<4xf32>", None, "LLVM 19 wrote it this way"),
    (FILL, NEWER, ""),  # Its own message names those versions.
    (MAP.format("%a: f32"), 22, "LLVM 21 and older allowed this"),
    (MAP.format("%a: f32, %b: f32"), 21, "LLVM 22 and newer allow this"),
    ("%0 = rocdl.wave.id : i32", 22, "an LLVM newer than 22 may write it this way"),
    ("%0 = arith.addff %x, %x : f64", None, ""),
    ("%0 = arith.addi %x, %x : f64", 20, ""),
    ("%0 = arith.addf %x, %y : f64", None, ""),
    (MAP.format("%a: f32, %b: f32, %c: f32"), None, ""),
    ("%0 = smt.bv.not %x : f64", None, ""),
]


def function(op):
    return f"func.func @f({ARGUMENTS}) {{\n  {op}\n  return\n}}\n"


def first_error(text, version):
    document = document_of(text, bundled_catalog().at(version))
    errors = (d for d in lint(document, Settings(document.catalog)) if d.severity == "error")
    return document, next(errors)


@pytest.mark.parametrize(("op", "version", "note"), CASES)
def test_the_note(op, version, note):
    document, error = first_error(function(op), version)
    plain = next(each for each in diagnostics(document) if each.severity == "error")
    assert error.message == (f"{plain.message} ({note})" if note else plain.message)


@pytest.mark.parametrize("release", RELEASES)
def test_the_compilers_agree(release):
    texts = [function(op) for op, _, _ in CASES]
    named = [
        release in accepting_versions(*first_error(text, version))
        for text, (_, version, _) in zip(texts, CASES, strict=True)
    ]
    assert named == [not verdict for verdict in verdicts(texts, f"mlir-opt-{release}")]


def test_asking_leaves_the_document_as_it_was():
    text = function(MAP.format("%a: f32"))
    document, _ = first_error(text, None)
    at = text.index("%a: f32")
    document.edit(at, at + len("%a: f32"), "%a: f32, %b: f32")
    assert not lint(document, Settings(document.catalog))


def test_where_a_fill_may_cast_its_hover_shows_the_cast():
    text = function(FILL)
    document = document_of(text, bundled_catalog().at(21))
    assert not list(diagnostics(document))
    assert "arith.truncf" in str(hover(document, text.index("linalg.fill") + 1))
