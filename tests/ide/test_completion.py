import re

import pytest

from mlir_lsp.ide.completion.complete import complete
from mlir_lsp.ide.completion.signatures import signature_at
from tests.support.checks import at_cursor, errors

FILE = """\
#map = affine_map<(d0) -> (d0)>
!pair = tuple<i32, i32>
module @inner {
  func.func private @deep()
}
func.func private @callee(index, f32) -> i32
func.func @other(%elsewhere: i32) { return }
func.func @f(%i: i32, %x: f32, %n: index) -> f32 {
  %wrong = arith.addi %i, %x : i32
  scf.execute_region {
    %hidden = my.value
    scf.yield
  }
  %two:2 = "my.pair"() : () -> (i64, i8)
  LINE
  %below = arith.constant 0 : i32
  cf.br ^exit
^exit:
  return %x : f32
}
"""


def suggestions(line):
    return complete(*at_cursor(FILE.replace("LINE", line))).suggestions


def labels(line):
    return [suggestion.label for suggestion in suggestions(line)]


@pytest.mark.parametrize(
    ("line", "offered", "left_out"),
    [
        ("$0", ["arith", "return", "call"], ["i32", "arith.addi"]),
        ("%r = ari$0", ["arith"], ["i32"]),
        ("%r = arith.$0", ["arith.addi", "arith.bitcast"], ["scf.for"]),
        ('%r = "arith.$0"', ["arith.addi"], []),
        ("%r = arith.ad$0df %i, %i : i32", ["arith.addi"], []),
        ("my.region { scf.$0 }", ["scf.yield"], []),
        ("my.region {\n    scf.$0\n  }", ["scf.yield"], []),
        ("%r = my.op %$0", ["%i", "%wrong", "%two#1"], ["%r", "%below", "%hidden", "%elsewhere"]),
        ("my.loop %k = %n {\n    my.use %$0\n  }", ["%k", "%x"], ["%below"]),
        ("call @$0", ["@callee", "@f"], ["@deep", "@inner"]),
        ("my.launch @$0", ["@callee", "@inner"], ["@deep"]),
        ("my.launch @inner::@$0", ["@deep"], ["@callee"]),
        ("cf.br ^$0", ["^exit"], []),
        ("%r = affine.apply #$0", ["#map", "#arith"], ["!pair"]),
        ("my.op {a = #arith.$0}", ["#arith.fastmath"], []),
        ("my.op {a = #stablehlo.$0}", ["#stablehlo<precision"], ["#stablehlo.precision"]),
        ("my.op {a = #stablehlo<precision $0>}", ["HIGHEST"], []),
        ("%r = my.op : !$0", ["!pair", "!llvm"], ["#map"]),
        ("%r = my.op : !llvm.$0", ["!llvm.ptr"], []),
        ("%r = arith.addi %i, %i : $0", ["i32", "tensor", "!pair"], ["arith", "true"]),
        ("%r = tensor.empty() : tensor<4x?xb$0", ["bf16"], ["true"]),
        ("%r = memref.alloc() {$0} : memref<f32>", ["alignment"], ["i32"]),
        ("%r = memref.alloc() {alignment = 8, $0", [], ["alignment"]),
        ('%r = "arith.cmpi"(%i, %i) <{pre$0', ["predicate"], []),
        ('%r = "arith.cmpi"(%i, %i) <{predicate = $0', ["2 : i64"], ["slt"]),
        ("%r = arith.cmpi $0", ["eq", "slt"], ["olt", "i32"]),
        ("%r = arith.cmpf o$0, %x, %x : f32", ["olt"], ["slt"]),
        ("%r = arith.addf %x, %x fa$0", ["fastmath"], []),
        ("%r = arith.addf %x, %x fastmath<nnan, $0", ["ninf"], ["nsw"]),
        ("%r = gpu.thread_id $0", ["x", "y"], ["i32"]),
        ("%r = vector.reduction <$0", ["add", "maxsi"], []),
        ("my.op {a = #arith.overflow<$0>}", ["nsw"], ["ninf"]),
        ("%r = arith.addi $0", ["%i"], ["i32"]),
    ],
)
def test_what_is_offered(line, offered, left_out):
    found = labels(line)
    assert [label for label in [*offered, *left_out] if label in found] == offered


@pytest.mark.parametrize(
    "line", ["// see %$0", 'my.op {text = "a %$0"}', "%r = arith.constant 1.$0"]
)
def test_nothing_in_comments_strings_and_numbers(line):
    assert labels(line) == []


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("%r = arith.addi %n, %$0 : index", ("%n", "index")),
        ("%r = arith.addi %n, %$0", ("%n", "index")),
        ("%r = arith.addf %$0", ("%x", "f32")),
        ("%r = call @callee(%$0", ("%n", "index")),
        ("%r = call @callee(%n, %$0)", ("%x", "f32")),
        ("return %$0", ("%x", "f32")),
        ("%r = my.op %$0", ("%two#0", "i64")),
    ],
)
def test_values_that_fit_come_first(line, first):
    best = suggestions(line)[0]
    assert (best.label, best.detail) == first


def test_a_distant_value_is_found_by_its_name():
    filler = "".join(f"%v{n} = arith.constant 0 : i8\n" for n in range(1000))
    assert "%wrong" in labels(f"{filler}my.use %wr$0")


def test_the_whole_word_is_replaced_and_an_op_with_operands_gets_no_snippet():
    document, offset = at_cursor(FILE.replace("LINE", "%r = arith.ad$0df %i, %i : i32"))
    start, end, found = complete(document, offset)
    assert document.store.slice(start, end) == "arith.addf"
    assert not any(suggestion.snippet for suggestion in found)


def test_an_op_without_custom_syntax_is_completed_in_generic_form():
    name = "stablehlo.triangular_solve"
    [found] = [each for each in suggestions("stablehlo.tri$0") if each.label == name]
    type_ = "tensor<2x2xf32>"
    holes = iter(["%m", "%m", "true", "true", "false", "ADJOINT", f"{type_}, {type_}", type_])
    filled = re.sub(r"\$\{[^}]*\}", lambda _: next(holes), found.opening + name + found.snippet)
    assert errors(f"%m = stablehlo.constant dense<1.0> : {type_}\n{filled}") == []


@pytest.mark.parametrize(
    ("line", "label", "active"),
    [
        ("%r = call @callee($0", "@callee(index, f32) -> i32", "index"),
        ("%r = my.call @callee(%n, $0)", "@callee(index, f32) -> i32", "f32"),
        ("call @other(%$0i)", "@other(%elsewhere: i32) -> ()", "%elsewhere: i32"),
        (
            "%r = arith.addi %i, $0",
            "arith.addi %lhs, %rhs [overflow<overflowFlags>] : <result_type>",
            "%rhs",
        ),
        ('"memref.store"(%x, $0', "memref.store(%value, %memref, %indices)", "%memref"),
    ],
)
def test_signature_help(line, label, active):
    found = signature_at(*at_cursor(FILE.replace("LINE", line)))
    start, end, _ = found.parameters[found.active]
    assert (found.label, found.label[start:end]) == (label, active)
