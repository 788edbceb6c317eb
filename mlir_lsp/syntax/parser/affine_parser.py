"""Finds the extent of an affine phrase, and keeps lark off the hot path with a cache."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from mlir_lsp.ir.affine import AffineMap, Dim, IntegerSet
from mlir_lsp.syntax.parser.cursor import Cursor
from mlir_lsp.syntax.parser.parse_errors import ParseError
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import WORD

T = TypeVar("T")

_NAMES = rf"\(((?:{WORD}(?:, ?{WORD})*+)?)\)"
_dimensions_only = re.compile(rf"{_NAMES} ?-> ?{_NAMES}").fullmatch
_values_only = re.compile(r"[(\[](?:%(?:, ?%)*+)?[)\]]").fullmatch


def parse_map_or_set(cursor: Cursor) -> AffineMap | IntegerSet:
    """`(d0)[s0] -> (...)` or `(d0)[s0] : (...)`."""
    start = cursor.pos
    _skip(cursor, "(")
    if cursor.at("["):
        _skip(cursor, "[")
    is_set = cursor.accept(":")
    if not is_set:
        cursor.expect("->")
    _skip(cursor, "(")
    return _shifted(start, lambda: _map_or_set(cursor.text[start : cursor.last], is_set))


def parse_subscripts(cursor: Cursor, opener: str) -> tuple[AffineMap, list[int]]:
    """A bracketed list of expressions over values: their map, and the offsets of its inputs."""
    start = cursor.pos
    _skip(cursor, opener)
    found, spans = _shifted(start, lambda: _subscripts(cursor.text[start : cursor.last]))
    return found, [start + span[0] for span in spans]


def _skip(cursor: Cursor, opener: str) -> None:
    if not cursor.at(opener):
        cursor.lacks(opener)
    cursor.advance(cursor.group_end(cursor.pos, angles=False))


def _shifted(start: int, read: Callable[[], T]) -> T:
    try:
        return read()
    except ParseError as error:
        first, last = error.problem.span
        raise ParseError(error.problem._replace(span=(start + first, start + last))) from None


@lru_cache(maxsize=8192)
def _map_or_set(text: str, is_set: bool) -> AffineMap | IntegerSet:
    if match := _dimensions_only(text):
        names, results = (side.replace(",", " ").split() for side in match.groups())
        dims = {name: Dim(position) for position, name in enumerate(names)}
        if len(dims) == len(names) and all(name in dims for name in results):
            return AffineMap(len(dims), 0, tuple(dims[name] for name in results))
    from mlir_lsp.syntax.parser.affine_grammar import read_map_or_set

    return read_map_or_set(text, is_set)


@lru_cache(maxsize=8192)
def _subscripts(text: str) -> tuple[AffineMap, tuple[Span, ...]]:
    if _values_only(text):
        spans = tuple((n, n + 1) for n, char in enumerate(text) if char == "%")
        return AffineMap.identity(len(spans)), spans
    from mlir_lsp.syntax.parser.affine_grammar import read_subscripts

    return read_subscripts(text)
