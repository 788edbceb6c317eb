"""Finds the extent of an affine phrase, and keeps lark off the hot path with a cache."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from mlir_lsp.ir.affine import AffineMap, IntegerSet
from mlir_lsp.syntax.parser.cursor import Cursor
from mlir_lsp.syntax.parser.parse_errors import ParseError
from mlir_lsp.syntax.parser.plain_affine import NotPlain, Phrase
from mlir_lsp.syntax.tree.spans import Span

T = TypeVar("T")


def parse_map_or_set(cursor: Cursor, shortcuts: bool) -> AffineMap | IntegerSet:
    """`(d0)[s0] -> (...)` or `(d0)[s0] : (...)`."""
    start = cursor.pos
    _skip(cursor, "(")
    if cursor.at("["):
        _skip(cursor, "[")
    is_set = cursor.accept(":")
    if not is_set:
        cursor.expect("->")
    _skip(cursor, "(")
    text = cursor.text[start : cursor.last]
    return _shifted(start, lambda: _map_or_set(text, is_set, shortcuts))


def parse_subscripts(cursor: Cursor, opener: str, shortcuts: bool) -> tuple[AffineMap, list[int]]:
    """A bracketed list of expressions over values: their map, and the offsets of its inputs."""
    start = cursor.pos
    _skip(cursor, opener)
    text = cursor.text[start : cursor.last]
    found, spans = _shifted(start, lambda: _subscripts(text, shortcuts))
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
def _map_or_set(text: str, is_set: bool, shortcuts: bool) -> AffineMap | IntegerSet:
    if shortcuts:
        with suppress(NotPlain):
            return Phrase(text).map_or_set()
    from mlir_lsp.syntax.parser.affine_grammar import read_map_or_set

    return read_map_or_set(text, is_set)


@lru_cache(maxsize=8192)
def _subscripts(text: str, shortcuts: bool) -> tuple[AffineMap, tuple[Span, ...]]:
    if shortcuts:
        with suppress(NotPlain):
            return Phrase(text).subscripts()
    from mlir_lsp.syntax.parser.affine_grammar import read_subscripts

    return read_subscripts(text)
