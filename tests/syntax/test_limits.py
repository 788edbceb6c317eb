"""Hostile sizes end in a short answer. How quickly is for the benchmarks to say."""

import pytest

from mlir_lsp.syntax.reader import file_limits
from mlir_lsp.syntax.tree.nesting import MAX_NESTING, deep_recursion
from tests.support.checks import errors, findings

DEPTH = 100_000


@pytest.fixture(autouse=True)
def as_in_a_front():
    with deep_recursion():
        yield


def in_function(*lines):
    return "\n".join(["func.func @f() {", *lines, "return", "}"])


@pytest.mark.parametrize(
    ("head", "opener", "middle", "closer"),
    [
        ("", "module {\n", "", "}\n"),
        ("", "module { ", "", "} "),
        ("", "module {\n", "", ""),
        ("", '"a.b"() ({', "", "}) : () -> ()"),
        ("#a = ", "[", "", "]"),
        ("#a = ", "{a = ", "1", "}"),
        ("!a = ", "tuple<", "i1", ">"),
        ("!a = !toy.deep", "<", "", ">"),
        ("#a = affine_map<(d) -> ", "(", "d", ")"),
    ],
)
def test_deep_nesting_gives_one_error_that_names_the_limit(head, opener, middle, closer):
    (found,) = errors(head + opener * DEPTH + middle + closer * DEPTH)
    assert (found.code, str(MAX_NESTING) in found.message) == ("nesting-limit", True)


def test_nesting_below_the_limit_is_read():
    depth = MAX_NESTING - 10
    deep_attribute = f"module attributes {{a.b = {'[' * depth}{']' * depth}}} {{}}\n"
    assert not findings("module {\n" * depth + deep_attribute + "}\n" * depth)


def test_doubling_aliases_give_a_short_error():
    aliases = "".join(f"!t{n + 1} = tuple<!t{n}, !t{n}>\n" for n in range(60))
    (found,) = errors(f"!t0 = i1\n{aliases}func.func @f(%a: !t60) -> i1 {{ return %a : i1 }}")
    assert (found.code, len(found.message) < 600) == ("type-mismatch", True)


@pytest.mark.parametrize(
    "lines",
    [
        [
            "%a = arith.constant dense<3> : tensor<1000000x1000000xi32>",
            "%b = arith.divsi %a, %a : tensor<1000000x1000000xi32>",
        ],
        ["%a = arith.constant 1.0e999999999 : f32"],
        [f"%a = arith.constant {'7' * 6000} : i32768", "%b = arith.divsi %a, %a : i32768"],
        [
            "%c0 = arith.constant 1 : i32",
            *(f"%c{n + 1} = arith.addi %c{n}, %c0 : i32" for n in range(20_000)),
            "%d = arith.divsi %c0, %c20000 : i32",
        ],
        [
            "%i = arith.constant 0 : index",
            "scf.index_switch %i",
            *(f"case {n} {{\nscf.yield\n}}" for n in range(2_000)),
            "default {\nscf.yield\n}",
        ],
    ],
    ids=["splat", "exponent", "digits", "chain", "regions"],
)
def test_large_but_valid(lines):
    assert not findings(in_function(*lines))


def test_a_file_past_the_size_limit_gets_one_error(monkeypatch):
    monkeypatch.setattr(file_limits, "LARGEST_FILE", 10)
    assert [found.code for found in errors("not MLIR at all\n// -----\nnor this")] == [
        "file-size-limit"
    ]


def test_bytecode_is_recognized():
    (found,) = errors(b"ML\xefR\x0dMLIR22\x00\x01".decode(errors="replace"))
    assert (found.code, "--tool" in found.message) == ("bytecode", True)
