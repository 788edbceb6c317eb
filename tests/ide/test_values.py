import random

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.ide.hover.values import literal_hover, value_hint, value_hover
from tests.support.checks import at_cursor, document_of, findings


def function_of(ops):
    body = "".join(f"  {op.strip()}\n" for op in ops.split(";"))
    return document_of(f"func.func @f(%x: i8) {{\n{body}  return\n}}\n")


def last_op(document):
    return document.parts[0].root.first.regions[0].last.prev


def hover(ops):
    document = function_of(ops)
    return value_hover(document, last_op(document).results[0])


def test_the_whole_hover():
    assert hover("%a = arith.constant 100 : i8; %r = arith.addi %a, %a : i8") == (
        "```mlir\n%r : i8\n```\n\n"
        "Result of `arith.addi`, line 3\n\n"
        "Folds to:\n```mlir\n-56\n```\n\n"
        "- signed: `-56`\n- unsigned: `200`\n- bits: `0xC8`\n\n"
        "As a signed number, it wrapped."
    )


@pytest.mark.parametrize(
    ("ops", "phrases"),
    [
        ("%r = arith.ori %x, %x : i8", ["Folds to `%x`"]),
        ("%r = npu.load %x", ["`npu.load`"]),
        (
            "%r = arith.constant dense<[0x7FC00001, 0xFF800000]> : vector<2xf32>",
            ["dense<[0x7FC00001, 0xFF800000]>", "[NaN, -inf]"],
        ),
        (
            "%a = arith.constant 0.1 : f64; %r = arith.truncf %a : f64 to f32",
            ["0x3DCCCCCD", "cast rounded"],
        ),
        (
            "%a = arith.constant 1.0e10 : f32; %r = arith.truncf %a : f32 to f16",
            ["inf", "cast overflowed"],
        ),
        ("%a = arith.constant 300 : i32; %r = arith.trunci %a : i32 to i8", ["44", "cast wrapped"]),
        ("%a = arith.constant 1.0 : f32; %r = math.exp %a : f32", ["2.7182817", "approximate"]),
        ("%a = arith.constant 0.0 : f32; %r = math.atan2 %a, %a : f32", ["`0.0`", "approximate"]),
        (
            "%a = index.constant 1; %b = index.constant 32; %r = index.shl %a, %b",
            ["4294967296", "32 bits, it has no value", "not folded"],
        ),
        (
            "%a = index.constant 4294967296; %b = index.constant 0; %r = index.cmp eq(%a, %b)",
            ["false", "32 bits, it is true"],
        ),
        ("%r = arith.constant 4294967297 : index", ["32 bits, it is 1."]),
        (
            "%z = arith.constant 0 : i8; %r = arith.divui %x, %z : i8",
            ["no value: the divisor is zero"],
        ),
        ("%u = ub.poison : i8; %r = arith.addi %u, %x : i8", ["poison, because of `%u`"]),
        (
            "%a = arith.constant dense<[1, 9]> : vector<2xi8>; %r = arith.shli %a, %a : vector<2xi8>",
            ["no value: in element 1"],
        ),
        (
            "%a = arith.constant dense<1> : vector<2xi8>; %r = vector.extract %a[-1] : i8 from vector<2xi8>",
            ["poison", r"vector\<2xi8\>"],
        ),
        (
            "%a = arith.constant 6 : i8; %b = arith.addi %a, : i8; %r = arith.muli %a, %a : i8",
            ["36"],
        ),
    ],
)
def test_hover_says(ops, phrases):
    text = hover(ops)
    assert [phrase for phrase in phrases if phrase not in text] == [], text


def test_a_note_stays_with_the_op_that_it_is_about():
    assert "wrapped" not in hover(
        "%a = arith.constant 300 : i32; %b = arith.trunci %a : i32 to i8; %t = arith.constant true; %r = arith.select %t, %b, %x : i8"
    )


def test_text_from_the_file_cannot_leave_its_fence():
    assert hover('%r = "t.op"() : () -> tensor<2xi8, "```">').startswith("````mlir\n")


@pytest.mark.parametrize(
    ("ops", "hint"),
    [
        ("%a = arith.constant 6 : i8", None),
        ("%a = arith.addi %x, %x : i8", None),
        ("%a = arith.andi %x, %x : i8", "= %x"),
        ("%a = arith.constant 16 : i8; %l, %h = arith.mului_extended %a, %a : i8", "= 0, 1"),
        ("%a = arith.constant 0.0 : f32; %r = arith.divf %a, %a : f32", "= NaN"),
        ("%a = arith.constant 0.0 : f32; %r = math.cos %a : f32", "≈ 1.0"),
        ("%a = arith.constant 8 : i8; %r = arith.shli %x, %a : i8", "= poison"),
    ],
)
def test_hints(ops, hint):
    document = function_of(ops)
    assert value_hint(document, last_op(document)) == hint


@pytest.mark.parametrize(
    ("source", "literal", "phrases"),
    [
        (
            "%c = arith.constant 0.$01 : f32",
            "0.1",
            ["0.100000001490116119384765625", "0x3DCCCCCD", "rounded"],
        ),
        ("%c = arith.constant $0-0.5", "-0.5", ["f64", "exact"]),
        ("%c = arith.constant 0x7C$000 : f16", "0x7C00", ["inf"]),
        ("%c = arith.constant dense<[1.0,\n 0.$03]> : tensor<2xbf16>", "0.3", ["0.30078125"]),
        ("%c = arith.constant 3.0e+$0400 : f128", "3.0e+400", ["inf", "f64 first"]),
        ("%c = arith.constant 1.$00e-999999999 : f32", "1.0e-999999999", ["`0.0`", "rounded"]),
        ('"t.op"() {a = array<f16: 0.$01>} : () -> ()', "0.1", ["0.0999755859375"]),
        ("#rate = 0.$01 : f16", "0.1", ["0x2E66"]),
    ],
)
def test_a_float_literal_shows_what_is_stored(source, literal, phrases):
    document, offset = at_cursor(source)
    start, end, text = literal_hover(document, offset)
    assert document.store.slice(start, end) == literal
    assert [phrase for phrase in phrases if phrase not in text] == [], text


@pytest.mark.parametrize(
    "source",
    [
        "%c = arith.constant 0x$010 : i32",
        '"t.op"() {a = "0.$01 : f32"} : () -> ()',
        "%c1.$05 = arith.constant 1.0 : f32",
        "%c = arith.constant // 0.$01\n 1.0 : f32",
    ],
)
def test_other_text_is_no_float_literal(source):
    assert literal_hover(*at_cursor(source)) is None


def test_a_chain_of_20000_constants():
    steps = ";".join(
        f"%v{n + 1} = arith.addi %v{n}, %v0 overflow<nsw> : i32" for n in range(20_000)
    )
    assert "`20001`" in hover(f"%v0 = arith.constant 1 : i32; {steps}")


def test_huge_constants_are_shown_briefly_or_not_at_all():
    assert (
        len(hover(f"%a = arith.constant {'7' * 6000} : i32768; %r = arith.muli %a, %a : i32768"))
        < 40_000
    )
    assert "Folds" not in hover(
        "%a = arith.constant -3 : i16000000; %r = arith.divui %a, %a : i16000000"
    )
    weights = f'dense<"0x{"0102" * 20_000}"> : tensor<40000xi8>'
    assert "Folds" not in hover(
        f"%a = arith.constant {weights}; %r = arith.addi %a, %a : tensor<40000xi8>"
    )


def test_a_warning_is_given_once_where_it_arises():
    text = function_of(
        "%z = arith.constant 0 : i8; %a = arith.divui %x, %z : i8; %b = arith.divui %z, %a : i8"
    ).store.text
    assert [(d.code, text[d.start : d.end]) for d in findings(text)] == [("division-by-zero", "%z")]


@pytest.mark.parametrize("seed", range(5))
def test_values_and_warnings_follow_edits(seed):
    rng = random.Random(seed)

    def line():
        name, a, b = (f"%{rng.choice('abcdefx')}" for _ in range(3))
        op = rng.choice(["divsi", "subi", "shli", "muli", "ori"])
        type_ = rng.choice(["i8"] * 9 + ["i16"])
        body = rng.choice([f"constant {rng.choice([0, 1, 9])}", f"{op} {a}, {b}", f"{op} {a}, {b}"])
        return f"  {name} = arith.{body} : {type_}\n"

    def shown(document):
        hints = [value_hint(document, op) for op in document.parts[0].root.walk()]
        return hints, sorted((d.start, d.message) for d in diagnostics(document))

    lines = ["func.func @f(%x: i8) {\n", *(line() for _ in range(6)), "  return\n}\n"]
    document = document_of("".join(lines))
    for _ in range(150):
        at = rng.randrange(1, len(lines) - 1)
        removed, added = rng.choice([(1, 1), (1, 1), (0, 1) if len(lines) < 9 else (1, 0)])
        new = [line() for _ in range(added)]
        start = len("".join(lines[:at]))
        document.edit(start, start + len(lines[at]) * removed, "".join(new))
        lines[at : at + removed] = new
        assert shown(document) == shown(document_of("".join(lines))), "".join(lines)


@pytest.mark.parametrize(
    ("operands", "op", "bits"),
    [
        ("0.0", "log", "0xFF800000"),
        ("-1.0", "log1p", "0xFF800000"),
        ("-1.0", "log", "0x7FC00000"),
        ("1000.0", "exp", "0x7F800000"),
        ("-1000.0", "sinh", "0xFF800000"),
        ("-1000.0", "cosh", "0x7F800000"),
        ("-1.0", "atanh", "0xFF800000"),
        ("-0.0", "rsqrt", "0xFF800000"),
        ("-0.0 -3.0", "powf", "0xFF800000"),
        ("-10.0 400.0", "powf", "0x7F800000"),
        ("-10.0 0.5", "powf", "0x7FC00000"),
    ],
)
def test_a_function_gives_infinity_or_nan_as_in_c(operands, op, bits):
    lines = [f"%{n} = arith.constant {text} : f32" for n, text in enumerate(operands.split())]
    names = ", ".join(f"%{n}" for n in range(len(lines)))
    assert bits in hover(";".join([*lines, f"%r = math.{op} {names} : f32"]))


@pytest.mark.parametrize(
    ("ops", "bits"),
    [
        ("%a = arith.constant 127 : i8; %r = arith.addi %a, %a {no_signed_wrap} : i8", "0xFE"),
        (
            "%a = arith.constant 0.1 : f64; %r = arith.truncf %a {fp_rounding_mode = #spirv.fp_rounding_mode<RTZ>} : f64 to f32",
            "0x3DCCCCCD",
        ),
        ('%r = "arith.constant"() <{value = 1 : i8}> {value = 2 : i8} : () -> i8', "0x01"),
    ],
)
def test_an_attribute_that_the_op_does_not_read_is_ignored(ops, bits):
    assert bits in hover(ops)


def value_of(document, name):
    checker = document.parts[0].checker
    known = checker.evaluator.evaluate(checker.definitions.by_name[name][0])
    return getattr(known, "elements", None) or known.value.spelling


def replace(document, old, new):
    start = document.store.text.index(old)
    document.edit(start, start + len(old), new)


def test_a_declared_index_width_counts_and_follows_edits():
    document = document_of("""module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
      func.func @f(%x: i64) {
        %big = arith.constant 4294967301 : i64
        %cut = arith.index_cast %big : i64 to index
        %size = index.sizeof
        %i = arith.index_cast %x : i64 to index
        %back = arith.index_cast %i : index to i64
        return
      }
    }""")
    assert [value_of(document, name) for name in ("cut", "size", "back")] == [(5,), (32,), "%back"]
    replace(document, "= 32", "= 64")
    assert [value_of(document, name) for name in ("cut", "back")] == [(4294967301,), "%x"]


def test_a_fill_s_written_body_is_read_and_follows_edits():
    document = document_of("""func.func @f(%t: tensor<2xi32>) {
      %c = arith.constant 3 : i32
      %r = "linalg.fill"(%c, %t) <{operandSegmentSizes = array<i32: 1, 1>}> ({
      ^bb0(%in: i32, %out: i32):
        linalg.yield %in : i32
      }) : (i32, tensor<2xi32>) -> tensor<2xi32>
      return
    }""")
    assert value_of(document, "r") == (3,)
    replace(document, "yield %in", "yield %out")
    assert value_of(document, "r") == "%r"
