"""A slip gives one error where it is, and the rest of the file keeps working."""

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.analysis.queries import mention_at
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.dialects import new_catalog
from mlir_lsp.dialects.arith import rules as arith_rules
from mlir_lsp.syntax.tree.internal_errors import STRICT_VARIABLE
from mlir_lsp.verify.rules import Rules
from tests.support.checks import at_cursor, document_of, errors, findings

PROGRAM = """\
#same = affine_map<(i) -> (i)>
func.func @first(%x: i32, %n: index, %m: memref<4xi32>) -> i32 {
  %sum = arith.addi %x, %x {note = "plain"} : i32
  scf.for %i = %n to %n step %n {
    %j = affine.apply #same(%i)
    memref.store %sum, %m[%j] : memref<4xi32>
  }
  %product = arith.muli %sum, %x : i32
  return %product : i32
}
func.func @second(%y: f32) -> f32 {
  %last = arith.addf %y, %y : f64
  return %y : f32
}
"""
LATER_ERROR_LINE = 12


def error_lines(text):
    return sorted({text.count("\n", 0, found.start) + 1 for found in errors(text)})


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("(i) -> (i)>", "(i) -> (i>", 1),
        ("%x: i32,", "%x i32,", 2),
        ("%m: memref<4xi32>)", "%m: memref<4xi32>", 2),
        ("-> i32 {", "-> i32", 2),
        ("%sum = ", "%sum ", 3),
        ("%x, %x {", "%x, {", 3),
        ('"plain"', '"plain', 3),
        ('"plain"}', '"plain"', 3),
        ('"plain"}', '"plain"}}', 3),
        ('"plain"} : i32', '"plain"} : !toy.word<', 3),
        ("step %n {", "step %n", 4),
        ("step %n {", "step {", 4),
        ("%m[%j]", "%m[%j", 6),
        ("<4xi32>\n  }", "<4xi32>\n  ", 6),
        ("%sum, %x : i32", "%sum, %x : i32 i32", 8),
        ("%sum, %x : i32", "%sum, %x :", 8),
        ("%sum, %x : i32", "%sum, %x : i32 {", 8),
        ("%product : i32\n}", "%product : i32\n", 9),
    ],
)
def test_one_slip_gives_one_error(old, new, line):
    text = PROGRAM.replace(old, new, 1)
    assert error_lines(text) == [line, LATER_ERROR_LINE]
    assert len(errors(text)) == len(errors(PROGRAM)) + 1


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: text.replace("\n", " "),
        lambda text: text.replace("\n", " " * 700),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("  ", ""),
        lambda text: text.replace(" ", "\n"),
        lambda text: text.replace("\n", ' // a { "comment %x\n'),
        lambda text: "\ufeff" + text.replace("  ", "\t").rstrip(),
    ],
)
def test_layout_changes_no_finding(respell):
    assert [d.message for d in errors(respell(PROGRAM))] == [d.message for d in errors(PROGRAM)]


def test_values_flow_through_unknown_ops_and_known_ones_inside_are_checked():
    source = """\
toy.func @f(%x: !toy.number) {
  %wide = toy.widen %x
      rounding "up" : !toy.number
  toy.each %item in %wi$0de {
    %bad = arith.constant 1.5 : i32
    toy.print %wide, %item
  }
}
"""
    document, offset = at_cursor(source)
    assert mention_at(document, offset).value.op.name == "toy.widen"
    assert [(d.severity, d.code) for d in diagnostics(document)] == [
        ("hint", "unchecked-dialect"),
        ("error", "invalid-literal"),
    ]


def test_only_an_exact_splitter_starts_a_part():
    function = "func.func private @f()\n"
    assert not errors(f"{function}  // -----  \n{function}")
    for comment in ("// ------", "// ----- note"):
        assert [d.code for d in errors(f"{function}{comment}\n{function}")] == ["redefined-symbol"]


def test_a_rule_that_raises_costs_one_warning(monkeypatch, caplog):
    monkeypatch.delenv(STRICT_VARIABLE)
    rules = Rules()
    rules.local(SYNTAX, on="arith.muli")(lambda form: 1 / 0)
    monkeypatch.setattr(arith_rules, "rules", rules)
    found = list(diagnostics(document_of(PROGRAM, new_catalog())))
    assert [(d.severity, d.code) for d in found[:1]] == [("warning", "internal-error")]
    assert [d.code for d in found[1:]] == [d.code for d in errors(PROGRAM)]
    assert "ZeroDivisionError" in caplog.text


def test_related_locations_point_at_the_definition():
    found = findings(PROGRAM)[0]
    (note,) = found.related
    assert (PROGRAM[found.start : found.end], PROGRAM[note.start - 8 : note.end]) == (
        "%y",
        "@second(%y",
    )


def test_the_messages_and_reports_in_a_capture_of_dumps_are_not_read_as_ir():
    message = "in.mlir:3:5: error: op was not bufferized\n  %0 = toy.op %x\n  ^\n"
    dump = "// -----// IR Dump After Bufferize Failed //----- //\n%k = arith.constant 1 : f32\n"
    report = f"==={'-' * 70}===\n  ... Execution time report ...\n  0.01 (100.0%)  Total\n"
    assert [found.code for found in errors(message + dump + report)] == ["invalid-literal"]
    assert errors(message)


@pytest.mark.parametrize("name", ["=", "^", "{-#"])
def test_an_op_may_be_named_like_the_mark_of_an_alias_a_label_or_metadata(name):
    assert errors(f'%a = "{name}"() : () -> i32\n%b = arith.addi %a, %a : i32\n') == []
    assert len(errors(f'"{name}"(%a : ')) == 1


@pytest.mark.parametrize(
    "broken", ["arith.addi %i %i : i32", "arith.addi %i,", "memref.load %m[%i : memref<f32>"]
)
@pytest.mark.parametrize(
    ("op", "code"),
    [
        (
            "linalg.elementwise <exp> ins(%m : memref<f32>) outs(%x : memref<f32>)",
            "undefined-value",
        ),
        ("spirv.MemoryBarrier <Device>, <Acquire|Release>", "spirv-memory-access"),
    ],
)
def test_an_op_that_begins_with_an_angle_bracket_is_not_swallowed(broken, op, code):
    body = f"%a = {broken}\n  {op}\n  {op}"
    text = f"func.func @f(%i: i32, %m: memref<f32>) {{\n  {body}\n  return\n}}\n"
    assert [found.code for found in errors(text)] == ["syntax", code, code]
