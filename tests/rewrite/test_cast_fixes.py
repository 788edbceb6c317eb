import itertools
import re

import pytest

from tests.support.checks import actions_at, apply_action, check_action, check_no_action, errors
from tests.support.llvm import SPLITTER, assert_valid, opt

SCALARS = [
    "i1",
    "i8",
    "i32",
    "i64",
    "index",
    "bf16",
    "f16",
    "f32",
    "f64",
    "complex<f32>",
    "complex<f64>",
]


def fill(source, target):
    return (
        f"func.func @f(%v: {source}, %m: memref<2x{target}>) {{\n"
        f"  linalg.$0fill ins(%v : {source}) outs(%m : memref<2x{target}>)\n  return\n}}\n"
    )


def fixes(source):
    return actions_at(source, "quickfix")


def cast_ops(text):
    """The casts of a program in order, each with its types."""
    return re.findall(r"(arith\.\w+) %\S+ : (\S+ to \S+)", text)


def test_every_fix_of_every_fill_is_valid():
    fixed = []
    for source, target in itertools.permutations(
        [*SCALARS, "si32", "ui8", "f8E5M2", "f8E4M3FN"], 2
    ):
        text = fill(source, target)
        assert bool(fixes(text)) == (
            not source.startswith("complex") or target.startswith("complex")
        )
        fixed += [apply_action(text, "quickfix", action.title) for action in fixes(text)]
    assert opt(SPLITTER.join(fixed), "--split-input-file").stderr == ""


def test_a_fix_is_safe_only_where_it_casts_as_llvm_19_did():
    safe = [
        text
        for pair in itertools.permutations(SCALARS, 2)
        if (a := fixes(text := fill(*pair))) and a[0].safe
    ]
    assert len(safe) > 60
    originals = SPLITTER.join(text.replace("$0", "") for text in safe)
    old = opt(originals, "--split-input-file", "--linalg-generalize-named-ops", version=19)
    assert old.stderr == ""
    for text, generalized in zip(safe, old.stdout.split("// -----"), strict=True):
        assert cast_ops(apply_action(text, "quickfix")) == cast_ops(generalized), text


def test_the_signed_cast_is_preferred_and_titles_say_what_is_lost():
    assert [(a.title, a.preferred, a.safe) for a in fixes(fill("f32", "i32"))] == [
        (
            "Convert %v to i32 with arith.fptosi (drops the fraction; poison if out of range)",
            True,
            True,
        ),
        (
            "Convert %v to i32 with arith.fptoui (drops the fraction; poison if out of range)",
            False,
            False,
        ),
        ("Reinterpret the bits of %v as i32 with arith.bitcast", False, False),
    ]


def test_names_comments_and_line_ends_survive():
    source = fill("f64", "f32").replace("%m", "%v_f32").replace(")\n  return", ") // why\n  return")
    assert apply_action(source.replace("\n", "\r\n"), "quickfix").split("\r\n")[1:3] == [
        "  %v_f32_1 = arith.truncf %v : f64 to f32",
        "  linalg.fill ins(%v_f32_1 : f32) outs(%v_f32 : memref<2xf32>) // why",
    ]


@pytest.mark.parametrize(
    ("constant", "target", "title", "wanted"),
    [
        ("300 : i32", "i8", "", "44 : i8"),
        ("true", "f32", "", "-1.0 : f32"),
        ("true", "f32", "to 1.0", "1.0 : f32"),
        ("-2.75 : f32", "i32", "", "-2 : i32"),
    ],
)
def test_a_constant_with_no_other_user_is_retyped(constant, target, title, wanted):
    source = constant.partition(" : ")[2] or "i1"
    text = (
        fill(source, target)
        .replace(f"%v: {source}, ", "")
        .replace("{\n", f"{{\n  %v = arith.constant {constant}\n")
    )
    assert apply_action(text, "quickfix", title).split("\n")[1:3] == [
        f"  %v = arith.constant {wanted}",
        f"  linalg.fill ins(%v : {target}) outs(%m : memref<2x{target}>)",
    ]


@pytest.mark.parametrize(
    ("arguments", "results", "body", "cast"),
    [
        ("%a: f16", "", "%r = arith.$0addf %a, %a : f32", "arith.extf"),
        ("%a: vector<4xi8>", "", "%r = arith.$0negf %a : vector<4xf32>", "arith.sitofp"),
        ("%a: tensor<4xi8>", "tensor<?xi32>", "ret$0urn %a : tensor<4xi8>", "tensor.cast"),
        ("%a: memref<4xi8>", "memref<?xi8>", "ret$0urn %a : memref<4xi8>", "memref.cast"),
        ("%a: i8, %b: i8", "i8, i32", "ret$0urn %a, %b : i8, i8", "arith.extsi %b"),
        ("%a: f64, %m: memref<f32>", "", "memref.$0store %a, %m[] : memref<f32>", "arith.truncf"),
        ("%a: i8", "", "cf.$0br ^next(%a : i8)\n^next(%b: index):", "arith.index_cast"),
        ("%a: i8", "", '%r = "arith.$0negf"(%a) : (f32) -> f32', "arith.sitofp"),
        ("%a: i32", "", "%r = spirv.$0FNegate %a : f32", "spirv.ConvertSToF"),
        ("%a: i1", "", "%r = spirv.$0SNegate %a : i32", "spirv.Select"),
        ("%a: f64", "", "%r = arith.$0extf %a : f64 to f32", "%r = arith.truncf %a"),
        ("%a: i64", "", "%r = arith.$0extui %a : i64 to f32", "%r = arith.uitofp %a"),
        ("%a: f16", "", "%r = arith.$0bitcast %a : f16 to f32", "%r = arith.extf %a"),
        ("%a: bf16", "", "%r = arith.$0extf %a : bf16 to f16", "%r = arith.truncf %a_f32"),
    ],
)
def test_the_preferred_fix_casts_wherever_a_type_is_wrong(arguments, results, body, cast):
    tail = "" if results else "\n  return"
    fixed = apply_action(
        f"func.func @f({arguments}) -> ({results}) {{\n  {body}{tail}\n}}", "quickfix"
    )
    assert cast in fixed
    assert not errors(fixed)
    assert_valid(fixed)


def test_the_written_type_can_be_corrected_instead():
    text = "func.func @f(%a: f16) -> i8 {\n  %r = arith.$0negf %a : f32\n  %k = arith.constant 1 : i8\n  return %k : i8\n}"
    check_action("quickfix", text, text.replace("$0", "").replace("f32", "f16"), "written type")
    text = "func.func @f(%a: i8, %b: f16) -> f16 {\n  ret$0urn %a : i8\n}"
    check_action("quickfix", text, text.replace("$0", "").replace("-> f16", "-> i8"), "result type")


def test_no_cast_is_offered_between_shapes_that_conflict():
    text = "func.func @f(%a: tensor<3xf32>, %b: tensor<4xf32>) {\n  %r = arith.$0addf %a, %b : tensor<4xf32>\n  return\n}"
    check_no_action("quickfix", text)


def test_a_wrongly_written_type_is_rewritten_not_cast_to():
    text = "func.func @f(%a: f16) -> f16 {\n  ret$0urn %a : f32\n}"
    check_action("quickfix", text, text.replace("$0", "").replace("f32", "f16"))


def test_a_cast_goes_outside_a_region_that_holds_one_op():
    source = """\
func.func @f(%v: vector<4xf32>, %start: f16, %mask: vector<4xi1>) -> f32 {
  %r = vector.mask %mask { vector.$0reduction <add>, %v, %start : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %r : f32
}"""
    assert_valid(apply_action(source, "quickfix"))
