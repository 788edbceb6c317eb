"""Edits to RUN lines, markers and captures give what a fresh open gives."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.workloads import one_function
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.settings import Settings
from mlir_lsp.syntax.reader import part
from mlir_lsp.text import store
from tests.lit.test_run_lines import FAILING, PASSING
from tests.support.checks import document_of
from tests.support.snapshots import snapshot

HEADER = "// -----// IR Dump After CSE (cse) //----- //\n"
DUMP = f"""\
Pass Manager with 1 passes:
{HEADER}func.func @f(%a: i32 "a", %b: i32 [unknown]) -> i32 {{
  %0 = arith.addi %a, %b : i32 "f"(a.py:1:2)
 at b.py:3:4
  return %1 : i32 a.py:1:2
}} a.py:1:1

\x1b[1ma.py:1:1: \x1b[0merror: {{
module {{
^
\x1b[0m{HEADER}module {{...}}
"""
SCOPED = "// RUN: mlir-opt %s | FileCheck %s --enable-var-scope\n" + 3 * (
    "// CHECK-LABEL: a\n// CHECK: [[A:.]] [[$B:.]]\n// CHECK-NOT: [[C]]\n// CHECK: [[A]] [[$B]]\n"
)
TEXTS = [*[DUMP, SCOPED] * 15, *PASSING.values(), *(text for text, _ in FAILING.values())]
TYPED = [
    *("", "\n", "\r", "{", "}", '"', "-", "0", "x", " ", "\\", "// -----", "//--- b.mlir\n", HEADER),
    *(" -split-input-file", "not ", "// RUN: mlir-opt %s\n", "\x1b[0m", " a:1:2", "[[A]]", "{...}"),
]  # fmt: skip
edits = st.tuples(st.floats(0, 1), st.sampled_from([0, 0, 1, 4, 40]), st.sampled_from(TYPED))


def seen(document):
    return snapshot(document), [found[:6] for found in lint(document, Settings())]


@settings(derandomize=True, deadline=None, max_examples=500, database=None)
@given(st.sampled_from(TEXTS), st.lists(edits, min_size=1, max_size=5))
def test_any_edits_in_small_chunks_equal_a_fresh_open(text, typed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "CHUNK_SIZE", 20)
        patch.setattr(part, "_FIRST_WINDOW", 1)
        document = document_of(text)
        for place, length, new in typed:
            seen(document)
            start = int(place * len(document.store))
            document.edit(start, min(start + length, len(document.store)), new)
        edited = seen(document)
    assert edited == seen(document_of(document.store.text))


def test_typing_in_a_run_line_rereads_only_a_few_ops():
    document = document_of("// RUN: mlir-opt %s --cs | FileCheck %s\n" + one_function(800))
    known = set(document.parts[0].root.walk())
    at = document.store.text.index(" |")
    document.edit(at, at, "e")
    assert len(set(document.parts[0].root.walk()) - known) <= 4
