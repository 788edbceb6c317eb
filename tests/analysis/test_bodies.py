"""A part that leaves its functions' bodies to another process still equals a fresh open."""

import os
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_lsp.analysis.bodies import Misread, despite_misreading
from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.workspace import clearing, other_cores
from mlir_lsp.workspace.helper_process import start_helpers
from tests.support.checks import document_of
from tests.support.samples import FRAGMENTS, samples
from tests.support.snapshots import assert_equals_fresh
from tests.support.waiting import wait_until

PROGRAM = """\
!word = i32
module {
  func.func @first(%x: !word) -> i32 {
    %y = call @last(%x) : (i32) -> i32
    return %y : !word
  }
  func.func @foreign(%x: i32) {
    kiln.fire %x
    return
  }
  func.func @wrong(%x: i32) -> f32 {
    return %x : i32
  }
  "func.func"() <{function_type = (i32) -> (), sym_name = "generic"}> ({
  ^bb0(%x: i32):
    "glaze.dip"(%x) : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  func.func @last(%x: i32) -> i32 {
    %two = arith.constant 2 : !word
    %y = arith.muli %x, %two : i32
    return %y : i32
  }
}
"""
TAGGED = """\
llvm.func @tagged() {
  llvm.blocktag <id = 1>
  llvm.return
}
llvm.func @address() -> !llvm.ptr {
  %0 = llvm.blockaddress <function = @tagged, tag = <id = 1>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
"""
MISLEADING = """\
func.func @f(%c: i1) {
  scf.if %c { // }
}
  return
  }
"""
SAMPLES = [text for text in samples() if "func " in text and "-----" not in text]


def helped(text):
    """As when a helper has finished before the document begins."""
    text += f"// {'.' * len(text)}\n"  # Helpers leave a body that is most of its text.
    document = Document(text, bundled_catalog())
    (part,) = document.parts
    if not any(part.repairs):
        part.body_clearances = {}
        with suppress(Misread):  # It ends the helper.
            for answer in clearing.of_bodies(
                part.content, slice(None), FormCache(document.catalog)
            ):
                part.body_clearances |= answer
    return document


def shown(document):
    return despite_misreading(lambda: [found[:6] for found in diagnostics(document)])


def unread(document):
    bodies = document.parts[0].bodies
    return [body.owner.form.symbol for body in bodies.unread] if bodies else []


def retype(document, old, new):
    start = document.store.text.index(old)
    document.edit(start, start + len(old), new)
    assert shown(document) == shown(document_of(document.store.text))


def test_only_the_bodies_that_diagnostics_point_into_are_read():
    document = helped(PROGRAM)
    assert shown(document) == shown(document_of(PROGRAM))
    assert [found[3] for found in shown(document)] == ["unchecked-dialect", "return-mismatch"]
    assert unread(document) == ["first", "generic", "last"]


def test_looking_into_a_body_reads_that_one():
    document = helped(PROGRAM)
    product = document.op_at(PROGRAM.index("arith.muli"))
    assert document.evaluator_of(product).evaluate(product.operands[1]).elements == (2,)
    assert unread(document) == ["first", "foreign", "wrong", "generic"]


def test_an_edit_inside_a_body_leaves_the_others_unread():
    document = helped(PROGRAM)
    shown(document)
    retype(document, "return %x : i32", "return %x : f32")
    retype(document, "kiln.fire %x", "")
    assert unread(document) == ["first", "last"]


@pytest.mark.parametrize(("old", "new"), [("@last(%x: i32)", "@next(%x: i32)"), ("= i32", "= i8")])
def test_an_edit_outside_the_bodies_reaches_those_that_were_cleared(old, new):
    document = helped(PROGRAM)
    before = shown(document)
    retype(document, old, new)
    assert len(shown(document)) > len(before)


@pytest.mark.parametrize("order", [1, -1])
def test_a_body_that_looks_into_another_follows_its_edits(order):
    document = helped("".join(re.findall(r"(?s)llvm.func.*?\n}\n", TAGGED)[::order]))
    assert not shown(document)
    retype(document, "blocktag <id = 1>", "blocktag <id = 2>")
    assert [found[3] for found in shown(document)] == ["llvm-declaration"]


def test_a_body_that_ends_elsewhere_than_it_seems_is_read_plainly():
    document = helped(MISLEADING)
    with pytest.raises(Misread):
        list(diagnostics(document))
    assert not shown(document)
    assert_equals_fresh(document)


def test_every_probe_has_the_same_diagnostics():
    for text in SAMPLES:
        assert shown(helped(text)) == shown(document_of(text)), text


edits = st.tuples(st.floats(0, 1), st.sampled_from([0, 0, 1, 4, 40]), st.sampled_from(FRAGMENTS))


@settings(derandomize=True, deadline=None, max_examples=600, database=None)
@given(
    st.sampled_from([PROGRAM, TAGGED, MISLEADING]) | st.sampled_from(SAMPLES),
    st.lists(st.tuples(edits, st.booleans()), max_size=4),
)
def test_any_edits_equal_a_fresh_open(text, steps):
    document = helped(text)
    despite_misreading(lambda: document.parts[0].root)
    for (place, length, typed), is_checked in steps:
        start = int(place * len(document.store))
        document.edit(start, min(start + length, len(document.store)), typed)
        if is_checked:
            assert shown(document) == shown(document_of(document.store.text))
    assert shown(document) == shown(document_of(document.store.text))
    despite_misreading(lambda: assert_equals_fresh(document))


def test_helper_processes_share_the_bodies(monkeypatch):
    monkeypatch.setattr(other_cores, "_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 3)
    document = Document(PROGRAM, bundled_catalog())
    helpers = other_cores.Helpers(PROGRAM, document.catalog)
    helpers.help(document)
    (part,) = document.parts
    try:
        part.read()
        wait_until(lambda: sum(map(bool, [*part.body_clearances.values()])) >= 4)
    finally:
        helpers.stop()
    assert shown(document) == shown(document_of(PROGRAM))
    assert unread(document) == ["first", "generic", "last"]


def test_helper_processes_end_at_once_where_functions_are_a_small_share(monkeypatch):
    started = []
    monkeypatch.setattr(other_cores, "_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(
        other_cores, "start_helpers", lambda count: started.extend(start_helpers(count)) or started
    )
    text = "func.func @f() {\n  return\n}\n" + '"kiln.fire"() : () -> ()\n' * 9
    document = Document(text, bundled_catalog())
    other_cores.Helpers(text, document.catalog).help(document)
    assert [process.poll() for process in started] == [None]
    document.parts[0].read()
    wait_until(lambda: started[0].poll() is not None)
    assert started[0].poll() is not None
