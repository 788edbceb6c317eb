"""The quick reader of affine phrases gives what the grammar gives, or leaves the phrase to it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_lsp.syntax.parser import affine_grammar
from mlir_lsp.syntax.parser.plain_affine import NotPlain, Phrase

OPERATORS = st.sampled_from([" + ", " - ", "-", " * ", " floordiv ", " ceildiv ", " mod ", " "])
ODD = ["0x10", "007", "2floordiv 2", "9" * 19, "symbol", "mod", "%#1", "", "\u0663"]
quick = settings(derandomize=True, deadline=None, max_examples=1000, database=None)


def lists_of(*leaves, between=None):
    expressions = st.recursive(
        st.sampled_from([*leaves * 9, *"012" * 6, *ODD]),
        lambda inner: (
            st.tuples(inner, OPERATORS, inner).map("".join)
            | inner.map("({})".format)
            | inner.map("-{}".format)
        ),
        max_leaves=5,
    )
    if between is not None:
        expressions = st.tuples(expressions, between, expressions).map(" ".join)
    return st.lists(expressions, max_size=3).map(", ".join)


def assert_same_if_plain(plain, by_grammar):
    try:
        found = plain()
    except NotPlain:
        return
    assert found == by_grammar()


inputs = st.sampled_from(["(i, j)[n]", "(i,j) [n, mod]", "(n)[i, j]", "(i, i)", "(i,)", "()[]"])


@quick
@given(inputs, lists_of("i", "j", "n"))
def test_maps(inputs, results):
    text = f"{inputs} -> ({results})"
    assert_same_if_plain(
        Phrase(text).map_or_set, lambda: affine_grammar.read_map_or_set(text, is_set=False)
    )


@quick
@given(inputs, lists_of("i", "n", between=st.sampled_from([">=", "<=", "==", "> =", ">"])))
def test_sets(inputs, constraints):
    text = f"{inputs} : ({constraints})"
    assert_same_if_plain(
        Phrase(text).map_or_set, lambda: affine_grammar.read_map_or_set(text, is_set=True)
    )


@quick
@given(st.sampled_from(["[{}]", "({})"]), lists_of("%", "symbol(%)"))
def test_subscripts(brackets, entries):
    text = brackets.format(entries)
    assert_same_if_plain(Phrase(text).subscripts, lambda: affine_grammar.read_subscripts(text))


@pytest.mark.parametrize(
    "text",
    [
        "(d0, d1)[s0] -> (d0 * 4 + s0, d1 floordiv 2 - 1, -(d0 mod s0))",
        "(d0)[s0] : (d0 - s0 >= 0, d0 <= 9, s0 == 2)",
    ],
)
def test_what_mlir_prints_is_plain(text):
    assert Phrase(text).map_or_set() is affine_grammar.read_map_or_set(text, ":" in text)
