"""Ops that another core found alike share one parse, and still equal a fresh open."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.likenesses import likenesses
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.unparsed import Unparsed
from mlir_lsp.workspace import other_cores
from tests.support.checks import document_of
from tests.support.samples import FRAGMENTS
from tests.support.snapshots import assert_equals_fresh, shown
from tests.support.waiting import wait_until

MODELS = """
%a = arith.constant 1 : i8
%b = arith.constant 1 : index
%c = tensor.extract_slice %t[1] [4] [1] : tensor<8xi8> to tensor<4xi8>
%d = "arith.constant"() <{value = 1 : i8}> : () -> i8
"""
FUNCTION = """\
func.func @f(%t: tensor<8xi8>) -> i8 {
  %two = arith.constant 2 : i8
  %three = arith.constant 3 : i8 loc(#loc1)
  %four = "arith.constant"() <{value = 4 : i8}> : () -> i8 loc(#loc2)
  %nine = arith.constant 9 : index
  %inside = tensor.extract_slice %t[2] [4] [1] : tensor<8xi8> to tensor<4xi8>
  %outside = tensor.extract_slice %t[6] [4] [1] : tensor<8xi8> to tensor<4xi8>
  %past = tensor.extract %t[%nine] : tensor<8xi8>
  %product = arith.muli %two, %three : i8
  return %product : i8
}
#loc1 = loc(unknown)
"""


def helped(text):
    document = Document(text, bundled_catalog())
    for answer in likenesses([MODELS, text], FormCache(document.catalog)):
        document.parts[0].forms.likenesses |= answer
    return document


def unparsed(document):
    return [op.names[0] for op in document.parts[0].root.walk() if type(op.form) is Unparsed]


def test_only_the_likes_that_a_check_looks_into_are_parsed():
    document = helped(FUNCTION)
    assert shown(document) == shown(document_of(FUNCTION))
    codes = [found.code for found in diagnostics(document)]
    assert codes == ["undefined-alias", "out-of-bounds", "subscript-out-of-bounds"]
    assert "inside" in unparsed(document)
    assert not {"nine", "outside"} & {*unparsed(document)}


def test_a_like_has_its_own_attributes():
    document = helped(FUNCTION)
    ops = [document.op_at(FUNCTION.index(f"%{name} =")) for name in ("two", "three", "four")]
    located = [op.form.model for op in ops[1:]]
    assert [type(form) for form in (ops[0].form, *located)] == [Unparsed] * 3
    assert [op.form.integer("value") for op in ops] == [2, 3, 4]


@pytest.mark.parametrize(
    "other",
    [
        "%x = arith.constant 300 : i8",
        "%x = arith.constant 2 : i16",
        "arith.constant 2 : i8",
        "%x = arith.constant {kiln.heat = distinct[0]<1>} 2 : i8",
        "%x = arith.constant {kiln.heat = #kiln.heat<9>} 2 : i8",
        "%x = tensor.extract_slice %t[5] [4] [1] : tensor<8xi8> to tensor<4xi8>",
        "%x = tensor.extract_slice %t[%i] [4] [1] : tensor<8xi8> to tensor<4xi8>",
        "%x = tensor.extract_slice %t#1[2] [4] [1] : tensor<8xi8> to tensor<4xi8>",
    ],
)
def test_an_op_that_differs_in_more_than_faultless_attributes_has_no_model(other):
    assert [*likenesses([MODELS, other], FormCache(bundled_catalog()))] == [{}, {}]


def test_two_helpers_may_make_two_texts_each_other_s_model():
    document = Document(FUNCTION, bundled_catalog())
    two, three = "% = arith.constant 2 : i8", "% = arith.constant 3 : i8"
    document.parts[0].forms.likenesses |= {two: three, three: two}
    assert_equals_fresh(document)


@settings(max_examples=100, deadline=None)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 5), st.sampled_from(FRAGMENTS))))
def test_any_edits_equal_a_fresh_open(steps):
    document = helped(FUNCTION)
    document.parts[0].read()
    for place, length, typed in steps:
        start = int(place * len(document.store))
        document.edit(start, min(start + length, len(document.store)), typed)
    assert_equals_fresh(document)


def test_a_helper_process_finds_the_likes_where_one_function_is_all(monkeypatch):
    monkeypatch.setattr(other_cores, "_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    body = "".join(f"  %c{n} = arith.constant {n} : i8\n" for n in range(20))
    text = f"func.func @f() {{\n{body}  return\n}}\n"
    document = Document(text, bundled_catalog())
    helpers = other_cores.Helpers(text, document.catalog)
    helpers.help(document)
    (part,) = document.parts
    try:
        part.read()
        wait_until(lambda: part.forms.likenesses)
    finally:
        helpers.stop()
    assert shown(document) == []
    assert len(unparsed(document)) == 19
