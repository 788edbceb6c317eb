"""Remedies that a parser may attach to a problem, and a rule to a problem."""

from typing import NamedTuple

from mlir_lsp.syntax.tree.spans import Span


class Replace(NamedTuple):
    """Write `text` in place of `span`, which holds no value names."""

    span: Span
    text: str
    title: str
    safe: bool = False


class Misspelt(NamedTuple):
    """The name at the problem may be a slip for one that exists."""

    kind: str
    """One of op, type, attribute, value, symbol, block and alias."""
    name: str


class Missing(NamedTuple):
    """One of these tokens would do in the gap between two others."""

    tokens: tuple[str, ...]
    gap: Span
    safe: bool = False


class MissingResults(NamedTuple):
    """The op may lack the `-> type` of its results; for a terminator, its parent may."""
