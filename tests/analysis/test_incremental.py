"""Any edits give the tree and the diagnostics of a fresh parse, and touch little."""

import gc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.workloads import one_function
from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.analysis.incremental import checker
from mlir_lsp.catalog.constraints import model as constraints
from mlir_lsp.syntax.parser import type_parser
from mlir_lsp.syntax.reader import form_cache as forms
from mlir_lsp.syntax.reader import part
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.reader.pieces import LONG_LINE
from mlir_lsp.syntax.tree import ops as tree
from mlir_lsp.text import store
from tests.support.checks import document_of
from tests.support.samples import FRAGMENTS, samples
from tests.support.snapshots import assert_equals_fresh

SAMPLES = samples()
quick = settings(derandomize=True, deadline=None, max_examples=400, database=None)
edits = st.tuples(st.floats(0, 1), st.sampled_from([0, 0, 1, 1, 4, 40]), st.sampled_from(FRAGMENTS))


@quick
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5), max_size=40).map("".join))
def test_any_text_gives_a_tree_and_diagnostics_inside_it(text):
    document = document_of(text)
    assert (document.parts[0].start, document.parts[-1].end) == (0, len(text))
    assert all(0 <= found.start <= found.end <= len(text) for found in diagnostics(document))


@quick
@given(
    st.integers(0, len(SAMPLES) - 1), st.lists(st.lists(edits, min_size=1, max_size=2), max_size=5)
)
def test_any_edits_equal_a_fresh_parse(sample, bursts):
    # Tiny units put their boundaries, which large files have, into small ones.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "CHUNK_SIZE", 40)
        patch.setattr(part, "_FIRST_WINDOW", 1)
        patch.setattr(part, "_BULKY", 30)
        patch.setattr(tree, "RUN_LENGTH", 3)
        patch.setattr(checker, "_BATCH", 6)
        document = document_of(SAMPLES[sample])
        for burst in bursts:
            for place, length, text in burst:
                start = int(place * len(document.store))
                document.stage(start, min(start + length, len(document.store)), text)
            document.update()
            assert_equals_fresh(document)


def retype(document, old, new):
    start = document.store.text.index(old)
    document.edit(start, start + len(old), new)
    assert_equals_fresh(document)
    return [found.code for found in diagnostics(document)]


def texts_parsed_from_now(monkeypatch):
    parsed = []
    monkeypatch.setattr(forms, "parse_item", lambda *a: parsed.append(a[0]) or parse_item(*a))
    return parsed


PROGRAM = """\
!word = i32
func.func private @g(i32)
func.func @f(%x: !word, %flag: i1) -> i32 {
  %two = arith.constant 2 : i32
  %four = arith.addi %two, %two : i32
  cf.cond_br %flag, ^left, ^join
^left:
  %unused = arith.constant 3 : i32
  cf.br ^join
^join:
  %q = arith.divsi %x, %four : i32
  call @g(%q) : (i32) -> ()
  return %q : i32
}
"""


@pytest.mark.parametrize(
    ("old", "new", "codes"),
    [
        ("!word = i32", "!word = i64", ["type-mismatch"]),
        ("@g(i32)", "@g(f32)", ["call-mismatch"]),
        ("private @g", "private @h", ["undefined-symbol"]),
        ("-> i32 {", "-> i64 {", ["return-mismatch"]),
        ("constant 2", "constant 0", ["division-by-zero"]),
        ("2 : i32", "2.0", ["type-mismatch", "type-mismatch"]),
        ("%unused = arith.constant 3", "%two = arith.constant 3", ["redefined-value"]),
        ("%x, %four", "%x, %unused", ["dominance"]),
        ("^left:", "^right:", ["undefined-block"]),
    ],
)
def test_an_edit_reaches_what_depends_on_it(old, new, codes):
    document = document_of(PROGRAM)
    assert retype(document, old, new) == codes
    assert retype(document, new, old) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("%bias20 : f32", "%bias20 : f16"),
        ("    %bits20 =", "    %new = arith.constant 1 : i8\n    %bits20 ="),
        ("%masked20 =", "%renamed ="),
        ("%step: index", "%step: index, %more: i1"),
        ("%step: index", "%step: index,"),
        ("%step: index) ->", "%step: index) { ->"),
        ("%step: index", '"%step: index'),
        ("    %bits20 =", "    scf.execute_region {\n    %bits20 ="),
        ("    %bits20 =", "    }\n    %bits20 ="),
        ("%bits20 = ", '%bits20 = "'),
    ],
)
def test_ordinary_typing_rereads_only_a_few_ops(old, new):
    document = document_of(one_function(800))
    for before, after in ((old, new), (new, old)):
        known = set(document.parts[0].root.walk())
        retype(document, before, after)
        assert len(set(document.parts[0].root.walk()) - known) <= 4


def test_typing_does_not_grow_memory(monkeypatch):
    monkeypatch.setattr(type_parser, "_MOST_PHRASES", 10)
    monkeypatch.setattr(constraints, "_MOST_ANSWERS", 10)
    monkeypatch.setattr(forms, "_MOST_RECENT", 10)
    document = document_of(PROGRAM)
    start, old = PROGRAM.index("%unused"), "%unused = arith.constant 3 : i32"
    counts = []
    for n in range(2_400):
        new = f"%n{n} = arith.constant dense<{n}> : tensor<{n + 1}xi32>"
        document.edit(start, start + len(old), new)
        old = new
        if n in (1_399, 2_399):
            gc.collect()
            counts.append(len(gc.get_objects()))
    assert counts[1] - counts[0] < 200


def test_the_values_of_a_distinct_id_are_compared_after_each_edit():
    document = document_of("#a = distinct[0]<1>\n#b = distinct[0]<1>\n#c = distinct[0]<1>\n")
    assert retype(document, "<1>", "<2>") == ["invalid-attribute"] * 2
    assert retype(document, "#a = distinct[0]<2>\n", "") == []


@pytest.mark.parametrize("first_line", ["%", "barrier", "%a, %"])
def test_a_brace_with_ops_inside_opens_a_region_whatever_comes_first(first_line):
    body = "  %a = arith.constant 1 : i32\n  %b = arith.addi %a, %a : i64\n"
    document = document_of(f"kiln.func @f() {{\n  {first_line}\n  kiln.op\n{body}}}\n")
    assert "type-mismatch" in [found.code for found in diagnostics(document)]


FILLER = "  #a = 1\n  #b = 2\n  #c = 3\n"


@pytest.mark.parametrize(
    ("body", "old", "new"),
    [
        (f"  [\n{FILLER}  kiln.d\n  ]\n  %0 = kiln.g\n", "kiln.d", "kiln.d["),
        (f"  barrier\n{FILLER}  %0 = kiln.g\n", "%0 = kiln.g", "kiln.h"),
        (f"  barrier\n{FILLER}  scf.execute_region {{\n  1\n  }}\n  %0 = kiln.g\n", "  1", "^b:"),
    ],
    ids=["the op is bracketed", "the op loses its result", "an inner region comes first"],
)
def test_a_region_that_only_a_later_op_shows_goes_with_that_op(body, old, new):
    document = document_of(f"kiln.func {{\n{body}}}\n")
    first_brace = len("kiln.func ")
    for before, after, is_region in ((old, new, False), (new, old, True)):
        retype(document, before, after)
        starts = [region.start for region in document.op_at(0).regions]
        assert (first_brace in starts) is is_region


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
@pytest.mark.parametrize("key", [" ", "\n"])
def test_a_line_of_many_ops_may_grow_long_and_short_again(key, line_break):
    ops = "kiln.a %x kiln.b %x " + "%0 = arith.constant 1 : i32 " * 9
    for length in range(LONG_LINE - 2, LONG_LINE + 2):
        document = document_of(ops.ljust(length) + line_break + "kiln.c" + line_break)
        for typed, end in ((key, length - 9), ("", length - 8)):
            document.edit(length - 9, end, typed)
            assert_equals_fresh(document)


@pytest.mark.parametrize(
    ("tail", "old", "new"), [("!", "!", '"'), ('\n"', '\n"', '"'), ('\\"', "\\", "\\n")]
)
def test_a_string_may_be_closed_many_ops_later_on_its_line(tail, old, new):
    document = document_of('kiln.a "' + " %0 = kiln.b" * 5 + f" {tail}\n")
    assert "syntax" not in retype(document, old, new)


def test_an_op_with_a_long_open_brace_is_parsed_a_few_times(monkeypatch):
    parsed = texts_parsed_from_now(monkeypatch)
    lines = "".join(f"  %v{n} = arith.constant {n} : i32\n" for n in range(1_000))
    document = document_of(f"%x = arith.constant 1 {{{{\n{lines}}}}} : i32\nkiln.after\n")
    assert [op.name for op in document.parts[0].root] == ["arith.constant", "kiln.after"]
    assert sum(map(len, parsed)) < 10 * len(lines)


@pytest.mark.parametrize(
    ("head", "line", "tail"),
    [("{\n  barrier", "kiln.op %a", "}"), ("[", "kiln.state 1,", "]"), ("%a,", "%b = idle,", "%c")],
)
def test_an_unknown_op_of_many_lines_that_ends_its_file_is_parsed_a_few_times(
    monkeypatch, head, line, tail
):
    parsed = texts_parsed_from_now(monkeypatch)
    text = f"kiln.f {head}\n" + f"  {line}\n" * 1_000 + tail
    assert [op.length for op in document_of(text).parts[0].root] == [len(text)]
    assert sum(map(len, parsed)) < 10 * len(text)


@pytest.mark.parametrize("key", ["%", "{", "}", "["])
def test_a_key_amid_many_regions_parses_their_op_a_few_times(monkeypatch, key):
    cases = "".join(f"case {n} {{\n  scf.yield\n}}\n" for n in range(200))
    text = f"%x = index.constant 1\nscf.index_switch %x\n{cases}default {{\n}}\n"
    document, at = document_of(text), text.index("scf.yield", len(text) // 2)
    parsed = texts_parsed_from_now(monkeypatch)
    document.edit(at, at, key)
    assert sum(map(len, parsed)) < 10 * len(text)
    assert_equals_fresh(document)


def test_all_uses_follow_a_renamed_value():
    uses = "".join(f"%v{n} = arith.addi %k, %k : i32\n" for n in range(30))
    document = document_of(f"%k = arith.constant 1 : i32\n{uses}")
    assert set(retype(document, "%k =", "%j =")) == {"undefined-value"}
    assert retype(document, "%j =", "%k =") == []
    assert retype(document, uses[: len(uses) // 2].rpartition("\n")[0], "") == []


def test_long_weights_are_checked_again_when_their_type_changes():
    document = document_of(f"%w = arith.constant dense<{[1] * 5000}> : tensor<5000xi32>\n")
    assert retype(document, "5000x", "5001x") == ["invalid-literal"]
    assert retype(document, "5001x", "5000x") == []


def test_a_comment_after_long_weights_does_not_read_them_again(monkeypatch):
    weights = f"%w = arith.constant dense<{[1] * 9000}> : tensor<9000xi32> // "
    document = document_of(f"{weights}\n%x = arith.constant 1 : i32\n")
    parsed = texts_parsed_from_now(monkeypatch)
    document.edit(len(weights), len(weights), "ones")
    assert sum(map(len, parsed)) < 100
    assert_equals_fresh(document)


def test_an_edit_below_long_weights_does_not_read_them_again(monkeypatch):
    weights = f"%w = arith.constant dense<{[1] * 9000}> : tensor<9000xi32>\n"
    document = document_of(f"{weights}%x = arith.constant 1 : i32\n")
    parsed = texts_parsed_from_now(monkeypatch)
    document.edit(len(weights) + 1, len(weights) + 2, "y = arith.constant 2 : i8\n%x")
    assert 0 < sum(map(len, parsed)) < 100


def test_typing_below_a_label_keeps_that_label():
    text = '"a.b"() ({\n^bb0(%x: i32):\n  \n  "a.c"(%x) : (i32) -> ()\n}) : () -> ()\n'
    document, blank = document_of(text), text.index("  \n") + 2
    label = document.op_at(text.index("^"))
    document.edit(blank, blank, "s")
    assert document.op_at(text.index("^")) is label
    assert_equals_fresh(document)


def test_only_the_first_key_above_an_entry_label_rechecks_its_region():
    uses = '  "a.c"(%x) : (i32) -> ()\n' * 50
    text = f'"a.b"() ({{\n\n^bb0(%x: i32):\n{uses}}}) : () -> ()\n'
    document, line = document_of(text), "%t = arith.constant 1 : i32"
    rechecked = []
    for offset, key in enumerate(line, text.index("\n") + 1):
        journal = document.parts[0].checker.journal = {}
        document.edit(offset, offset, key)
        rechecked.append(len(journal))
        assert_equals_fresh(document)
    assert rechecked[0] > 50 and max(rechecked[1:]) < 5
