"""What a newer LLVM prints is accepted, unless a release is set.

In `newer.mlir`, `// newer` marks a line that LLVM 22 refuses and IREE's LLVM accepts.
"""

from pathlib import Path

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.catalog.newer import GAINS_PATH
from mlir_lsp.catalog.versions import NEWER
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.ide.actions import actions_in
from mlir_lsp.ir.elements import decode
from mlir_lsp.lint.fix_all import fix_all
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.actions import SPECIALIZE
from mlir_lsp.rewrite.edits import apply_edits
from tests.support.checks import (
    check_against_llvm,
    check_diagnostics,
    check_no_action,
    document_of,
    findings,
)
from tests.support.llvm import SPLITTER, verdicts

TEXT = Path(__file__).with_name("newer.mlir").read_text()
PARTS = TEXT.split(SPLITTER)
VALID = [part for part in PARTS if "// error" not in part]


def hints(document):
    return [each for each in diagnostics(document) if each.code == "newer-llvm"]


def marked_lines(text):
    return [number for number, line in enumerate(text.split("\n")) if "// newer" in line]


@pytest.mark.parametrize("version", [None, NEWER])
def test_only_mistakes_are_errors(version):
    check_diagnostics(TEXT, bundled_catalog().at(version))


def test_the_compilers_agree():
    check_against_llvm(PARTS, "iree-opt")
    assert set(verdicts(VALID)) == {"rejected"}


def test_each_line_is_newer_by_itself_and_an_error_under_a_release():
    text = SPLITTER.join(VALID)
    document = document_of(text)
    ops = (op for part in document.parts for op in part.root.walk())
    assert [text.count("\n", 0, op.start) for op in ops if op.form.newer] == marked_lines(text)
    refused = {text.count("\n", 0, each.start) for each in findings(text, bundled_catalog().at(22))}
    assert sorted(refused) == marked_lines(text)


def test_one_hint_a_file_unless_newer_is_set():
    (hint,) = hints(document_of(TEXT))
    assert TEXT[hint.start : hint.end] == "alignment = 64"
    assert not hints(document_of(TEXT, bundled_catalog().at(NEWER)))


def test_a_rule_gives_the_hint_too():
    text = """func.func @f(%i: index, %m: memref<?x?xf32>) {
      %r:2 = affine.delinearize_index %i into (4) : index, index
      %a = affine.load %m[%r#0, %r#1] : memref<?x?xf32>
      %b = affine.load %m[%r#1, %r#0] : memref<?x?xf32>
      return
    }"""
    assert (verdicts([text]), verdicts([text], "iree-opt")) == (["rejected"], [None])
    codes = {
        version: [
            each.code for each in diagnostics(document_of(text, bundled_catalog().at(version)))
        ]
        for version in (None, 22, NEWER)
    }
    assert codes == {None: ["newer-llvm"], 22: ["syntax", "syntax"], NEWER: []}
    for catalog in (bundled_catalog(), bundled_catalog().at(22)):
        fixed = fix_all(document_of(text, catalog), Settings(catalog), False).document.store.text
        assert "[%r_0, %r_1]" in fixed and "[%r_1, %r_0]" in fixed
        assert verdicts([fixed]) == verdicts([fixed], "iree-opt") == [None]


def test_the_hint_follows_edits():
    first, second = (f"%{name} = memref.alloc() alignment = 8 : memref<f32>\n" for name in "ab")
    document = document_of(first + second)
    document.edit(0, len(first), "")
    assert [hint.start for hint in hints(document)] == [second.index("alignment")]
    document.edit(0, len(second), "")
    assert not hints(document)


def test_a_last_clause_is_read_inside_an_unknown_op():
    check_diagnostics("""
        toy.func @f(%a: i32, %b: i64) {
          nvvm.tcgen05.fence <before>
          llvm.intr.ubsantrap failureKind = 3
        }""")


def test_a_rounding_mode_is_not_folded_away():
    source = """
        %a = arith.constant 1.0 : f32
        %b = arith.constant 3.0 : f32
        %c = arith.di$0vf %a, %b downward : f32"""
    check_no_action("fold", source)


@pytest.mark.parametrize(
    ("inputs", "body"),
    [("f32 f32", "arith.addf %a0, %a1"), ("i1 f32 f32", "arith.select %a0, %a1, %a2")],
)
def test_a_rewrite_is_valid_in_the_newer_llvm(inputs, body):
    elements = [*inputs.split(), "f32"]
    values, types = [f"%m{n}" for n in range(len(elements))], [f"memref<4x{e}>" for e in elements]
    maps = ", ".join(["affine_map<(i) -> (i)>"] * len(elements))
    text = f"""func.func @f({", ".join(map(": ".join, zip(values, types, strict=True)))}) {{
      linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel"]}}
          ins({", ".join(values[:-1])} : {", ".join(types[:-1])}) outs({values[-1]} : {types[-1]}) {{
      ^bb0({", ".join(f"%a{n}: {each}" for n, each in enumerate(elements))}):
        %r = {body} : f32
        linalg.yield %r : f32
      }}
      return
    }}"""
    document, at = document_of(text, bundled_catalog().at(NEWER)), text.index("linalg.generic")
    [(action, _)] = actions_in(document, Settings(document.catalog), at, at, [SPECIALIZE])
    result = apply_edits(text, action.build())
    assert "linalg.elementwise" in result and verdicts([result], "iree-opt") == [None]


def test_booleans_of_a_byte_each():
    def elements(data, size, version=None):
        text = f'%0 = arith.constant dense<"{data}"> : tensor<{size}xi1>'
        op = document_of(text, bundled_catalog().at(version)).parts[0].root.first
        return decode(op.form.attributes["value"])

    assert elements("0x010001", 3) == elements("0x05", 3) == (1, 0, 1)
    assert elements("0x01", 3, NEWER) is None


@pytest.mark.parametrize(
    ("name", "is_error"),
    [("omp.fuse", False), ("omp.paralel", True), ("omp.bar", True), ("scf.fuse", True)],
)
def test_a_dialect_that_was_not_tried_may_have_any_op_but_a_slip(name, is_error):
    assert '"omp"' not in GAINS_PATH.read_text()
    assert bool(findings(f'"{name}"() : () -> ()')) == is_error
