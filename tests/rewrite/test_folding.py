import textwrap

import pytest

from mlir_lsp.ide.hover.values import fold_selection
from mlir_lsp.ir.types import F16, F32, I8, I32, I64, INDEX
from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.rewrite.folding import retyped_constant
from tests.rewrite.folding_examples import CHAINS, CONSTANTS, REFUSED, VALUES
from tests.support.checks import apply_action, check_action, check_no_action, document_of, errors
from tests.support.llvm import verdicts

ARGUMENTS = "%x: i32, %f: f32, %p: i1, %n: index, %w: i64, %t: tensor<4x?xf32>, %m: memref<2x3xi8>, %v: vector<2xf32>"


def program(ops):
    """`ops` are parted by semicolons, and one with no `=` is an `arith.constant` named by position."""
    lines = [op.strip() for op in ops.split(";")]
    lines = [op if " = " in op else f"%{n} = arith.constant {op}" for n, op in enumerate(lines)]
    lines[-1] = lines[-1].replace(" = ", " = $0", 1)
    body = "".join(f"  {line}\n" for line in lines)
    return f"func.func @f({ARGUMENTS}) {{\n{body}  test.use %r\n  return\n}}\n"


@pytest.mark.parametrize(("ops", "constant"), CONSTANTS)
def test_folds_to_a_constant_and_leaves_nothing_unused(ops, constant):
    assert apply_action(program(ops), "fold").split("\n")[1:-3] == [
        f"  %r = {constant}",
        "  test.use %r",
    ]


@pytest.mark.parametrize(("ops", "value"), VALUES)
def test_folds_to_a_value_and_leaves_nothing_unused(ops, value):
    assert apply_action(program(ops), "fold").split("\n")[1:-3] == [f"  test.use {value}"]


@pytest.mark.parametrize(("ops", "cast"), CHAINS)
def test_two_casts_fold_to_one(ops, cast):
    assert apply_action(program(ops), "fold").split("\n")[1:-4] == [f"  %r = {cast}"]


@pytest.mark.parametrize("ops", REFUSED)
def test_refuses(ops):
    check_no_action("fold", program(ops))


def test_mlir_opt_accepts_the_examples_before_and_after():
    before = [
        program(ops) for ops in [*(ops for ops, _ in CONSTANTS + VALUES + CHAINS), *REFUSED[:-1]]
    ]
    after = [apply_action(program(ops), "fold") for ops, _ in CONSTANTS + CHAINS]
    texts = [text.replace("$0", "").replace("test.use %r", "") for text in before + after]
    assert [text for text, verdict in zip(texts, verdicts(texts), strict=True) if verdict] == []


def test_comments_locations_aliases_and_shared_operands_stay():
    check_action(
        "fold",
        """\
        !pair = vector<2xi8>
        func.func @f() -> (!pair, !pair) {
          %a = arith.constant dense<[1, 2]> : !pair
          %r = arith.$0addi %a, %a : !pair loc("here")  // doubled
          return %a, %r : !pair, !pair
        }
        """,
        """\
        !pair = vector<2xi8>
        func.func @f() -> (!pair, !pair) {
          %a = arith.constant dense<[1, 2]> : !pair
          %r = arith.constant dense<[2, 4]> : !pair loc("here")  // doubled
          return %a, %r : !pair, !pair
        }
        """,
    )


@pytest.mark.parametrize(
    ("names", "old", "new"), [("%s, %c", "%s, %c", "%s, %c"), ("%r:2", "%r#0, %r#1", "%r_0, %r_1")]
)
def test_two_results_become_two_constants(names, old, new):
    low, high = new.split(", ")
    check_action(
        "fold",
        f"func.func @f() -> (i8, i1) {{\n  %a = arith.constant 200 : i8\n  {names} = $0arith.addui_extended %a, %a : i8, i1\n  return {old} : i8, i1\n}}",
        f"func.func @f() -> (i8, i1) {{\n  {low} = arith.constant -112 : i8\n  {high} = arith.constant true\n  return {new} : i8, i1\n}}",
    )


def test_one_result_becomes_a_constant_and_the_other_a_value():
    check_action(
        "fold",
        """\
        func.func @f(%x: i8) -> (i8, i1) {
          %zero = arith.constant 0 : i8
          %r:2 = $0arith.addui_extended %x, %zero : i8, i1
          return %r#0, %r#1 : i8, i1
        }
        """,
        """\
        func.func @f(%x: i8) -> (i8, i1) {
          %r_1 = arith.constant false
          return %x, %r_1 : i8, i1
        }
        """,
        title="Fold to %x and false",
    )


def test_a_chain_of_bitcasts_keeps_an_intermediate_that_has_another_user():
    check_action(
        "fold",
        """\
        func.func @f(%x: f64) -> (i64, vector<2xf32>) {
          %a = spirv.Bitcast %x : f64 to i64
          %b = spirv.Bitcast %a : i64 to vector<4xi16>
          %c = $0"spirv.Bitcast"(%b) : (vector<4xi16>) -> vector<2xf32>
          return %a, %c : i64, vector<2xf32>
        }
        """,
        """\
        func.func @f(%x: f64) -> (i64, vector<2xf32>) {
          %a = spirv.Bitcast %x : f64 to i64
          %c = "spirv.Bitcast"(%x) : (f64) -> vector<2xf32>
          return %a, %c : i64, vector<2xf32>
        }
        """,
    )


def test_no_name_is_rewritten_in_the_header_of_an_unknown_op_with_regions():
    check_no_action(
        "fold",
        "func.func @f(%x: i32) {\n  %r = $0arith.ori %x, %x : i32\n  npu.loop %r {\n    npu.yield\n  }\n  return\n}",
    )


FUNCTION = """\
func.func @f(%x: i16, %p: i1) -> (i16, bf16, i16) {
  %two = arith.constant 2 : i16
  %one = arith.divsi %two, %two : i16
  %same = arith.muli %x, %one : i16
  %half = arith.bitcast %same : i16 to f16
  %brain = arith.bitcast %half : f16 to bf16
  %r = scf.if %p -> i16 {
    %three = arith.addi %one, %two : i16
    scf.yield %three : i16
  } else {
    scf.yield %same : i16
  }
  return %r, %brain, %two : i16, bf16, i16
}
"""


def test_a_function_folds_to_its_fixed_point():
    folded = """\
        func.func @f(%x: i16, %p: i1) -> (i16, bf16, i16) {
          %two = arith.constant 2 : i16
          %brain = arith.bitcast %x : i16 to bf16
          %r = scf.if %p -> i16 {
            %three = arith.constant 3 : i16
            scf.yield %three : i16
          } else {
            scf.yield %x : i16
          }
          return %r, %brain, %two : i16, bf16, i16
        }
        """
    check_action("fold", "$0" + FUNCTION, folded, "everything")
    check_no_action("fold", "$0" + textwrap.dedent(folded))
    check_no_action("fold", FUNCTION.replace("scf.if", "$0scf.if"))


def test_a_selection_folds_only_what_it_touches():
    document, start = document_of(FUNCTION), FUNCTION.index("%three")
    result = apply_edits(FUNCTION, fold_selection(document, start, FUNCTION.index("else")).build())
    assert result == FUNCTION.replace("addi %one, %two", "constant 3")
    assert fold_selection(document, start, start) is None
    assert fold_selection(document, FUNCTION.index("return"), len(FUNCTION)) is None


def test_values_defined_further_down_in_a_graph_region_stay_defined():
    text = "%x = test.source\n%a = arith.ori %b, %b : i8\n%b = arith.ori %x, %x : i8\n%c = arith.ori %c, %c : i8\ntest.use %a, %c\n"
    assert not errors(apply_edits(text, fold_selection(document_of(text), 0, len(text)).build()))


@pytest.mark.parametrize(
    ("constant", "steps", "text"),
    [
        ("0.1 : f64", [("arith.truncf", F16)], "0.1 : f16"),
        ("true", [("arith.extsi", I32)], "-1 : i32"),
        ("3 : index", [("arith.index_cast", I64), ("arith.sitofp", F32)], "3.0 : f32"),
        ("-1 : i8", [("arith.index_castui", INDEX)], "255 : index"),
        ("300.0 : f32", [("arith.fptosi", I8)], None),
    ],
)
def test_a_constant_is_retyped_to_what_its_casts_give(constant, steps, text):
    assert retyped_constant(document_of(f"%c = arith.constant {constant}").op_at(0), steps) == text
