"""Ranges on hover, and the comparisons that they decide."""

import re
from itertools import product

import pytest

from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.counters import counter_bounds
from mlir_lsp.analysis.ranges.hooks import KERNEL
from mlir_lsp.analysis.ranges.model import Counter, wrapped
from mlir_lsp.analysis.values.model import Constant
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.ide.hover.hover import hover
from mlir_lsp.ide.hover.values import value_hover
from mlir_lsp.numeric.integers import divide_toward_zero, divide_upward, remainder, signed
from tests.support.checks import apply_action, at_cursor, check_no_action, document_of
from tests.support.flow_programs import values_of

WIDTH = 3
SIZE = 1 << WIDTH
ALL = sorted({wrapped((low, low + n), WIDTH) for low in range(SIZE) for n in range(SIZE)})


def members(found):
    return {number % (1 << found.width) for number in range(found.low, found.high + 1)}


def as_signed(function):
    return lambda a, b: function(signed(a, WIDTH), signed(b, WIDTH))


MEANINGS = {
    "add": int.__add__,
    "subtract": int.__sub__,
    "multiply": int.__mul__,
    "divide_signed": as_signed(divide_toward_zero),
    "divide_unsigned": int.__floordiv__,
    "floor_divide_signed": as_signed(int.__floordiv__),
    "ceil_divide_signed": as_signed(divide_upward),
    "ceil_divide_unsigned": divide_upward,
    "remainder_signed": as_signed(remainder),
    "remainder_unsigned": int.__mod__,
    "bitwise_and": int.__and__,
    "bitwise_or": int.__or__,
    "bitwise_xor": int.__xor__,
    "shift_left": int.__lshift__,
    "shift_right_signed": lambda a, b: signed(a, WIDTH) >> b,
    "shift_right_unsigned": int.__rshift__,
    "max_signed": as_signed(max),
    "min_signed": as_signed(min),
    "max_unsigned": max,
    "min_unsigned": min,
}


@pytest.mark.parametrize("name", MEANINGS)
def test_a_kernel_holds_every_result_of_every_pair_of_ranges(name):
    divides = "divide" in name or "remainder" in name
    pairs = [(x, y) for x, y in product(range(SIZE), repeat=2) if y or not divides]
    table = {pair: MEANINGS[name](*pair) % SIZE for pair in pairs}
    for a, b in product(ALL, ALL):
        results = {table[pair] for pair in product(members(a), members(b)) if pair in table}
        assert results <= members(wrapped(getattr(kernels, name)(a, b), WIDTH)), (a, b)


@pytest.mark.parametrize(
    "predicate", ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
)
def test_a_condition_keeps_every_value_that_can_meet_it(predicate):
    compare = getattr(int, f"__{predicate[-2:]}__")
    compare = as_signed(compare) if predicate[0] == "s" else compare
    for a, b in product(ALL, ALL):
        meeting = {x for x, y in product(members(a), members(b)) if compare(x, y)}
        kept = kernels.satisfying(a, predicate, b)
        assert meeting <= members(kept) if meeting else kept is None, (a, b)


@pytest.mark.parametrize("is_signed", [True, False])
def test_a_counter_stays_in_its_range_though_it_may_wrap(is_signed):
    def read(bits):
        return signed(bits % SIZE, WIDTH) if is_signed else bits % SIZE

    def taken(at, upper, step):
        seen = set()
        while step > 0 and at < upper and at % SIZE not in seen:
            seen.add(at % SIZE)
            at = read(at + step)
        return seen

    runs = {bits: taken(*map(read, bits)) for bits in product(range(SIZE), repeat=3)}
    some = [each for each in ALL if each.high - each.low in (0, 2, SIZE - 1)]
    for bounds in product(some, repeat=3):
        held = members(wrapped(counter_bounds(Counter(*bounds, is_signed)), WIDTH))
        assert all(runs[bits] <= held for bits in product(*map(members, bounds))), bounds


@pytest.mark.parametrize("dialect", ["arith", "index", "llvm"])
def test_each_op_has_the_kernel_that_agrees_with_its_fold(dialect):
    catalog, compared = bundled_catalog(), 0
    type_ = "index" if dialect == "index" else "i8"
    for name in catalog.supplied_names(KERNEL, dialect):
        for a, b in product((-7, 2, 5), (-3, 1, 2)) if len(catalog.op(name).operands) == 2 else ():
            text = f"%a = arith.constant {a} : {type_}\n%b = arith.constant {b} : {type_}\n"
            document = document_of(f'{text}%r = "{name}"(%a, %b) : ({type_}, {type_}) -> {type_}')
            (value,) = document.parts[0].root.last.results
            known = document.evaluator_of(value.op).evaluate(value)
            if isinstance(known, Constant):
                assert members(document.ranges_of(value.op).solver.of(value)) == {known.uniform}, (
                    name
                )
                compared += 1
    assert compared > 100


def function_of(ops, header="func.func @f"):
    constants = "".join(f"%c{n} = arith.constant {n} : index\n" for n in (0, 1, 4, 10))
    body = ops.replace(";", "\n")
    return f"{header}(%b: i8, %w: i32, %n: index, %p: i1) {{\n{constants}{body}\nreturn\n}}\n"


def shown(text):
    document = document_of(text)
    value = next(value for value in values_of(document) if value.name == "r")
    found = re.search(r"Range: `(.*)`(.*)", value_hover(document, value))
    return found and found[1] + found[2]


BYTE = "%u = arith.extui %b : i8 to i32;"
BELOW = "%t = arith.cmpi ult, %n, %c10 : index;"
NEXT = "%r = arith.addi %n, %c1 : index;"
HIGHEST = 2**63 - 1


@pytest.mark.parametrize(
    ("ops", "expected"),
    [
        ("%r = arith.extui %b : i8 to i32", "[0, 255]"),
        ("%r = arith.extsi %b : i8 to i32", "[-128, 127]"),
        ("%r = arith.addi %w, %w overflow<nsw> : i32", None),
        (f"{BYTE} %r = arith.trunci %u : i32 to i8", None),
        (f"{BYTE} %r = llvm.mul %u, %u : i32", "[0, 65025]"),
        ("%k = arith.constant 200 : i8; %r = arith.minui %b, %k : i8", "[0, 200], read as unsigned"),
        ("%r = index.remu %n, %c10", "[0, 9]"),
        ("%r = math.ctpop %w : i32", "[0, 32]"),
        ("%r = arith.select %p, %c1, %c4 : index", "[1, 4]"),
        ("%r = scf.if %p -> index { scf.yield %c4 : index } else { scf.yield %c10 : index }", "[4, 10]"),
        ("scf.for %r = %c1 to %c10 step %c4 {}", "[1, 9]"),
        ("scf.for %r = %c0 to %c10 step %n {}", "[0, 9]"),
        ("scf.for %r = %c0 to %n step %c4 {}", f"[0, {HIGHEST - 3}]"),
        ("%k = arith.constant 100 : i8; scf.for %r = %k to %b step %k : i8 {}", None),
        ("scf.forall (%i, %r) in (2, 6) {}", "[0, 5]"),
        ("affine.for %r = 0 to min affine_map<()[s] -> (s, 8)>()[%n] {}", "[0, 7]"),
        ("%r = affine.apply affine_map<(d) -> ((d mod 16) floordiv 4 - 1)>(%n)", "[-1, 2]"),
        ("%q, %r = affine.delinearize_index %n into (3, 5) : index, index", "[0, 4]"),
        ("affine.for %i = 0 to 3 { %r = affine.linearize_index [%i, %c1] by (3, 5) : index }", "[1, 11]"),
        (f"{BELOW} scf.if %t {{ {NEXT} }}", "[1, 10]"),
        (f"{BELOW} %r = arith.select %t, %n, %c10 : index", "[0, 10]"),
        (f"{BELOW} %r = arith.select %t, %c1, %n : index", f"[1, {2**64 - 1}], read as unsigned"),
        (f"{BELOW} scf.if %t {{ }}; {NEXT}", None),
        (f"{BELOW} %a = arith.andi %p, %t : i1; scf.if %a {{ {NEXT} }}", "[1, 10]"),
        (f"{BELOW} %a = arith.ori %p, %t : i1; scf.if %a {{ {NEXT} }}", None),
        (f"{BELOW} %y = arith.constant true; %a = arith.xori %t, %y : i1; scf.if %a {{ }} else {{ {NEXT} }}", "[1, 10]"),
        (f"{BELOW} cf.cond_br %t, ^in, ^out; ^in:; cf.br ^on; ^on:; {NEXT} cf.br ^out; ^out:", "[1, 10]"),
        (f"{BELOW} cf.cond_br %t, ^in, ^out; ^out:; cf.br ^in; ^in:; {NEXT}", None),
        (f"affine.if affine_set<(d) : (d - 2 >= 0, 5 - d >= 0)>(%n) {{ {NEXT} }}", "[3, 6]"),
        (f"scf.index_switch %n case 7 {{ {NEXT} scf.yield }} default {{ }}", "[8, 8]"),
        (f"scf.while : () -> index {{ {BELOW} scf.condition(%t) %n : index }} do {{ ^bb0(%r: index): scf.yield }}", "[0, 9]"),
        ("%k = index.remu %n, %c4; %m = memref.alloc(%k) : memref<?xi8>; %r = memref.dim %m, %c0 : memref<?xi8>", "[0, 3]"),
        ("%r = gpu.thread_id x upper_bound 64", "[0, 63]"),
        ("%r = gpu.block_dim y", "[1, 4294967295]"),
        ("%r = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32", "[0, 31]"),
    ],
)  # fmt: skip
def test_hover(ops, expected):
    assert shown(function_of(ops)) == expected


def test_a_use_shows_what_its_guards_add():
    ops = f"{BELOW} scf.if %t {{ vector.print %$0n : index }}"
    assert "Range here: `[0, 9]`" in hover(*at_cursor(function_of(ops)))[2]


def test_a_kernel_s_known_size_bounds_its_ids():
    kernel = "gpu.func @k() kernel attributes {known_block_size = array<i32: 8, 32, 1>}"
    assert (
        shown(f"gpu.module @m {{ {kernel} {{\n%r = gpu.thread_id y\ngpu.return }} }}") == "[0, 31]"
    )


def test_a_declared_index_width_decides_what_wraps():
    text = function_of("%r = arith.index_castui %w : i32 to index")
    layout = "dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>"
    assert shown(text) == "[0, 4294967295]"
    assert shown(f"module attributes {{{layout}}} {{\n{text}}}") is None


def test_a_long_chain_needs_no_deep_stack():
    chain = "".join(f"%s{n + 1} = arith.addi %s{n}, %c1 : index;" for n in range(3_000))
    ops = f"%s0 = arith.remui %n, %c4 : index; {chain} %r = arith.addi %s3000, %c0 : index"
    assert shown(function_of(ops)) == "[3000, 3003]"


def test_values_that_define_each_other_have_no_range():
    assert shown("%r = arith.addi %s, %s : i8\n%s = arith.addi %r, %r : i8") is None


def test_a_comparison_that_ranges_decide_folds_with_what_follows_from_it():
    ops = "%k = arith.remui %n, %c4 : index; %t = arith.cmpi slt, %k, %c10 : index;"
    ops += '%r = arith.select %t, %w, %x : i32; "toy.use"(%r) : (i32) -> ()'
    text = function_of(f"%x = arith.muli %w, %w : i32; {ops}", "func.f$0unc @f")
    assert '"toy.use"(%w)' in apply_action(text, "fold")


def test_a_comparison_that_needs_a_wide_index_folds_only_outside_the_index_dialect():
    wide = "%k = arith.index_castui %w : i32 to index;"
    folded = apply_action(function_of(f"{wide} %t = arith.cm$0pi sge, %k, %c0 : index"), "fold")
    assert "%t = arith.constant true" in folded
    check_no_action("fold", function_of(f"{wide} %t = index.cm$0p sge(%k, %c0)"))
