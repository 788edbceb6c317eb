"""Running loops, branches and calls: what is shown, what may be replaced, and what it costs."""

import random
import re

import pytest

from mlir_lsp.analysis.values.machine import MOST_STEPS, Machine
from mlir_lsp.analysis.values.model import Constant, Variable
from mlir_lsp.dialects import bundled_catalog, new_catalog
from mlir_lsp.ide.hints import hints
from mlir_lsp.ide.hover.values import value_hover
from mlir_lsp.rewrite.folding import folding_of
from tests.support.checks import check_action, check_no_action, document_of
from tests.support.flow_programs import FlowProgram, values_of
from tests.support.llvm import verdicts

START = """func.func @f(%x: i32, %p: i1, %n: index, %m: memref<i32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %yes = arith.constant true
"""
CALLEES = """
func.func private @declared(i32) -> i32
func.func @same(%a: i32) -> i32 {
  return %a : i32
}
func.func @forever(%a: i32) -> i32 {
  %b = arith.addi %a, %a : i32
  %c = func.call @forever(%b) : (i32) -> i32
  return %c : i32
}
func.func @spin(%a: i32) -> i32 {
  cf.br ^again(%a : i32)
^again(%b: i32):
  %c = arith.addi %b, %a : i32
  cf.br ^again(%c : i32)
}
func.func @factorial(%a: i32) -> i32 {
  %one = arith.constant 1 : i32
  %done = arith.cmpi sle, %a, %one : i32
  cf.cond_br %done, ^end(%one : i32), ^more
^more:
  %b = arith.subi %a, %one : i32
  %c = func.call @factorial(%b) : (i32) -> i32
  %d = arith.muli %a, %c : i32
  cf.br ^end(%d : i32)
^end(%e: i32):
  return %e : i32
}
"""
DOUBLING = "iter_args(%a = %one) -> i32 {{ {} %b = arith.addi %a, %a : i32 scf.yield %b : i32 }}"
ENDLESS = "scf.while (%a = %one) : (i32) -> i32 { scf.condition(%yes) %a : i32 } do { ^bb0(%b: i32): %c = arith.addi %b, %one : i32 scf.yield %c : i32 }"


def program(ops):
    return f"{START}  {ops}\n  return\n}}\n{CALLEES}"


def named(document, name):
    return document.parts[0].checker.definitions.by_name[name][0]


def shown(document, value):
    known = document.evaluator_of(value.op).evaluate(value)
    if isinstance(known, Constant):
        return known.elements[0]
    return (
        known.value.spelling if isinstance(known, Variable) and known.value is not value else None
    )


def replace(document, old, new):
    start = document.store.text.index(old)
    document.edit(start, start + len(old), new)


# The ops, what `%r` is, and whether its op may be replaced.
CASES = [
    (f"%r = scf.for %i = %c0 to %c5 step %c1 {DOUBLING.format('')}", 32, True),
    (
        f"%r = scf.for %i = %c5 to %c0 step %c1 {DOUBLING.format('memref.store %a, %m[] : memref<i32>')}",
        1,
        True,
    ),
    (
        f"%r = scf.for %i = %c0 to %c5 step %c1 {DOUBLING.format('memref.store %a, %m[] : memref<i32>')}",
        32,
        False,
    ),
    (
        f"%r = scf.for %i = %c0 to %c5 step %c1 {DOUBLING.format('%u = func.call @declared(%a) : (i32) -> i32')}",
        32,
        False,
    ),
    (
        f"%r = scf.for %i = %c0 to %c5 step %c1 {DOUBLING.format('%u = arith.divui %c1, %i : index')}",
        32,
        False,
    ),
    (f"%r = scf.for %i = %c0 to %n step %c1 {DOUBLING.format('')}", None, False),
    (f"%r = scf.for %i = %c0 to %c5 step %c0 {DOUBLING.format('')}", None, False),
    (
        "%top = arith.constant 127 : i8 %by = arith.constant 100 : i8 %r = scf.for %i = %by to %top step %by iter_args(%a = %one) -> i32 : i8 { scf.yield %two : i32 }",
        None,
        False,
    ),
    (
        "%r = scf.for %i = %c0 to %c5 step %c1 iter_args(%a = %x) -> i32 { scf.yield %a : i32 }",
        "%x",
        True,
    ),
    (
        "%r = scf.for %i = %c0 to %c5 step %c1 iter_args(%a = %x) -> i32 { %l = memref.load %m[] : memref<i32> %d = arith.subi %l, %a : i32 scf.yield %d : i32 }",
        None,
        False,
    ),
    (
        "%r = scf.if %p -> i32 { scf.yield %two : i32 } else { %s = arith.addi %one, %one : i32 scf.yield %s : i32 }",
        2,
        True,
    ),
    ("%r = scf.if %p -> i32 { scf.yield %two : i32 } else { scf.yield %one : i32 }", None, False),
    (
        '%r = scf.if %yes -> i32 { "npu.escape"() ({ "npu.leave"() : () -> () }) : () -> () scf.yield %two : i32 } else { scf.yield %one : i32 }',
        None,
        False,
    ),
    (
        "%r = scf.index_switch %c5 -> i32 case 5 { scf.yield %two : i32 } default { scf.yield %one : i32 }",
        2,
        True,
    ),
    (
        "%r = affine.if affine_set<(a, b) : (a - 6 >= 0, b == 0)>(%c5, %n) -> i32 { affine.yield %one : i32 } else { affine.yield %two : i32 }",
        2,
        True,
    ),
    (
        "%r = affine.if affine_set<(a, b) : (a - 5 >= 0, b == 0)>(%c5, %n) -> i32 { affine.yield %one : i32 } else { affine.yield %two : i32 }",
        None,
        False,
    ),
    (
        "%r = scf.execute_region -> i32 { cf.br ^a ^a: cf.cond_br %p, ^a, ^b ^b: scf.yield %two : i32 }",
        2,
        False,
    ),
    (
        "%r = scf.execute_region -> i32 { cf.cond_br %p, ^a(%two : i32), ^b ^b: cf.br ^a(%two : i32) ^a(%v: i32): scf.yield %v : i32 }",
        2,
        True,
    ),
    (
        "%r, %s = scf.if %p -> (i32, i32) { scf.yield %one, %x : i32, i32 } else { scf.yield %one, %two : i32, i32 }",
        1,
        False,
    ),
    (f"%r = {ENDLESS}", None, False),
    ("%five = arith.constant 5 : i32 %r = func.call @factorial(%five) : (i32) -> i32", 120, True),
    ("%r = func.call @factorial(%x) : (i32) -> i32", None, False),
    ("%r = func.call @same(%x) : (i32) -> i32", "%x", True),
    ("%r = func.call @forever(%one) : (i32) -> i32", None, False),
    ("%r = func.call @spin(%one) : (i32) -> i32", None, False),
    ("%r = func.call @declared(%one) : (i32) -> i32", None, False),
    (
        "%s = index.sizeof %c64 = arith.constant 64 : index %w = index.cmp eq(%s, %c64) %r = scf.if %w -> i32 { scf.yield %two : i32 } else { scf.yield %one : i32 }",
        None,
        False,
    ),
    (
        "cf.br ^head(%c0, %one : index, i32) ^head(%i: index, %a: i32): %go = arith.cmpi slt, %i, %c5 : index %j = arith.addi %i, %c1 : index %b = arith.addi %a, %a : i32 cf.cond_br %go, ^head(%j, %b : index, i32), ^end ^end: %r = arith.addi %a, %one : i32",
        33,
        True,
    ),
    (
        "cf.br ^head(%one : i32) ^head(%r: i32): cf.cond_br %p, ^head(%r : i32), ^end ^end:",
        1,
        False,
    ),
    (
        "cf.br ^head(%one : i32) ^head(%r: i32): cf.cond_br %p, ^head(%two : i32), ^end ^end:",
        None,
        False,
    ),
    (
        "cf.switch %two : i32, [default: ^end(%one : i32), 2: ^end(%x : i32)] ^end(%r: i32):",
        "%x",
        False,
    ),
    ('"npu.jump"(%one)[^end] : (i32) -> () ^end(%r: i32):', None, False),
]


@pytest.mark.parametrize(("ops", "value", "folds"), CASES)
def test_what_a_run_gives_and_whether_it_is_replaced(ops, value, folds):
    document = document_of(program(ops))
    result = named(document, "r")
    assert shown(document, result) == value
    assert (folding_of(document, result.op) is not None) == folds
    assert ("Folds to" in value_hover(document, result)) == folds


def test_mlir_opt_accepts_the_cases():
    texts = [program(ops) for ops, _, _ in CASES]
    assert [text for text, verdict in zip(texts, verdicts(texts), strict=True) if verdict] == []


@pytest.mark.parametrize(
    "text",
    [
        """tt.func @f() { %k = arith.constant 3 : i32 %r = tt.call @g(%k) : (i32) -> i32 tt.return }
        tt.func @g(%a: i32) -> i32 { %b = arith.muli %a, %a : i32 tt.return %b : i32 }""",
        """spirv.module Logical GLSL450 {
          spirv.func @f() "None" { %k = spirv.Constant 3 : i32 %r = spirv.FunctionCall @g(%k) : (i32) -> i32 spirv.Return }
          spirv.func @g(%a: i32) -> i32 "None" {
            %b = spirv.IMul %a, %a : i32
            %less = spirv.SLessThan %a, %b : i32
            spirv.BranchConditional %less, ^end(%b : i32), ^other
          ^other: spirv.Branch ^end(%a : i32)
          ^end(%c: i32): spirv.ReturnValue %c : i32
          }
        }""",
        """llvm.func @f() { %k = llvm.mlir.constant(3 : i32) : i32 %r = llvm.call @g(%k) : (i32) -> i32 llvm.return }
        llvm.func @g(%a: i32) -> i32 {
          %b = llvm.mul %a, %a : i32
          %less = llvm.icmp "slt" %a, %b : i32
          llvm.cond_br %less, ^choice, ^never
        ^never: llvm.unreachable
        ^choice: llvm.switch %a : i32, ^never [2: ^end(%a : i32), 3: ^end(%b : i32)]
        ^end(%c: i32): llvm.return %c : i32
        }""",
    ],
    ids=["tt", "spirv", "llvm"],
)
def test_other_dialects_call_and_branch_too(text):
    document = document_of(text)
    assert shown(document, named(document, "r")) == 9


def test_llvm_19_delinearizes_by_operands():
    ops = "%r, %s = affine.delinearize_index %c5 into (%c5, %c5) : index, index"
    document = document_of(program(ops), bundled_catalog().at(19))
    assert [shown(document, named(document, name)) for name in "rs"] == [1, 0]


LOOP = """\
func.func @f(%m: memref<i32>) -> i32 {
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %r = $0affine.for %i = 0 to 4 iter_args(%a = %one) -> i32 {
    %two = arith.subi %three, %one : i32
    %b = arith.muli %a, %two : i32
    affine.yield %b : i32
  }
  %s = arith.addi %r, %r : i32
  return %s : i32
}
"""


def test_a_loop_folds_with_the_constants_that_only_its_body_used():
    head, tail = "func.func @f(%m: memref<i32>) -> i32 {\n", "  return %s : i32\n}\n"
    folded = "  %r = arith.constant 16 : i32\n  %s = arith.addi %r, %r : i32\n"
    check_action("fold", LOOP, head + folded + tail)
    plain, whole = LOOP.replace("$0", ""), f"{head}  %s = arith.constant 32 : i32\n{tail}"
    check_action("fold", plain.replace("arith.addi", "$0arith.addi"), whole)
    check_action("fold", plain.replace("func.func", "$0func.func"), whole)


def test_a_loop_that_stores_outlives_the_fold_of_its_user():
    text = LOOP.replace(
        "    affine.yield", "    memref.store %b, %m[] : memref<i32>\n    affine.yield"
    )
    check_no_action("fold", text)
    plain = text.replace("$0", "")
    folded = plain.replace("arith.addi %r, %r", "arith.constant 32")
    check_action("fold", plain.replace("arith.addi", "$0arith.addi"), folded)


def test_a_hint_follows_a_loop():
    text = LOOP.replace("$0", "")
    found = hints(document_of(text), 0, len(text), types=False, values=True)
    assert [hint.label for hint in found] == ["= 2", "= 16", "= 32"]
    assert text[: found[1].offset].endswith("  }")


@pytest.fixture
def steps(monkeypatch):
    """Gives the steps that runs have taken since it was last asked."""
    machines, start = [], Machine.__init__

    def record(machine, *arguments):
        machines.append(machine)
        start(machine, *arguments)

    def taken():
        total = sum(MOST_STEPS - machine.steps_left for machine in machines)
        machines.clear()
        return total

    monkeypatch.setattr(Machine, "__init__", record)
    return taken


def show_all(document):
    return [shown(document, value) for value in values_of(document)]


def test_an_endless_loop_costs_its_budget_once(steps):
    document = document_of(program(f"%r = {ENDLESS}\n  %s = arith.divsi %one, %r : i32"))
    assert steps() == 0
    assert shown(document, named(document, "s")) is None
    assert steps() == MOST_STEPS + 1
    replace(document, "divsi", "remsi")
    replace(document, "constant 2 :", "constant 3 :")
    assert shown(document, named(document, "s")) is None
    assert steps() == 0
    replace(document, "constant true", "constant false")
    assert shown(document, named(document, "s")) == 0


def test_loops_that_cannot_end_within_the_budget_are_given_up_early(steps):
    inner = f"%s = scf.for %j = %c0 to %many step %c1 {DOUBLING.format('')}"
    outer = "scf.for %i = %c0 to %many step %c1 iter_args(%t = %one) -> i32"
    ops = f"%many = arith.constant 1000 : index %r = {outer} {{ {inner} scf.yield %s : i32 }}"
    document = document_of(program(ops))
    assert shown(document, named(document, "r")) is None
    assert steps() < MOST_STEPS // 5
    assert shown(document, named(document, "s")) == 0


def test_what_holds_on_every_trip_of_an_endless_branch_is_found():
    document = document_of(
        program(
            "cf.br ^a(%one, %two : i32, i32) ^a(%i: i32, %r: i32): %j = arith.addi %i, %r : i32 cf.cond_br %yes, ^a(%j, %r : i32, i32), ^b ^b:"
        )
    )
    assert [shown(document, named(document, name)) for name in "ir"] == [None, 2]


@pytest.mark.parametrize("callee", ["spin", "forever"])
def test_an_endless_function_does_not_cost_its_budget_for_each_call(steps, callee):
    calls = (
        f"%k{n} = arith.constant {n} : i32\n%r{n} = func.call @{callee}(%k{n}) : (i32) -> i32\n"
        for n in range(100)
    )
    document = document_of(program("".join(calls)))
    counts = []
    for n in range(100):
        assert shown(document, named(document, f"r{n}")) is None
        counts.append(steps())
    assert min(counts[:2]) > 1000 and max(counts[2:]) == 1


def test_a_chain_of_large_tensors_is_not_followed(steps):
    whole = "tensor<256x256xf32>"
    links = "".join(
        f"%t{n + 1} = linalg.exp ins(%t{n} : {whole}) outs(%t{n} : {whole}) -> {whole}\n"
        for n in range(3)
    )
    looped = f"scf.for %i = %c0 to %c5 step %c1 iter_args(%a = %e) -> {whole}"
    ops = f"%e = tensor.empty() : {whole} %t0 = {looped} {{ scf.yield %a : {whole} }}\n{links}"
    document = document_of(program(ops))
    assert (shown(document, named(document, "t3")), steps()) == (None, 0)
    assert shown(document, named(document, "t0")) == "%e" and steps() > 0


def test_a_value_follows_edits_of_a_callee_and_of_a_global():
    document = document_of("""
      func.func @f() -> i32 {
        %r = func.call @g() : () -> i32
        return %r : i32
      }
      memref.global constant @k : memref<i32> = dense<7>
      func.func @g() -> i32 {
        %m = memref.get_global @k : memref<i32>
        %v = memref.load %m[] : memref<i32>
        %w = arith.addi %v, %v : i32
        return %w : i32
      }""")
    edits = [
        ("dense<7>", "dense<8>", 16),
        ("addi", "muli", 64),
        ("global constant", "global", None),
        ("global @k : memref<i32> =", "global constant @k : memref<i32> =", 64),
        ("func @g", "func @h", None),
        ("func @h", "func @g", 64),
        ("return %w : i32", "cf.br ^a ^a: cf.br ^a", None),
        ("^a: cf.br ^a", "^a: return %v : i32", 8),
    ]
    assert shown(document, named(document, "r")) == 14
    for old, new, value in edits:
        replace(document, old, new)
        assert shown(document, named(document, "r")) == value, new


def edit_at_random(rng, text):
    """A small change of meaning, or a line that goes, moves or comes twice."""
    choices = {
        r"(?<=constant )-?\d+(?= : i(8|32|64|ndex))": ["0", "1", "3"],
        r"(?<=dense<\[)-?\d+": ["5", "-5"],
        r"addi|subi|muli|xori": ["addi", "subi", "andi"],
        r"%v\d+": re.findall(r"%v\d+", text),
        r"\^b\d+|@p_\w+": re.findall(r"\^b\d+|@p_\w+", text),
        r"(?m)^.*\n": ["", *rng.sample(text.splitlines(True), 2)],
        r"(?m)^": ["^new:\n", "cf.br ^new\n^new:\n", rng.choice(text.splitlines(True))],
    }
    pattern = rng.choice(list(choices))
    places = [match.span() for match in re.finditer(pattern, text)]
    return (*rng.choice(places), rng.choice(choices[pattern])) if places else (0, 0, "\n")


def everything(document, order=1):
    """Each value, and whether its op folds, asked for in this order."""
    values = list(values_of(document))[::order]
    found = [(shown(document, v), type(folding_of(document, v.op))) for v in values]
    return found[::order]


@pytest.mark.parametrize("seed", range(6))
def test_after_edits_values_equal_those_of_a_fresh_open(seed, monkeypatch):
    # Edits make endless loops, and a small budget is reached in more ways.
    monkeypatch.setattr("mlir_lsp.analysis.values.machine.MOST_STEPS", 600)
    rng = random.Random(seed)
    document = document_of(FlowProgram(rng).text)
    for _ in range(8):
        before = document.store.text
        start, end, text = edit_at_random(rng, before)
        everything(document)
        document.edit(start, end, text)
        assert everything(document) == everything(document_of(document.store.text), -1)
        if rng.random() < 0.7:
            document.edit(start, start + len(text), before[start:end])


def test_shortcuts_change_no_value():
    plain = new_catalog(shortcuts=False)
    for seed in range(5):
        text = FlowProgram(random.Random(seed)).text
        assert show_all(document_of(text)) == show_all(document_of(text, plain))
