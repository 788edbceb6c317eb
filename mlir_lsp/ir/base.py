"""The roots of types and attributes, and how to tell that two of them differ."""

import re
from collections.abc import Callable

from mlir_lsp.ir.interning import Node
from mlir_lsp.numeric.literals import parse_integer
from mlir_lsp.text.lexical import FLOAT, HEX, NAME, STRING, WORD

_tokens = re.compile(rf"{STRING}|[#!@^](?:{NAME})|({FLOAT}|{HEX}\b|[0-9]++)x?|{WORD}|\S").finditer


class Type(Node):
    """Equal types are the same object. Before reporting a mismatch, ask `differ`."""


class Attribute(Node):
    """Equal attributes are the same object."""


class Uninterpreted(Node):
    """Marks a node that is kept as text, because its dialect's syntax is not known."""

    name: str
    body: str
    understood = False

    @property
    def is_unknown(self) -> bool:
        return not self.name


def differ(left: Node | None, right: Node | None) -> bool:
    """Whether two types, or two attributes, are certainly not the same. None is unknown."""
    if left is right or left is None or right is None:
        return False
    return (left.understood and right.understood) or _differ(left, right, _of_two_dialects, set())


def likely_differ(left: Node, right: Node) -> bool:
    """As `differ`, and also where text that we keep differs in its numbers and in nothing else."""
    return differ(left, right) or _differ(left, right, _differ_in_numbers, set())


def _of_two_dialects(left: Node, right: Node) -> bool:
    # A dialect may spell one thing in several ways; a nameless node may be anything.
    dialects = {getattr(side, "name", "builtin").partition(".")[0] for side in (left, right)}
    return len(dialects) == 2 and "" not in dialects


def _differ_in_numbers(left: Node, right: Node) -> bool:
    if not isinstance(left, Uninterpreted) or not isinstance(right, Uninterpreted):
        return False
    (words, numbers), (other_words, other_numbers) = _split(left.body), _split(right.body)
    return left.name == right.name and words == other_words and numbers != other_numbers


def _split(body: str) -> tuple[list[str], list[float]]:
    """The tokens, with a blank for each number, and the numbers."""
    tokens = list(_tokens(body))
    numbers = [_value(n) for token in tokens if (n := token[1])]
    return ["" if token[1] else token[0] for token in tokens], numbers


def _value(number: str) -> float:
    return float(number) if "." in number else parse_integer(number)


def _differ(
    left: object,
    right: object,
    as_text: Callable[[Node, Node], bool],
    compared: set[tuple[int, int]],
) -> bool:
    """`as_text` compares two nodes of which one is kept as text."""
    if isinstance(left, tuple) and isinstance(right, tuple):
        return len(left) != len(right) or any(
            _differ(a, b, as_text, compared) for a, b in zip(left, right, strict=True)
        )
    if not isinstance(left, Node) or not isinstance(right, Node):
        return left != right
    if left is right or (id(left), id(right)) in compared:
        return False
    compared.add((id(left), id(right)))
    if isinstance(left, Uninterpreted) or isinstance(right, Uninterpreted):
        return as_text(left, right)
    return type(left) is not type(right) or _differ(left.parts(), right.parts(), as_text, compared)
