"""The outline, calls, folds, selections and links of a file with an error."""

from mlir_lsp.ide.navigation.calls import function_at, incoming_calls, outgoing_calls
from mlir_lsp.ide.navigation.links import links
from mlir_lsp.ide.navigation.outline import guess_entries, outline
from mlir_lsp.ide.ranges import folds, selections
from tests.support.checks import document_of

TEXT = """\
module @m {
  memref.global "private" @table : memref<2xi32> = dense<[
    1,
    2]>
  func.func private @leaf()
  func.func @main(%i: i32) {
    %bad = arith.addi %i, :
    call @leaf() : () -> () loc(fused["a.py":3:7, "name"("b.py":9)])
    %t = memref.get_global @table : memref<2xi32>  // loc("no.py":1:1)
    my.call @kernel(%i)
    return
  }
  my.kernel @kernel(%n: i32) {
    my.call @leaf()
  }
}
// -----// IR Dump After CSE (cse) //----- //
func.func private @alone()
{-#
  dialect_resources: {}
#-}
"""


def tree(entries):
    return [(e.name, e.kind, tree(e.children)) if e.children else (e.name, e.kind) for e in entries]


def test_outline():
    members = [("@table", "global"), *((f"@{n}", "function") for n in ("leaf", "main", "kernel"))]
    assert tree(outline(document_of(TEXT))) == [
        ("Part 1", "part", [("@m", "module", members)]),
        ("After CSE (cse)", "part", [("@alone", "function")]),
    ]


def test_symbols_guessed_without_parsing():
    names = [entry.name for entry in guess_entries(TEXT)]
    assert names == ["@m", "@table", "@leaf", "@main", "@kernel", "@alone"]


def test_calls():
    document = document_of(TEXT)
    leaf = function_at(document, TEXT.index("@leaf"))
    main = function_at(document, TEXT.index("%bad"))
    assert [op.form.symbol for op in incoming_calls(document, leaf)] == ["main", "kernel"]
    assert [op.form.symbol for op in outgoing_calls(document, main)] == ["leaf", "kernel"]


def test_folds():
    found = [fold[:2] for fold in folds(document_of(TEXT))]
    assert found == [(0, 14), (1, 3), (5, 10), (12, 13), (16, 20), (18, 20)]


def test_selection_grows_through_brackets_ops_and_regions():
    spans = selections(document_of(TEXT), TEXT.index("@kernel(%i)") + len("@kernel(%"))
    texts = [TEXT[start:end] for start, end in spans]
    assert texts[:4] == ["%i", "(%i)", "@kernel(%i)", "my.call @kernel(%i)"]
    assert [text[:6] for text in texts[4:7]] == ["%bad =", "{\n    ", "func.f"]
    assert texts[-1] == TEXT


def test_links():
    assert [link[2:] for link in links(document_of(TEXT))] == [("a.py", 3, 7), ("b.py", 9, 1)]
