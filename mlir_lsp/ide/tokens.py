"""The names and brackets in an op's own text, found without its parser: so also in a broken op."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from mlir_lsp.analysis.document import Document
from mlir_lsp.syntax.parser.cursor import CLOSERS
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.masking import QUOTED_PERCENT
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import NAME, STRING, SYMBOL, unescape

_names = re.compile(
    rf"{STRING}|%(?:#[0-9]++)?|(::[ \t\n]*+)?({SYMBOL})|(\^(?:{NAME})|[#!](?:{NAME})(?!<))"
).finditer
_brackets = re.compile(rf"{STRING}|->|[<>]=|[][(){{}}<>]").finditer
_known: WeakKeyDictionary[Form, list["Token"]] = WeakKeyDictionary()


class Token(NamedTuple):
    """The name of a symbol, a block or an alias."""

    sigil: str
    name: str
    span: Span
    """In the op's form, with the sigil."""
    outer: tuple[str, ...] = ()
    """For the `@b` of `@a::@b`, the names before it."""


def tokens_of(form: Form) -> list[Token]:
    if form not in _known:
        _known[form] = list(_scan(form))
    return _known[form]


def _scan(form: Form) -> Iterator[Token]:
    if not any(sigil in form.text for sigil in "@^#!"):
        return  # Much quicker than a scan through bulk data.
    path: tuple[str, ...] = ()
    for match in _names(form.text, 0, form.end):
        if symbol := match[2]:
            outer = path if match[1] else ()
            path = (*outer, unquote(symbol[1:]))
            yield Token("@", path[-1], match.span(2), outer)
        elif (name := match[3]) and (name[0] == "^" or "." not in name):
            yield Token(name[0], name[1:], match.span())


def unquote(name: str) -> str:
    """What a bare word or a string literal stands for."""
    return unescape(name[1:-1].replace(QUOTED_PERCENT, "%")) if name.startswith('"') else name


def form_offset(op: Op, offset: int) -> int:
    """The place in `op.form.text` that a document offset falls on."""
    places = range(op.form.end + 1)
    return max(bisect_right(places, offset, key=lambda at: op.locate((at, at))[0]) - 1, 0)


def token_at(op: Op, offset: int) -> Token | None:
    at = form_offset(op, offset)
    touching = [token for token in tokens_of(op.form) if token.span[0] <= at <= token.span[1]]
    return touching[-1] if touching else None


def bracket_pairs(text: str, end: int) -> list[Span]:
    """Each pair of brackets in masked text, inner ones first. An open one runs past `end`."""
    pairs: list[Span] = []
    opened: list[int] = []
    for match in _brackets(text, 0, end):
        bracket = match[0]
        if bracket in CLOSERS:
            opened.append(match.start())
        elif len(bracket) == 1:
            while bracket != ">" and opened and text[opened[-1]] == "<":
                opened.pop()
            if opened and CLOSERS[text[opened[-1]]] == bracket:
                pairs.append((opened.pop(), match.end()))
    return pairs + [(start, end + 1) for start in reversed(opened)]


def overlap(span: Span, other: Span | None) -> Span:
    return (max(span[0], other[0]), min(span[1], other[1])) if other else span


def ops_matching(document: Document, span: Span, pattern: str) -> Iterator[Op]:
    """Each item in a span whose own text has a match. Far quicker than walking the tree."""
    store, search, seen = document.store, re.compile(pattern).finditer, set()
    for base, chunk in zip(store.starts, store.chunks, strict=True):
        if base < span[1] and span[0] < base + len(chunk.text):
            for match in search(chunk.text, max(span[0] - base, 0), span[1] - base):
                op = document.op_at(base + match.start())
                if op and op not in seen:
                    seen.add(op)
                    yield op
