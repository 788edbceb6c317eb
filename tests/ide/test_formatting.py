import re

import pytest

from mlir_lsp.ide.formatting import formatting_edits
from mlir_lsp.rewrite.edits import apply_edits
from tests.support.checks import document_of

TIDY = """\
// A note.
#maps = [
  affine_map<(d0) -> (d0)>
]
func.func @f(%c: i1) {
  // Kept {
  %bad = arith.addi %c, :

  scf.if %c {
    my.loop {
      my.op "}  "
    }
    // Last.
  } else {
    "my.op"() ({
    ^bb0(%a: i32):
      my.yield %a
    }) : () -> ()
  }
  cf.br ^next
^next:
  return
}
// -----
module {
  func.func private @g()
}
"""


def formatted(text, *lines):
    result = apply_edits(text, formatting_edits(document_of(text), *lines))
    assert formatting_edits(document_of(result), *lines) == []
    return result


@pytest.mark.parametrize("margin", ["", "\t", "       "])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_indentation_and_trailing_space(margin, newline):
    untidy = re.sub(r"(?m)^ *(.*)$", rf"{margin}\1 \t", TIDY)
    assert formatted(untidy.replace("\n", newline)) == TIDY.replace("\n", newline)


def test_continued_lines_keep_their_alignment():
    text = "module {\n%a = my.op %b,\n           %c\n}"
    assert formatted(text) == "module {\n  %a = my.op %b,\n             %c\n}"


@pytest.mark.parametrize(
    "text",
    [
        "module {\n// CHECK: a\n      // CHECK-SAME: b\n  my.op\n}\n",
        "func.func @unclosed() {\n      my.op\n    scf.execute_region {\n return\n}\n",
        "module {\n  my.op\n}",
    ],
)
def test_what_is_left_alone(text):
    assert formatted(text) == text


def test_space_inside_an_unknown_dialects_type_is_part_of_it():
    text = 'module {\n"my.op"() : () -> !my.type<a,  \n b>  \n}'
    assert formatted(text) == 'module {\n  "my.op"() : () -> !my.type<a,  \n b>\n}'


def test_a_range():
    text = "module {\nmy.a \nmy.b \nmy.c \n}"
    assert formatted(text, 2, 2) == "module {\nmy.a \n  my.b\nmy.c \n}"
