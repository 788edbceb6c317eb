"""Typing an op: what is known is never typed, and a finished word leaves Enter alone."""

import pytest

from mlir_lsp.ide.completion.complete import complete
from tests.support.checks import actions_at, apply_action, at_cursor, errors
from tests.support.llvm import verdicts

FILE = """\
#layout = strided<[2]>
func.func private @callee(index, f32) -> i32
func.func private @nothing()
func.func @f(%i: i32, %x: f32, %n: index, %c: i1, %a: tensor<4xf32>, %b: tensor<f32>,
             %m: memref<4xf32, #layout>, %v: vector<4xf32>) -> (f32, i32) {
  %two:2 = builtin.unrealized_conversion_cast to i64, i8
  LINE
  return %x, %i : f32, i32
}
"""
LOOP = "scf.for %k = %n to %n step %n"
GENERIC = "linalg.generic {} ins(%a : tensor<4xf32>) outs(%m : memref<4xi8>)"


def completion(line, **options):
    return complete(*at_cursor(FILE.replace("LINE", line)), **options)


def accepted(line, label=""):
    """The line after the first suggestion that begins with `label`."""
    start, end, found = completion(line)
    best = next(each for each in found if each.label.startswith(label))
    text, at = line.replace("$0", ""), FILE.index("LINE")
    return text[: start - at] + best.opening + best.label + best.snippet + text[end - at :]


@pytest.mark.parametrize(
    "line",
    [
        "%r = arith.addi %i, %i : «i32»",
        "%r = arith.addi %i, %i «: i32»",
        "%r = arith.addi %i, %i« : i32»",
        "%r = arith.addf %x, %x fastmath<fast> : «f32»",
        "%r = arith.extsi %two#1 : «i8»",
        "%r = arith.select %c, %x, %x : «f32»",
        "%k = arith.cmpf olt, %v, %v : vector<4xf32>\n  %r = arith.select %k, %v, %v : «vector<4xi1>, vector<4xf32>»",
        "%r = memref.load %m[%n] : «memref<4xf32, #layout>»",
        "%r = memref.load %m[%n] : memref<4x«f32, #layout>»",
        "affine.store %x, %m[%n + 1] : «memref<4xf32, #layout>»",
        "%r = vector.extract %v[0] : f32 from «vector<4xf32>»",
        "%r = tensor.insert_slice %b into %a[%n] [1] [1] : «tensor<f32> into tensor<4xf32>»",
        "%r = linalg.dot ins(%a, %b« : tensor<4xf32>, tensor<f32>»",
        "%r = linalg.dot ins(%a, %b« : tensor<4xf32>, tensor<f32>»)",
        "%r = linalg.dot ins(%a, %b : tensor<4xf32>, «tensor<f32>»)",
        "%r = linalg.fill ins(%x : f32)\n    outs(%a : «tensor<4xf32>»)",
        "%r = linalg.fill ins(%x : f32) outs(%a : tensor<4xf32>) «-> tensor<4xf32>»",
        "%r = linalg.generic {} ins(%i : i32) outs(%a : tensor<4xf32>) {\n  ^bb0(%in: i32, %out: «f32»):\n  }",
        f"%r:2 = {LOOP} iter_args(%p = %x, %q = %i) «-> (f32, i32)» {{\n  }}",
        f"%r:2 = {LOOP} iter_args(%p = %x, %q = %i) -> («f32», i32) {{\n  }}",
        "cf.br ^next(%i« : i32»)",
        "%r = call @callee(%n, %x) : «(index, f32) -> i32»",
        "%r = call @callee(%n, %x) : (index, f32) -> «i32»",
        "call @nothing() «: () -> ()»",
        '%r = "arith.cmpi"(%i, %i) <{predicate = 0}> : «(i32, i32) -> i1»',
        '%r = "my.op"(%i, %x) {a = 1} : «(i32, f32)»',
        "%r = my.op %a : «tensor<4xf32>»",
        "%r = stablehlo.add %a, %a : «tensor<4xf32>»",
        "return «%x, %i : f32, i32»",
        "return %x, %two#0 : «f32, i64»",
    ],
)
def test_a_known_type_comes_first(line):
    before, _, rest = line.partition("«")
    known, _, after = rest.partition("»")
    assert accepted(f"{before}$0{after}") == before + known + after


def test_a_type_that_is_not_known_is_not_made_up():
    assert (
        accepted("%r = linalg.dot ins(%a, %typo : $0)")
        == "%r = linalg.dot ins(%a, %typo : tensor<4xf32>)"
    )
    assert completion("%r = linalg.dot ins(%a, %typo $0)", only_known=True).suggestions == []


def test_the_placeholder_of_a_snippet_matches_its_known_type():
    [best, *_] = completion(
        "linalg.fill ins(%x : inputs_type$0) outs(%outputs : outputs_type)"
    ).suggestions
    assert (best.label, best.filter_text) == ("f32", "inputs_type")


@pytest.mark.parametrize(
    ("line", "labels"),
    [
        ("%r = arith.addi %i, %i : $0", ["i32"]),
        ("%r = my.op %a, %a : $0", ["tensor<4xf32>"]),
        ("%r = arith.addi %i, $0", []),
        ("%r = $0", []),
        ("$0", []),
        ("// RUN: mlir-opt $0", []),
    ],
)
def test_a_space_brings_up_only_what_is_known(line, labels):
    assert [each.label for each in completion(line, only_known=True).suggestions] == labels


@pytest.mark.parametrize(
    "line",
    [
        "%r = arith.addi %i, %i : i32$0",
        "%r = arith.constant 1 : i4$0",
        "%r = arith.constant 1 : index$0",
        "%r = index.add %n, %n$0",
        "%r = gpu.thread_id x$0",
        "%r = llvm.mlir.zero : !llvm.ptr$0",
        "cf.br ^next$0\n^next:\n^next2:",
        "gpu.barrier$0",
        f"{LOOP} {{\n    scf.yield$0\n  }}",
    ],
)
def test_a_finished_word_has_no_list_that_would_take_enter(line):
    assert completion(line).suggestions == []


@pytest.mark.parametrize(
    "line",
    [
        "%$0",
        "%x$0",
        "%r, %$0",
        "%t$0 = arith.constant 1 : i32",
        "my.op %i\n  %$0",
        "scf.for %$0",
        f"{LOOP} iter_args(%p = %x, %$0",
        "^next(%$0",
        "cf.br ^next\n^next:\n^n$0",
        "func.func @$0",
        "func.func @g(%p: i32, %$0",
    ],
)
def test_a_new_name_is_offered_no_existing_one(line):
    assert completion(line).suggestions == []


@pytest.mark.parametrize("line", ["%r = arith.addi %i,\n    %$0", f"{LOOP} iter_args(%p = %$0"])
def test_a_use_beside_a_new_name_is_offered_values(line):
    assert "%i" in [each.label for each in completion(line).suggestions]


@pytest.mark.parametrize(
    ("line", "label", "expected"),
    [
        ("ret$0", "ret", "return ${1:%x}, ${2:%i} : f32, i32"),
        ("%r = call @ca$0", "", "%r = call @callee(${1:%arg0}, ${2:%arg1}) : (index, f32) -> i32"),
        ("cal$0", "call", "call @nothing() : () -> ()"),
        ("%r = cal$0", "call", "%r = call @callee(${1:%arg0}, ${2:%arg1}) : (index, f32) -> i32"),
        (
            "%r:3 = cal$0",
            "call",
            "%r:3 = call @${1:callee}(${2:%operands}) : (${3:operands_type}) -> (${4:result_types})",
        ),
        ("%r = call @ca$0(%n, %x)", "", "%r = call @callee(%n, %x)"),
        ("%r = func.constant @no$0", "", "%r = func.constant @nothing"),
        ("%r = arith.cons$0", "arith.cons", "%r = arith.constant ${1:value} : ${2:result_type}"),
        ("%t = gpu.wa$0", "gpu.wait", "%t = gpu.wait async"),
        ("%t = gpu.al$0", "gpu.alloc", "%t = gpu.alloc(${1:%dynamicSizes}) : ${2:memref_type}"),
    ],
)
def test_what_choosing_writes(line, label, expected):
    assert accepted(line, label) == expected


@pytest.mark.parametrize(
    ("results", "carried"), [("", 0), ("%r = ", 1), ("%r:2 = ", 2), ("%r, %s:2 = ", 3)]
)
def test_the_variant_that_fits_the_named_results_comes_first(results, carried):
    first, other = (s for s in completion(f"{results}scf.fo$0").suggestions if s.label == "scf.for")
    assert first.snippet.count(":%carried") == carried
    assert ("iter_args" in other.snippet) == (not carried)


@pytest.mark.parametrize(
    ("parent", "terminator", "rest"),
    [
        (f"%r = {LOOP} iter_args(%p = %x) -> f32 {{", "scf.yield", " ${1:%p} : f32"),
        ("%r = scf.while (%p = %n) : (index) -> i8 {} do {", "scf.yield", " ${1:%n} : index"),
        ("%r = scf.if %c -> f16 {", "scf.yield", " ${1:%results} : f16"),
        (
            f"{GENERIC} {{\n  ^bb0(%in: f32, %out: i8):",
            "linalg.yield",
            " ${1:%out} : i8",
        ),
    ],
)
def test_a_terminator_hands_on_what_its_parent_awaits(parent, terminator, rest):
    found = completion(f"{parent}\n    {terminator[:-1]}$0\n  }}").suggestions
    assert [each.snippet for each in found if each.label == terminator] == [rest]


def test_call_offers_the_full_name_where_the_bare_one_is_not_allowed():
    def offered(line):
        return {
            (s.label, s.filter_text) for s in completion(line).suggestions if s.op == "func.call"
        }

    assert offered("call$0") == {("call", "")}
    assert offered(f"{LOOP} {{\n    call$0\n  }}") == {("func.call", "call")}


YIELD = "{\n    scf.yield %x : f32\n  }"
ARROWS = [
    "%r = linalg.fill ins(%x : f32) outs(%a : tensor<4xf32>)« -> tensor<4xf32>» loc(unknown)",
    "linalg.dot ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%b : tensor<f32>)« -> tensor<f32>»",
    "%r = linalg.softmax dimension(0) ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>)« -> tensor<4xf32>»",
    "%r = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%b : tensor<f32>) {\n  ^bb0(%o: f32):\n    linalg.yield %o : f32\n  }« -> tensor<f32>»",
    f"%r = scf.if %c« -> (f32)» {YIELD} else {YIELD}",
    f"%r = scf.execute_region« -> (f32)» {YIELD}",
    f"%r = {LOOP} iter_args(%p = %x)« -> (f32)» {YIELD}",
    "%r = affine.for %k = 0 to 4 iter_args(%p = %x)« -> (f32)» {\n    affine.yield %p : f32\n  }",
    "%r = call @callee(%n, %x) : (index, f32)« -> i32»",
    "call @nothing() : ()« -> ()»",
    "builtin.module { func.func @g(%p: i8)« -> (i8, i8)» attributes {a} {\n    $0return %p, %p : i8, i8\n  } }",
]


def with_arrow(line):
    return FILE.replace("LINE", line.replace("«", "").replace("»", "").replace("$0", ""))


@pytest.mark.parametrize("line", ARROWS)
def test_a_missing_arrow_has_a_fix(line):
    before, _, rest = line.partition("«")
    broken = before + rest.partition("»")[2]
    source = FILE.replace("LINE", broken if "$0" in broken else f"$0{broken}")
    assert apply_action(source, "quickfix", "Add '->") == with_arrow(line)
    assert errors(with_arrow(line)) == []


def test_the_compiler_accepts_what_that_fix_writes():
    assert set(verdicts([*map(with_arrow, ARROWS)])) == {None}


@pytest.mark.parametrize(
    "line",
    [
        "%r = linalg.fill ins(%x : f32) outs(%m : memref<4xf32, #layout>)",
        "%r = call @unknown(%x) : (f32)",
        "%r = scf.if %c {\n  }",
    ],
)
def test_no_arrow_is_added_where_its_types_are_unknown_or_wrong(line):
    offered = actions_at(FILE.replace("LINE", f"$0{line}"), "quickfix")
    assert not [each.title for each in offered if "Add '->" in each.title]
