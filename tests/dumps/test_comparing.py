"""Pairing dumps and comparing them, on captures that are written out here."""

import random

import pytest

from mlir_lsp.lint.dumps.diffs import Diff
from mlir_lsp.lint.dumps.history import dumps_in, history
from mlir_lsp.lint.dumps.listings import ListingReader
from mlir_lsp.lint.dumps.titles import title_of
from mlir_lsp.text.store import TextStore


def capture(*dumps, when="After"):
    headers = (f"// -----// IR Dump {when} P{n} (p{n}) //----- //\n" for n in range(1, 100))
    return "".join(f"{header}{dump}\n\n" for header, dump in zip(headers, dumps, strict=False))


def steps_of(text):
    return history(list(dumps_in(TextStore(text), ListingReader())))


def counts(*dumps):
    return [None if s.changed is None else (s.added, s.removed) for s in steps_of(capture(*dumps))]


def inside(head, *lines):
    return "\n".join([f"{head} {{", *(f"  {x}" for line in lines for x in line.split("\n")), "}"])


def function(*lines, name="f"):
    return inside(f"func.func @{name}(%x: i32, %y: i32)", *lines, "return")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("After CSE (cse)", ("cse", "after", False, None)),
        ("Before CSE", ("CSE", "before", False, None)),
        (
            "After (anonymous namespace)::Mine ()",
            ("(anonymous namespace)::Mine", "after", False, None),
        ),
        ("After mlir::Mine Failed", ("mlir::Mine", "after", True, None)),
        ("After CSEPass Failed: cse{a=(b) c}", ("cse", "after", True, None)),
        ("After CSE Failed (cse) ('func.func' operation: @f)", ("cse", "after", True, "@f")),
        ("After CSEPass: cse ('builtin.module' operation)", ("cse", "after", False, "module")),
    ],
)
def test_titles(words, expected):
    assert title_of(words) == expected


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("%0 = a.b %x\na.c %0", "%n = a.b %x\na.c %n", (0, 0)),
        ('a.b loc("a(":1:2)', 'a.b loc(callsite("f"("b":1:1) at unknown))  // note', (0, 0)),
        ("a.b {n = distinct[0]<>}", "a.b {n = distinct[3]<>}", (0, 0)),
        ('a.b "%0 // loc(a)"', 'a.b "%1 // loc(a)"', (1, 1)),
        ("%0 = a.alloc(%x)", "%0 = a.alloc(%y)", (1, 1)),
        ('%0 = "b"()\n"c"(%0)', '%1 = "b"()\n"c"(%1)', (0, 0)),
        ("a.sub %x, %y", "a.sub %y, %x", (1, 1)),
        ("%0:2 = a.b\na.c %0#0", "%0:2 = a.b\na.c %0#1", (1, 1)),
        ("a.b : !x.ptr<f32>", "a.b : !y.ptr<f32>", (1, 1)),
        ("%0 = a.b %x\na.c %0", "%0 = a.new\n%1 = a.b %x\na.c %1", (1, 0)),
        ("%0 = a.b %x\na.c %0", "%0 = a.b %x\n%1 = a.cast %0\na.c %1", (1, 0)),
        ("%0 = a.b %x\na.c %0", "%0 = a.other %x\na.c %0", (1, 1)),
        ("a.use %1\n%0 = a.b\n%1 = a.c", "a.use %0\n%0 = a.b\n%1 = a.c", (1, 1)),
        ("a.br ^a\n^a:\na.br ^b\n^b:", "a.br ^c\n^c:\na.br ^a\n^a:", (0, 0)),
        ("a.br ^a, ^b\n^a:\na.x\n^b:", "a.br ^b, ^a\n^a:\na.x\n^b:", (1, 1)),
        (
            "a.for %i {\n  a.use %i\n}\na.for %i {\n  a.use %i\n}",
            "a.for %i {\n  a.use %i\n}\na.for %j {\n  a.use %j\n}",
            (0, 0),
        ),
        (f'a.b "0x{"0" * 2000}1"', f'a.b "0x{"0" * 2000}2"', (1, 1)),
    ],
)
def test_only_names_and_locations_are_passed_over(old, new, expected):
    assert counts(function(old), function(new)) == [None, expected]


@pytest.mark.parametrize("seed", range(30))
def test_one_inserted_op_among_its_like_is_one_line(seed):
    rng = random.Random(seed)
    ops = [(n, rng.randrange(-2, n), rng.randrange(-2, n)) for n in range(60)]
    at = rng.randrange(60)
    more = [*ops[:at], ("new", rng.randrange(-2, at), rng.randrange(-2, at)), *ops[at:]]

    def printed(ops):
        names = {-2: "%x", -1: "%y"} | {op[0]: f"%{n}" for n, op in enumerate(ops)}
        return function(*(f"{names[r]} = a.add {names[a]}, {names[b]}" for r, a, b in ops))

    assert counts(printed(ops), printed(more), printed(ops)) == [None, (1, 0), (0, 1)]


def test_functions_and_their_module_interleave():
    f, g, new_f = function("a.b"), function("a.c", name="g"), function("a.b", "a.d")
    dumps = inside("module", f, g), new_f, g, inside("module", new_f, g), inside("module", g), g
    assert counts(*dumps) == [None, (1, 0), (0, 0), (0, 0), (0, 5), (0, 0)]


def test_an_alias_is_what_it_stands_for():
    short, long = function("a.b #m, layout(#l)"), function("a.b affine_map<() -> (1)>, layout(<2>)")
    module = "#m = affine_map<() -> (1)>\n#l = #a.layout<2>\n" + inside("module", short)
    renamed, other = module.replace("#m", "#map7"), module.replace("(1)", "(5)")
    assert counts(module, long, renamed, other) == [None, (0, 0), (0, 0), (1, 1)]


def test_aliases_that_double_at_each_level():
    aliases = "".join(f"#a{n + 1} = [#a{n}, #a{n}]\n" for n in range(80))
    one, two = (f"#a0 = {n}\n{aliases}" + inside("module", "a.b #a80") for n in (1, 2))
    assert counts(one, one, two) == [None, (0, 0), (1, 1)]


def test_resources():
    module = inside("module", "a.b dense_resource<w>")
    blobs = (f'\n{{-#\n  builtin: {{\n    w: "0x0{n}"\n  }}\n#-}}' for n in (1, 1, 2))
    assert counts(*(module + blob for blob in blobs)) == [None, (0, 0), (1, 1)]


def test_ops_of_one_name_are_told_apart():
    inner = [inside("module", function("a.b", name=name)) for name in "fg"]
    setups = [inside("a.init", f"a.store @{name}", "a.end") for name in "fg"]
    units = [inside(f"a.unit @u{n}", f"builtin.{each}") for n, each in enumerate(inner)]
    top = inside("module", *units, *setups)
    assert counts(top, *inner[::-1], *setups[::-1], top) == [None, *[(0, 0)] * 5]


def test_nothing_is_compared_across_a_gap():
    f = function("a.b")
    cut, interrupted = f[:-2], f.replace("  return", "error: oh\n  return")
    for broken in (cut, interrupted, "func.func @f() {...}", ""):
        assert counts(f, broken, f, f) == [None, None, None, (0, 0)]
    module = inside("module", f)
    assert counts(f"{module}\n\n{module}", module) == [None, None]


def test_a_change_before_a_pass_is_that_of_the_last_one():
    steps = steps_of(capture(function(), function("a.b"), when="Before"))
    assert steps[1].label == "2 before p2 @f +1 \N{MINUS SIGN}0 by p1"


def test_a_capture_as_it_is_really_saved():
    text = capture(function("a.b"), function("a.c"), function("a.c"))
    coloured = text.replace("a.", "\x1b[31ma\x1b[m.")
    for saved in (text.replace("\n", "\r\n"), text.rstrip(), coloured, f"$ opt\n{text}done"):
        assert [step.changed for step in steps_of(saved)] == [None, True, False]


def test_the_sides_of_a_diff_differ_only_where_the_op_does():
    old = "#m = affine_map<() -> (1)>\n" + inside("module", "%0 = a.gone", "%1 = a.b #m", "a.c %1")
    new = "#n = affine_map<() -> (1)>\n" + inside("module", "%0 = a.b #n", "a.c %0")
    step = steps_of(capture(old, new))[1]
    before, after = Diff(step.old, step.dump.printed.listing).sides()
    assert after == f"{new}\n" == before.replace("  %old_0 = a.gone\n", "")
