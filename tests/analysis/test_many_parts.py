"""A document of many parts reads few of them, and still equals one that has read them all."""

import os
from contextlib import suppress
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_lsp.analysis import document as documents
from mlir_lsp.analysis.bodies import Misread, despite_misreading
from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.lookahead import SHORTEST_STRETCH
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.lint.unchecked import unchecked_ops
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.outline import outline
from mlir_lsp.text import store
from mlir_lsp.workspace import clearing, other_cores
from mlir_lsp.workspace.helper_process import EarlyHelper
from tests.support.checks import document_of
from tests.support.samples import FRAGMENTS
from tests.support.snapshots import shown
from tests.support.waiting import wait_until

HEADER = "// -----// IR Dump After CSE (cse) //----- //\n"
RIGHT = "func.func @f(%x: i32) -> i32 {\n  return %x : i32\n}\n"
WRONG = RIGHT.replace("-> i32", "-> f32")
FOREIGN = RIGHT.replace("return", "kiln.fire %x\n  return")
UNCLOSED = RIGHT.replace("}", "")
PARTS = [RIGHT, FOREIGN, RIGHT, WRONG, UNCLOSED, FOREIGN, "", RIGHT, WRONG, RIGHT]
TEXTS = [
    "// -----\n".join(PARTS),
    "// RUN: mlir-opt --split-input-file %s\n" + "// -----\n".join(PARTS),
    "note: other output\n".join(HEADER + part for part in PARTS),
]


def unread(text, catalog=None):
    return Document(text, catalog or bundled_catalog())


def read_parts(document):
    return [number for number, part in enumerate(document.parts) if part.is_read]


edits = st.tuples(
    st.floats(0, 1),
    st.sampled_from([0, 0, 1, 4, 90]),
    st.sampled_from([*FRAGMENTS, HEADER, "// -----", "\x1b[0m"]),
)


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(st.sampled_from(TEXTS), st.lists(st.tuples(edits, st.booleans()), max_size=6))
def test_edits_among_read_and_unread_parts_equal_a_fresh_open(text, steps):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "CHUNK_SIZE", 40)
        document = unread(text)
        for (place, length, typed), is_checked in steps:
            start = int(place * len(document.store))
            document.edit(start, min(start + length, len(document.store)), typed)
            assert [part.outline for part in document.parts] == outline(document.store)
            if is_checked:
                assert shown(document) == shown(document_of(document.store.text))
        assert shown(document) == shown(document_of(document.store.text))


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(st.sampled_from(TEXTS), st.lists(edits, max_size=8), st.sampled_from([40, 400]))
def test_a_batch_of_edits_far_apart_equals_a_fresh_open(text, batch, chunk_size):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "CHUNK_SIZE", chunk_size)
        patch.setattr("mlir_lsp.analysis.parts._NEAR", 10)
        document = unread(text)
        shown(document)
        for place, length, typed in batch:
            start = int(place * len(document.store))
            document.stage(start, min(start + length, len(document.store)), typed)
        document.update()
        assert [part.outline for part in document.parts] == outline(document.store)
        assert shown(document) == shown(document_of(document.store.text))


def test_an_edit_after_a_cut_reaches_a_lone_brace_before_it_on_that_line():
    text = f"// RUN: mlir-opt --split-input-file %s\n{{(// -----\n{RIGHT}"
    document, end = document_of(text), text.index("\n" + RIGHT)
    document.edit(end, end, "{")
    assert shown(document) == shown(document_of(document.store.text))


def test_a_cut_that_comes_or_goes_leaves_the_ops_above_it_alone():
    above = "".join(RIGHT.replace("@f", f"@f{n}") for n in range(4))
    document = document_of(above + WRONG)
    first = document.parts[0].root.first
    for length, typed in [(0, "// -----\n"), (9, "")]:
        document.edit(len(above), len(above) + length, typed)
        assert document.parts[0].root.first is first
        assert shown(document) == shown(document_of(document.store.text))


def test_a_request_reads_only_its_own_part():
    document = unread(TEXTS[0])
    assert document.op_at(TEXTS[0].index("-> f32")).name == "func.func"
    assert read_parts(document) == [3]


def test_equal_parts_without_findings_are_read_once():
    document = unread(TEXTS[0])
    assert shown(document) == shown(document_of(TEXTS[0]))
    assert unchecked_ops(document) == {"kiln.fire": 2}
    assert read_parts(document) == [0, 1, 2, 3, 4, 6, 8]  # The first lacks a blank line above it.


def test_a_dump_does_not_clear_the_same_text_outside_one():
    calling = "func.func @f() {\n  call @g() : () -> ()\n  return\n}\n"
    document = unread(f"{HEADER[:-1]}\n{calling}// -----\n{calling}")
    assert [found.code for found in diagnostics(document)] == ["undefined-symbol"]


def clear_elsewhere(document, parts):
    for answer in clearing.of_parts([part.content for part in parts], FormCache(document.catalog)):
        document.clearances |= answer


def test_parts_that_other_cores_could_not_clear_are_read_first():
    faulty = "func.func @f() {\n  return %x : i1\n}\n"
    document = unread("// -----\n".join([RIGHT, FOREIGN, faulty, RIGHT.replace("@f", "@g")]))
    clear_elsewhere(document, document.parts[2:])
    next(document.steps_to_check())()
    assert read_parts(document) == [2]
    assert shown(document) == shown(document_of(document.store.text))


def test_answers_that_come_amid_the_steps_are_followed_too(monkeypatch):
    monkeypatch.setattr(documents, "TEXT_READ_TOGETHER", 0)
    texts = [RIGHT.replace("@f", f"@f{n}") for n in range(6)]
    document = unread("// -----\n".join([*texts[:4], "return %x : i1\n", *texts[4:]]))
    clear_elsewhere(document, document.parts[6:])
    steps = document.steps_to_check()
    while not read_parts(document):
        next(steps)()
    clear_elsewhere(document, document.parts[3:6])
    next(steps)()
    assert read_parts(document) == [0, 4]


@pytest.mark.parametrize(("version", "expected"), [(21, []), (22, ["fill-type-mismatch"])])
@pytest.mark.parametrize("is_early", [False, True])
def test_other_cores_clear_parts_by_the_same_version(monkeypatch, version, expected, is_early):
    monkeypatch.setattr(other_cores, "_WORTH_A_PROCESS", 10)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    fill = """func.func @f(%x: f64, %m: memref<4xf32>) {
      linalg.fill ins(%x : f64) outs(%m : memref<4xf32>)
      return
    }
    """
    text = "// -----\n".join([RIGHT, fill, FOREIGN, RIGHT.replace("@f", "@g")])
    document = unread(text, bundled_catalog().at(version))
    early = EarlyHelper() if is_early else None
    helpers = other_cores.Helpers(text, document.catalog, early)
    assert not (early and early.take())
    helpers.help(document)
    try:
        wait_until(lambda: len(document.clearances) >= 3)
    finally:
        helpers.stop()
    assert sum(map(bool, document.clearances.values())) == 3 - len(expected)
    assert [found.code for found in diagnostics(document)] == ["unchecked-dialect", *expected]
    assert not document.parts[3].is_read


def test_a_helper_gets_equal_parts_once_and_the_last_first(monkeypatch):
    monkeypatch.setattr(other_cores, "_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    a, b, c = (RIGHT.replace("@f", f"@{name}") for name in "abc")
    document = unread("// -----\n".join([RIGHT, a, b, c, a]))
    helpers = other_cores.Helpers(document.store.text, document.catalog)
    helpers.help(document)
    try:
        wait_until(lambda: len(document.clearances) >= 3)
    finally:
        helpers.stop()
    assert document.parts[1].fingerprint == document.parts[4].fingerprint
    assert [*document.clearances] == [document.parts[n].fingerprint for n in (4, 3, 2)]


def test_a_small_document_leaves_the_early_helper_to_a_large_one(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    early = EarlyHelper()
    other_cores.Helpers(RIGHT, bundled_catalog(), early).stop()
    (process,) = early.take()
    with process:
        assert process.poll() is None
    assert process.returncode is not None  # It ends with its input, as when the server is killed.


def test_a_helper_that_gets_no_work_ends(monkeypatch):
    monkeypatch.setattr(other_cores, "_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    early = EarlyHelper()
    (process,) = early._waiting
    other_cores.Helpers(RIGHT, bundled_catalog(), early).stop()
    wait_until(lambda: process.returncode is not None)
    assert process.returncode is not None and process.stdout.closed


def test_a_helper_clears_parts_after_looking_ahead_in_a_text_that_starts_anywhere(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    faulty = RIGHT.replace("@f", "@last") + "return %x : i1\n"
    texts = [RIGHT.replace("@f", f"@f{n}") + f"// {'.' * 400}\n" for n in range(2_000)]
    text = "// -----\n".join([*texts, faulty])
    assert len(other_cores._ending_of(text)) > SHORTEST_STRETCH
    document = unread(text)
    helpers = other_cores.Helpers(text, document.catalog, EarlyHelper())
    helpers.help(document)
    try:
        wait_until(lambda: len(document.clearances) == len(texts))
    finally:
        helpers.stop()
    assert [bool(each) for each in document.clearances.values()] == [False] + [True] * 1_999


def by_function(text, monkeypatch):
    # Each part is then large, and is read by itself as a large one is.
    monkeypatch.setattr(documents, "LARGE_PART", 0)
    monkeypatch.setattr(documents, "TEXT_READ_TOGETHER", 0)
    document = unread(text)
    document.read_large_parts_by_function()
    return document


def unread_bodies(part):
    return [body.owner.form.symbol for body in part.bodies.unread]


def test_a_request_in_a_large_part_reads_one_function_of_it(monkeypatch):
    module = RIGHT + FOREIGN.replace("@f", "@g")
    document = by_function(3 * (HEADER + module), monkeypatch)
    assert document.op_at(document.store.text.rindex("kiln")).name == "kiln.fire"
    assert read_parts(document) == [3]
    assert unread_bodies(document.parts[3]) == ["f"]


def test_equal_large_parts_are_checked_once(monkeypatch):
    text = 3 * (HEADER + RIGHT + FOREIGN.replace("@f", "@g"))
    document = by_function(text, monkeypatch)
    assert shown(document) == shown(document_of(text))
    assert read_parts(document) == [0, 1]


def test_a_hint_finds_its_op_in_a_large_part_that_another_core_cleared(monkeypatch):
    text = HEADER + RIGHT + FOREIGN.replace("@f", "@g")
    document = by_function(text, monkeypatch)
    clear_elsewhere(document, document.parts)
    assert shown(document) == shown(document_of(text))
    assert [found[3] for found in shown(document)] == ["unchecked-dialect"]


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(st.sampled_from(TEXTS), st.lists(st.tuples(edits, st.integers(0, 9)), max_size=5))
def test_edits_amid_the_steps_through_large_parts_equal_a_fresh_open(text, steps):
    def advance(count, offset):
        for step in islice(document.steps_to_check(), count):
            step()
        document.op_at(offset)

    with pytest.MonkeyPatch.context() as patch:
        document = by_function(text, patch)
        for (place, length, typed), count in steps:
            start = int(place * len(document.store))
            with suppress(Misread):
                advance(count, start)
            document.edit(start, min(start + length, len(document.store)), typed)
        found = despite_misreading(lambda: shown(document))
    assert found == shown(document_of(document.store.text))
