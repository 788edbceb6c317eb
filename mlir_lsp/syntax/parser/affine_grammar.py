"""Affine phrases through lark. Imported only for one that is long, unusual or wrong."""

from collections.abc import Callable
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from mlir_lsp.codes.parsing import INVALID_AFFINE
from mlir_lsp.ir.affine import AffineMap, Dim, Expr, IntegerSet, Symbol, combine, has_dims
from mlir_lsp.numeric.literals import parse_integer
from mlir_lsp.syntax.parser.parse_errors import ParseError, Unreadable
from mlir_lsp.syntax.tree.nesting import MAX_NESTING
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.spans import Span

_LONGEST_PHRASE = 50_000

Lookup = Callable[[str, Token], Expr]


@cache
def _parser() -> Lark:
    starts = ["map", "set", "subscripts"]
    return Lark.open("affine.lark", rel_to=__file__, parser="lalr", start=starts)


def _error(token: Token, message: str) -> ParseError:
    span = (token.start_pos or 0, token.end_pos or 0)
    return ParseError(Problem(span, message, code=INVALID_AFFINE))


def _parse(text: str, start: str) -> list[Any]:
    if len(text) > _LONGEST_PHRASE:
        raise Unreadable
    try:
        return _parser().parse(text, start=start).children
    except UnexpectedInput as error:
        offset = min(error.pos_in_stream or 0, len(text) - 1)
        found = str(error.token if isinstance(error, UnexpectedToken) else "") or text[offset]
        shown = "a value" if found[0] == "%" else f"'{found[:40]}'"
        message = f"{shown} does not belong here in an affine expression"
        raise ParseError(Problem((offset, offset + len(found)), message)) from None


def _expression(tree: Tree[Token], lookup: Lookup, depth: int = 0) -> Expr:
    children: list[Any] = tree.children
    if tree.data == "integer":
        value = parse_integer(children[0])
        if value >> 63:
            raise _error(children[0], "this constant does not fit in an index")
        return value
    if tree.data not in ("binary", "negate"):
        return lookup(tree.data, children[0])
    if depth > 2 * MAX_NESTING:
        raise Unreadable  # A sum of so many terms is valid, but too deep a tree to work with.
    if tree.data == "negate":
        return combine("*", _expression(children[1], lookup, depth + 1), -1)
    operator = children[1]
    left = _expression(children[0], lookup, depth + 1)
    right = _expression(children[2], lookup, depth + 1)
    if operator == "-":
        return combine("+", left, combine("*", right, -1))
    if operator == "*" and has_dims(left) and has_dims(right):
        raise _error(operator, "a product of two dimensions is not affine")
    if operator not in ("+", "*") and has_dims(right):
        raise _error(operator, f"'{operator}' by a dimension is not affine")
    return combine(str(operator), left, right)


def read_map_or_set(text: str, is_set: bool) -> AffineMap | IntegerSet:
    """Spans in errors are offsets into `text`."""
    inputs, *rows = _parse(text, "set" if is_set else "map")
    names: dict[str, Expr] = {}
    counts = [0, 0]
    for kind, group in enumerate(inputs.children):
        for position, token in enumerate(group.children):
            if token in names:
                raise _error(token, f"'{token}' is declared twice")
            names[token] = Symbol(position) if kind else Dim(position)
            counts[kind] += 1

    def lookup(_: str, token: Token) -> Expr:
        if token not in names:
            shown = "a value" if token[0] == "%" else f"'{token}'"
            raise _error(token, f"{shown} is not one of the dimensions or symbols declared here")
        return names[token]

    if not is_set:
        return AffineMap(counts[0], counts[1], tuple(_expression(row, lookup) for row in rows))
    constraints = []
    for row in rows:
        left, right = (_expression(side, lookup) for side in row.children[::2])
        if row.children[1][0] == "<":
            left, right = right, left
        constraints.append((combine("+", left, combine("*", right, -1)), row.children[1][0] == "="))
    return IntegerSet(counts[0], counts[1], tuple(constraints) or ((0, True),))


def read_subscripts(text: str) -> tuple[AffineMap, tuple[Span, ...]]:
    """The map of `[%i + 1, symbol(%n)]`, and where its dimensions and then its symbols are."""
    dims: list[Span] = []
    symbols: list[Span] = []

    def lookup(kind: str, token: Token) -> Expr:
        if kind == "name":
            raise _error(token, f"expected a value or a constant, found '{token}'")
        spans = dims if kind == "dim_value" else symbols
        spans.append((token.start_pos or 0, token.end_pos or 0))
        return Dim(len(dims) - 1) if spans is dims else Symbol(len(symbols) - 1)

    results = tuple(_expression(row, lookup) for row in _parse(text, "subscripts"))
    return AffineMap(len(dims), len(symbols), results), (*dims, *symbols)
