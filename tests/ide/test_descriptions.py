"""Hovers, inlay hints and colours, in a file with an error."""

import pytest

from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.ide.colours import TYPES, colours
from mlir_lsp.ide.hints import hints
from mlir_lsp.ide.hover.hover import hover
from mlir_lsp.ide.markdown import code, fenced, plain
from mlir_lsp.rewrite.edits import apply_edits
from tests.support.checks import at_cursor, document_of

FILE = """\
!row = vector<4xf32>
!rows = memref<8x!row>
func.func private @g(i32) -> f32
func.func @f(%i: i32) {
  %bad = arith.addi %i, :
  LINE
  return
}
"""


def hover_text(line):
    found = hover(*at_cursor(FILE.replace("LINE", line)))
    return found and found[2]


@pytest.mark.parametrize(
    ("line", "phrases"),
    [
        ("%c = arith.cm$0pi", ["%lhs, %rhs", "**Operands**", "**Results**", "`slt`", "ArithOps"]),
        ("%c = my.o$0p", ["`my` dialect is not known"]),
        ("my.call @$0g", ["func.func private @g(i32) -> f32"]),
        ("my.op : !ro$0ws", ["!rows = memref<8xvector<4xf32>>", "8 elements, 128 bytes"]),
        ("my.op : tensor<1024x$01024xf32>", ["1,048,576 elements, 4,194,304 bytes (4 MiB)"]),
        ("my.op : memref<2xvec$0tor<3xi4>>", ["3 elements, 3 bytes, or 2 bytes packed"]),
        ("my.op : ten$0sor<?x4xcomplex<f32>>", ["4 elements, 32 bytes, times each dynamic size"]),
        ("my.op : vec$0tor<[4]xindex>", ["32 bytes with a 64-bit `index`", "vscale"]),
        ("my.op : ten$0sor<*xf32>", ["Unranked"]),
        ("my.op %$0i", ["%i : i32"]),
        ("arith.div$0si %i, %i : i32", ["Divides signed integers, and drops the fraction."]),
        ("amx.tile_$0zero", ["Dialects/X86/#:~:text=x86.amx.tile_zero%20%28"]),
        ("x86vector.avx.rs$0qrt", ["Dialects/X86/#:~:text=x86.avx.rsqrt%20%28"]),
    ],
)
def test_hover(line, phrases):
    text = hover_text(line)
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize("line", ["my.op // %$0i", "my.op @no$0ne", "my.op : ten$0sor<4x", "$0"])
def test_no_hover(line):
    assert hover_text(line) is None


@pytest.mark.parametrize("version", [19, 20, 21, 22])
def test_each_op_of_the_core_dialects_is_described_in_one_sentence(version):
    catalog = bundled_catalog().at(version)
    core = "builtin func arith math index complex cf scf affine memref tensor vector linalg bufferization ub gpu"
    for name in (name for dialect in core.split() for name in catalog.op_names(dialect)):
        summary = catalog.op(name).summary
        assert summary[:1].isupper() and summary.endswith(".") and ". " not in summary, name


def test_every_bundled_dialect_has_a_page():
    catalog = bundled_catalog()
    assert [name for name in catalog.dialect_names() if not catalog.package(name).manual] == []


def test_text_from_a_file_cannot_leave_its_fence():
    assert fenced("```\n# a") == "````mlir\n```\n# a\n````"
    assert code("a`b") == "`` a`b ``"
    assert plain(f"{fenced('i32')}\n\n**A** `b` [c](https://d)") == "i32\n\nA b c: https://d"


@pytest.mark.parametrize(
    "shown",
    [
        "%c«: i1» = arith.cmpi eq, %i, %i : i32«= true»",
        "%m = memref.alloc() : memref<f16>\n%v«: f16» = memref.load %m[] : memref<f16>",
        "%a = arith.constant 6 : i32\n%b = arith.muli %a, %a : i32«= 36» // note",
        "%u = my.op %i",
    ],
)
def test_hints(shown):
    text = FILE.replace("LINE", "".join(shown.replace("»", "«").split("«")[::2]))
    found = hints(document_of(text), 0, len(text), types=True, values=True)
    marks = [(hint.offset, hint.offset, f"«{hint.label}»") for hint in found]
    assert apply_edits(text, marks) == FILE.replace("LINE", shown)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("%a = my.op @s, ^b, #m", "variable %a|function my.op|method @s|label ^b|macro #m"),
        (
            "return %r#1 : tensor<0x?xf32>",
            "function return|variable %r#1|type tensor|number 0x?x|type f32",
        ),
        ('"a.b"() {k = "open', 'function "a.b"|property k|string "open'),
        ("ins(0xFF, true) -> !t", "keyword ins|number 0xFF|enumMember true|operator ->|type !t"),
        ("// CHECK: %a", "comment // |keyword CHECK:|comment  %a"),
    ],
)
def test_colours(line, expected):
    found = colours(line, bundled_catalog())
    assert "|".join(f"{TYPES[kind]} {line[a:b]}" for a, b, kind, _ in found) == expected
