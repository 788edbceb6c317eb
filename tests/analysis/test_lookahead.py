"""Looking ahead parses what the reader will ask for, and stops where it finds little."""

import pytest

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.lookahead import SHORTEST_STRETCH, Lookahead
from mlir_lsp.dialects import bundled_catalog, new_catalog
from mlir_lsp.syntax.reader.ahead import likely_items
from mlir_lsp.syntax.reader.form_cache import FormCache
from tests.support.checks import document_of
from tests.support.snapshots import shown

TEXT = """\
#map = affine_map<(d) -> (d)>
// CHECK: %[[X]] = arith.constant
func.func @f(%x: i32,
             %i: index) -> i32 {
  %b = arith.muli %x, %x : i32 loc(#loc3)

  // A comment.
  %a:2 = arith.mulsi_extended %x, %b : i32  // Another.
  %c = arith.muli %b, %b : i32
  %j = affine.apply #map(%i)
  "vector.print"() <{stringLiteral = "5%"}> : () -> ()
  return %a#1 : i32
}
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_guesses_are_masked_and_sorted_by_op(newline):
    assert [" ".join(own.split()) for own in likely_items(TEXT.replace("\n", newline))] == [
        "% = arith.muli %, % : i32",
        "%:2 = arith.mulsi_extended %, % : i32",
        "func.func @f(%: i32, %: index) -> i32 {",
        "return %#1 : i32",
        '"vector.print"() <{stringLiteral = "5\2"}> : () -> ()',
    ]


def test_it_stops_where_the_forms_are_known():
    lookahead = Lookahead(FormCache(bundled_catalog()))
    text = "".join(f"%c = arith.constant {n} : i32\n" for n in range(SHORTEST_STRETCH // 25))
    lookahead.prepare([text])
    assert lookahead.pays
    lookahead.prepare([text])
    assert not lookahead.pays


@pytest.mark.parametrize("between", ["", "// -----\n"])
def test_a_large_file_has_the_diagnostics_that_it_has_without_shortcuts(between):
    body = "".join(f"  %c{n} = arith.constant {n}{{0}} : i16\n" for n in range(6, 9))
    function = f"func.func @f{{0}}() {{{{\n{body}  return\n}}}}\n"
    text = between.join(function.format(n) for n in [*range(1000), *range(5000, 6500)])
    document = Document(text, bundled_catalog())
    document.parts[0].body_clearances = {}
    steps = document.steps_to_check()
    while len(document.parts[0].forms.portable) < 2600:
        next(steps)()
    assert sum(part.is_read for part in document.parts) <= 1
    found = shown(document)
    assert found
    assert found == shown(document_of(text, new_catalog(shortcuts=False)))


def test_a_form_is_shared_across_default_dialects_only_if_they_have_no_say():
    forms = FormCache(bundled_catalog())

    def is_shared(text):
        first, second = (forms.form(text, each, lambda _: None) for each in ("func", "llvm"))
        return first is second

    assert is_shared("func.return % : i1")
    assert is_shared('"func.return"(%) : (i1) -> ()')
    assert not is_shared("return % : i1")
    assert not is_shared('"scf.execute_region"() ({')
    assert not is_shared("func.return % : i1 unreachable")
