import pytest

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.actions import actions_in
from mlir_lsp.ide.navigation.rename import RenameRefused, rename
from mlir_lsp.lint.fix_all import fix_all
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.edits import TextEdit, apply_edits
from mlir_lsp.rewrite.gate import try_edits
from tests.support.checks import (
    actions_at,
    apply_action,
    at_cursor,
    check_no_action,
    document_of,
    errors,
)
from tests.support.llvm import assert_valid
from tests.support.samples import samples
from tests.support.snapshots import snapshot


def function(arguments, *lines, results=""):
    body = "".join(f"  {line}\n" for line in lines)
    return f"func.func @f({arguments}){results} {{\n{body}}}\n"


def preferred(source):
    """The text after the preferred fix, if there is one."""
    fixes = [fix for fix in actions_at(source, "quickfix") if fix.preferred]
    return apply_edits(source.replace("$0", ""), fixes[0].build()) if fixes else None


def test_asking_for_actions_leaves_the_document_as_it_was():
    offered = 0
    for text in samples()[::5]:
        document = document_of(text)
        before = snapshot(document)
        for start in [op.start for op in document.parts[0].root.walk()]:
            offered += len(actions_in(document, Settings(document.catalog), start, start, []))
        assert (document.store.text, snapshot(document)) == (text, before)
    assert offered > 20


def test_a_trial_that_fails_halfway_loses_nothing(monkeypatch):
    text = function("%a: i32", "%b = arith.addi %a, %a : i32", "return")
    document = document_of(text)
    monkeypatch.setattr(Document, "update", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        try_edits(document, [TextEdit(0, 4, "junk")])
    assert (document.store.text, snapshot(document)) == (text, snapshot(document_of(text)))


ZERO_STEP = function(
    "%n: index",
    "%c4 = arith.constant 4 : index",
    "%s = arith.$0subi %c4, %c4 : index",
    "scf.parallel (%i) = (%n) to (%n) step (%s) { }",
    "return",
)
CAPTURED = function(
    "%p: i1, %a: i32",
    "cf.br ^def",
    "^use:",
    "vector.print %y : i32",
    "scf.if %p { %x = arith.constant 5 : i32 }",
    "return",
    "^def:",
    "%x = arith.muli %a, %a : i32",
    "%y = arith.$0ori %x, %x : i32",
    "cf.br ^use",
)


@pytest.mark.parametrize("source", [ZERO_STEP, CAPTURED], ids=["new error", "captured use"])
def test_a_fold_that_would_break_another_op_is_not_offered(source):
    assert_valid(source.replace("$0", ""))
    check_no_action("fold", source)


def test_no_op_is_written_where_its_neighbour_would_take_it_for_an_operand():
    fill = "linalg.$0fill ins(%v : f64) outs(%m : memref<4xf32>)"
    source = function("%v: f64, %m: memref<4xf32>", "vector.print", fill, "return")
    check_no_action("quickfix", source)
    document, _ = at_cursor(source)
    assert not fix_all(document, Settings(document.catalog)).fixes


def test_a_fix_that_only_moves_the_error_is_not_preferred():
    source = function("%a: i32", "$0return %a : i32", results=" -> i64") + function(
        "%a: i32", "%r = call @f(%a) : (i32) -> i64", "return"
    ).replace("@f(%a: i32)", "@g(%a: i32)")
    marks = {
        fix.title.split()[0]: fix.preferred for fix in reversed(actions_at(source, "quickfix"))
    }
    assert marks == {"Convert": True, "Change": False}


def test_many_edits_in_a_long_file_are_tried_only_when_they_are_built():
    uses = [f"%u{n} = arith.addi %same, %a : i32" for n in range(1_000)]
    source = function("%a: i32", "%same = arith.$0ori %a, %a : i32", *uses, "return")
    (fold,) = actions_at(source, "fold")
    assert fold.costly
    assert "%same" not in apply_edits(source.replace("$0", ""), fold.build())


MISPLACED_CASTS = {
    "affine subscript": function(
        "%m: memref<8x8xf32>, %k: i32",
        "affine.for %i = 0 to 8 {",
        "  %v = affine.$0load %m[%i, %k] : memref<8x8xf32>",
        "}",
        "return",
    ),
    "loop wrapper": function(
        "%n: i64, %c: i32",
        "omp.simd {",
        "  omp.$0loop_nest (%i) : i32 = (%c) to (%n) step (%c) { omp.yield }",
        "}",
        "return",
    ),
    "loop header": function(
        "%v: i16",
        "spirv.mlir.loop {",
        "  spirv.$0Branch ^head(%v : i32)",
        "^head(%i: i32):",
        "  %t = spirv.Constant true",
        "  spirv.BranchConditional %t, ^again, ^end",
        "^again:",
        "  spirv.Branch ^head(%i : i32)",
        "^end:",
        "  spirv.mlir.merge",
        "}",
        "return",
    ),
    "own copy": function(
        "%x: i64, %z: i32",
        "%r = emitc.$0expression %x, %z : (i32, i32) -> i32 {",
        "  %s = emitc.sub %x, %z : (i32, i32) -> i32",
        "  emitc.yield %s : i32",
        "}",
        "return",
    ),
    "written body": function(
        "%v: f64, %m: memref<4xf32>",
        '"linalg.$0fill"(%v, %m) <{operandSegmentSizes = array<i32: 1, 1>}> ({',
        "^bb0(%in: f64, %out: f32):",
        "  %0 = arith.truncf %in : f64 to f32",
        "  linalg.yield %0 : f32",
        "}) : (f64, memref<4xf32>) -> ()",
        "return",
    ),
}


@pytest.mark.parametrize("name", MISPLACED_CASTS)
def test_a_cast_goes_where_it_is_legal_and_regions_follow(name):
    assert_valid(preferred(MISPLACED_CASTS[name]))


def test_a_fill_s_written_body_decides_which_cast_is_right():
    source = MISPLACED_CASTS["written body"].replace("f64", "i8").replace("truncf", "uitofp")
    assert "%v_f32 = arith.uitofp %v" in preferred(source)


@pytest.mark.parametrize(
    ("given", "assumed"),
    [
        ("memref<2xi32, strided<[1], offset: ?>>", "(assumes the offset)"),
        ("memref<2xi32, strided<[?]>>", "(assumes the strides)"),
    ],
)
def test_a_cast_that_assumes_a_layout_says_so_and_is_not_preferred(given, assumed):
    call = "$0call @g(%m) : (memref<2xi32>) -> ()"
    source = "func.func private @g(memref<2xi32>)\n" + function(f"%m: {given}", call, "return")
    (fix,) = actions_at(source, "quickfix")
    assert fix.title.endswith(assumed)
    assert not fix.preferred


def passed(given, wanted):
    call = f"$0call @g(%x) : ({wanted}) -> ()"
    return f"func.func private @g({wanted})\n" + function(f"%x: {given}", call, "return")


@pytest.mark.parametrize(
    ("given", "wanted", "loss"),
    [
        ("memref<4x4xi8, strided<[8, 1]>>", "memref<?x?xi8>", "assumes the strides"),
        ("memref<4x4xi8, strided<[4, 1]>>", "memref<?x?xi8>", ""),
        ("memref<4x4xi8>", "memref<4x4xi8, strided<[?, ?], offset: ?>>", ""),
        (
            "memref<*xi8>",
            "memref<?xi8>",
            "assumes the shape; assumes the offset; assumes the strides",
        ),
        ("si8", "ui32", "negative values wrap"),
        ("ui32", "si32", "large values wrap"),
        ("ui8", "si32", ""),
        ("si32", "i8", "drops the high bits"),
        ("i1", "si8", "true becomes -1"),
        ("i64", "index", ""),
    ],
)
def test_a_title_names_each_loss_and_no_other(given, wanted, loss):
    title = actions_at(passed(given, wanted), "quickfix")[0].title
    assert title.partition(" (")[2].rstrip(")") == loss


def test_a_title_counts_a_declared_index_width():
    layout = "module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>}"
    titles = [
        actions_at(f"{layout} {{\n{passed(*types)}}}", "quickfix")[0].title
        for types in (("i64", "index"), ("index", "i32"))
    ]
    assert ["drops the high bits" in title for title in titles] == [True, False]


def test_a_title_says_that_true_becomes_minus_one():
    source = function("%b: i1, %x: i32", "%r = spirv.$0IAdd %x, %b : i32", "return")
    assert [fix.title for fix in actions_at(source, "quickfix")] == [
        "Convert %b to i32 with spirv.Select (true becomes -1)",
        "Convert %b to i32 with spirv.Select",
    ]


def test_a_new_result_type_is_carried_as_far_as_it_is_passed_along():
    template = function(
        "%v: vector<2x3xf32>",
        "%t = vector.$0transpose %v, [1, 0] : vector<2x3xf32> to TYPE",
        "%n = arith.addf %t, %t : TYPE",
        "%r = scf.execute_region -> TYPE { scf.yield %n : TYPE }",
        "cf.br ^end(%r : TYPE)",
        "^end(%e: TYPE):",
        "return %v, %e : vector<2x3xf32>, TYPE",
        results=" -> (vector<2x3xf32>, TYPE)",
    ) + function(
        "%v: vector<2x3xf32>",
        "%r:2 = call @f(%v) : (vector<2x3xf32>) -> (vector<2x3xf32>, TYPE)",
        "return",
    ).replace("func @f", "func @g")
    fixed = preferred(template.replace("TYPE", "vector<2x3xf32>"))
    assert fixed == template.replace("$0", "").replace("TYPE", "vector<3x2xf32>")
    assert_valid(fixed)


@pytest.mark.parametrize(("slip", "meant"), [("%value", "%value_int"), ("%12", "%c12")])
def test_a_near_name_is_chosen_by_type_and_then_by_spelling(slip, meant):
    arguments = "%value1: f32, %value_int: i32, %c12: i32, %13: i32"
    source = function(arguments, f"%r = arith.$0addi %c12, {slip} : i32", "return")
    assert actions_at(source, "quickfix")[0].title == f"Change to {meant}"


def test_comments_inside_a_replaced_op_move_above_it():
    lines = ("%t = tensor.$0from_elements // first", "  // second", "  %a : tensor<1xi32>")
    source = function("", "%a = arith.constant // third", "  1 : i32", *lines, "return")
    folded = ("// third", "// first", "// second", "%t = arith.constant dense<1> : tensor<1xi32>")
    assert apply_action(source, "fold") == function("", *folded, "return")


def test_an_attribute_that_the_new_op_would_obey_stops_a_rewrite():
    add = 'linalg.$0add {iterator_types = ["parallel"]} ins(%m, %m : M, M) outs(%m : M)'
    check_no_action("generalize", function("%m: M", add, "return").replace("M", "memref<4xf32>"))


def test_a_buffer_that_is_read_and_written_keeps_its_order():
    source = function(
        "%m: M, %other: M",
        "%view = memref.cast %m : M to M",
        "linalg.$0generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>],",
        '    iterator_types = ["parallel", "parallel"]} ins(%view : M) outs(%m : M) {',
        "^bb0(%x: i32, %o: i32):",
        "  linalg.yield %x : i32",
        "}",
        "return",
    ).replace("M", "memref<2x2xi32>")
    check_no_action("specialize", source)
    assert "linalg.transpose" in apply_action(
        source.replace("outs(%m", "outs(%other"), "specialize"
    )


def renamed(source, name):
    document, offset = at_cursor(source)
    return apply_edits(source.replace("$0", ""), rename(document, offset, name))


def test_a_new_name_does_not_run_into_a_minus_sign():
    load = "affine.for %$00 = 1 to 8 { %v = affine.load %m[%0-1] : memref<8xf32> }"
    result = renamed(function("%m: memref<8xf32>", load, "return"), "i")
    assert "[%i -1]" in result
    assert_valid(result)


def test_a_symbol_is_renamed_in_an_alias_unless_that_also_means_another():
    call = function("", '"func.call"() {callee = #callee} : () -> ()', "return")
    module = f"module {{\nfunc.func private @$0g()\n{call}}}\n"
    assert_valid(renamed(f"#callee = @g\n{module}", "h"))
    with pytest.raises(RenameRefused, match="would break the file"):
        renamed(f"#callee = @g\n{module}{module.replace('$0', '')}", "h")


def fix_and_count_readings(text, monkeypatch, guess=False):
    document, readings, read = document_of(text), [], Document.__init__
    monkeypatch.setattr(Document, "__init__", lambda *a: readings.append(read(*a)))
    return fix_all(document, Settings(document.catalog), guess), len(readings)


def test_fixes_that_the_gate_refuses_cost_the_others_nothing(monkeypatch):
    fill = "linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)"
    text = function("%v: f64, %m: memref<4xf32>", *["vector.print", fill, fill] * 60, "return")
    fixed, readings = fix_and_count_readings(text, monkeypatch)
    assert (fixed.fixes, len(errors(fixed.document.store.text))) == (60, 60)
    assert readings <= 5


CHAINS = {
    "one mistyped value": ("%x0: i32", "%xNEXT = arith.addi %x0, %x0 : i64"),
    "each type from the last": (
        "%x0: vector<2x3xf32>",
        "%xNEXT = vector.transpose %xTHIS, [1, 0] : vector<2x3xf32> to vector<2x3xf32>",
    ),
}


@pytest.mark.parametrize("name", CHAINS)
def test_a_long_chain_is_fixed_in_a_few_readings(name, monkeypatch):
    argument, link = CHAINS[name]
    lines = [link.replace("THIS", str(n)).replace("NEXT", str(n + 1)) for n in range(400)]
    fixed, readings = fix_and_count_readings(
        function(argument, *lines, "return"), monkeypatch, True
    )
    assert not errors(fixed.document.store.text)
    assert readings <= 3


def test_a_long_run_of_idle_casts_is_halved_in_each_reading(monkeypatch):
    casts = [f"%x{n + 1} = spirv.Bitcast %x{n} : i32 to i32" for n in range(256)]
    text = function("%x0: i32", *casts, "return %x256 : i32", results=" -> i32")
    fixed, readings = fix_and_count_readings(text, monkeypatch)
    assert fixed.document.store.text == function("%x0: i32", "return %x0 : i32", results=" -> i32")
    assert readings <= 9


def test_fixing_all_places_a_cast_as_the_editor_does():
    document, _ = at_cursor(source := MISPLACED_CASTS["loop wrapper"])
    fixed = fix_all(document, Settings(document.catalog), guess=True)
    assert fixed.document.store.text == preferred(source)


def test_a_fix_that_only_moves_its_error_cannot_hide_among_others():
    moving = function("%a: tuple<>", "return %a : tuple<>", results=" -> i64") + function(
        "%a: tuple<>", "%r = call @f(%a) : (tuple<>) -> i64", "return"
    ).replace("func @f", "func @g")
    call = "call @k(%a) : (i32) -> ()"
    others = "func.func private @k(i64)\n" + function("%a: i32", call, call, "return")
    document = document_of(moving + others.replace("@f", "@h"))
    fixed = fix_all(document, Settings(document.catalog), guess=True)
    assert fixed.fixes == 2
    assert fixed.document.store.text.startswith(moving)


def test_one_cure_for_two_findings_is_offered_once():
    fill = "linalg.$0fill ins(%v : f16) outs(%m : memref<4xf32>)"
    (fix,) = actions_at(function("%v: f32, %m: memref<4xf32>", fill, "return"), "quickfix")
    assert fix.preferred


WHOLE = function(
    "%a: i32, %m: memref<4xi32>, %i: index",
    "%b = arith.addi %a, %a : i32",
    "%c = memref.load %m[%i] : memref<4xi32>",
    "linalg.fill ins(%c : i32) outs(%m : memref<4xi32>)",
    "return",
)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("%b = arith", "%b  $0arith"),
        ("addi %a,", "addi $0%a"),
        ("%a : i32", "%a $0i32"),
        ("%m[%i]", "%m$0%i]"),
        ("%m[%i]", "%m[$0%i"),
        ("%c : i32)", "$0%c : i32"),
        ("%a: i32,", "$0%a: i32"),
    ],
)
def test_a_missing_token_is_inserted(right, wrong):
    assert preferred(WHOLE.replace(right, wrong)) == WHOLE


def test_no_token_is_offered_that_leaves_the_op_incomplete():
    check_no_action("quickfix", WHOLE.replace("addi %a, %a", "addi $0%a"))


def test_a_fix_that_many_ops_depend_on_is_tried_only_when_asked_for():
    calls = [f"%r{n} = call @f(%a) : (tuple<>) -> i64" for n in range(1_000)]
    caller = function("%a: tuple<>", *calls, "return").replace("func @f", "func @g")
    callee = function("%a: tuple<>", "$0return %a : tuple<>", results=" -> i64")
    document, offset = at_cursor(callee + caller)
    unasked, asked = (
        [action for action, _ in actions_in(document, Settings(), offset, offset, only)]
        for only in ([], ["quickfix"])
    )
    assert [(action.costly, action.build()) for action in unasked] == [(True, [])]
    assert asked == []


def test_a_fold_at_the_end_of_a_long_chain_waits_to_be_asked_for():
    links = [f"%x{n + 1} = arith.addi %x{n}, %x0 : i32" for n in range(1_000)]
    text = function("", "%x0 = arith.constant 1 : i32", *links, "return")
    document, offset = at_cursor(text.replace("%x1000", "$0%x1000"))
    titles = [
        [action.title for action, _ in actions_in(document, Settings(), offset, offset, [], asked)]
        for asked in (False, True)
    ]
    assert titles == [[], ["Fold to 1001"]]


def test_no_edit_needs_a_newer_llvm_than_the_file_did():
    source = passed("memref<1x3xi8, strided<[9, 1]>>", "memref<1x3xi8, strided<[7, 1]>>")
    check_no_action("quickfix", source)


def test_a_warning_s_fix_is_not_preferred_while_its_op_has_an_error():
    read = "%v = vector.$0transfer_read %m[%i], %pad {in_bounds = [true]} : memref<4xf32>, vector<8xf32>"
    source = function(
        "%m: memref<4xf32>, %pad: f32", "%i = arith.constant 0 : index", read, "return"
    )
    assert "in_bounds = [false]" in preferred(source)
    fixes = actions_at(source.replace("%pad: f32", "%pad: tuple<>"), "quickfix")
    assert [fix.preferred for fix in fixes if "in_bounds" in fix.title] == [False]
