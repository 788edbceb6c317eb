"""The stretches of text that fold away, and those that a selection grows through."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.tokens import bracket_pairs, form_offset
from mlir_lsp.syntax.tree.form import LABEL, METADATA
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import STRING, WORD_CHAR
from mlir_lsp.text.store import TextStore

_REACH = 20_000
"""How much of one op's text is searched for brackets; bulk data may be far longer."""

_words = re.compile(rf"{STRING}|%(?:#[0-9]+)?|[@^#!]?{WORD_CHAR}+").finditer
_comment_runs = re.compile(r"(?m)(?:^[ \t]*//(?! -----).*\n){3,}").finditer


class Fold(NamedTuple):
    first_line: int
    last_line: int
    kind: str = ""
    """LSP's "region" or "comment", where one of those fits."""


def folds(document: Document) -> list[Fold]:
    """At most one from each line, since editors show no more."""
    found: dict[int, Fold] = {}
    for fold in _all_folds(document):
        if fold.last_line > fold.first_line:
            found.setdefault(fold.first_line, fold)
    return sorted(found.values())


def _all_folds(document: Document) -> Iterator[Fold]:
    store = document.store
    line_of = store.line_of
    for part in document.parts:
        if not document.is_huge:
            yield from _folds_in(store, part.root)
        if len(document.parts) > 1:
            yield Fold(line_of(part.start), line_of(max(part.end - 1, part.start)), "region")
    for base, chunk in zip(store.starts, store.chunks, strict=True):
        for run in _comment_runs(chunk.text) if "//" in chunk.text else ():
            yield Fold(line_of(base + run.start()), line_of(base + run.end() - 1), "comment")


def _folds_in(store: TextStore, region: Region) -> Iterator[Fold]:
    line_of = store.line_of
    for op in region:
        form = op.form
        for inner in op.regions:
            if inner.length:
                # The line of the `}` stays in view, as more of the op may follow it.
                yield Fold(line_of(inner.start), line_of(inner.end - 1) - inner.closed)
                yield from _folds_in(store, inner)
        if form.name == METADATA or (not op.regions and "\n" in form.text):
            yield Fold(line_of(op.start), line_of(op.end))
        elif op.regions and "\n" in form.text:
            for pair in bracket_pairs(form.text, min(form.end, _REACH)):
                if pair[1] <= form.end and "\n" in form.text[pair[0] : pair[1]]:
                    start, end = op.locate(pair)
                    yield Fold(line_of(start), line_of(end) - 1)
        elif form.name == LABEL and region.branching:
            yield Fold(line_of(op.start), line_of(_last_of_block(op).end))


def _last_of_block(op: Op) -> Op:
    while op.next and op.next.form.name != LABEL:
        op = op.next
    return op


def selections(document: Document, offset: int) -> list[Span]:
    """Spans around `offset`, from the innermost outwards, each inside the next."""
    chain: list[Span] = []
    for start, end in _around(document, offset):
        inner = chain[-1] if chain else (offset, offset)
        if start <= inner[0] and inner[1] <= end and (start, end) != inner:
            chain.append((start, end))
    return chain or [(offset, offset)]


def _around(document: Document, offset: int) -> Iterator[Span]:
    op, part = document.op_at(offset), document.part_at(offset)
    if op:
        yield from map(op.locate, _inside(op, form_offset(op, offset)))
    while op:
        for region in op.regions:
            if region.first and region.last:
                yield region.first.start, region.last.end
            yield region.start, region.end
        yield op.start, op.end
        op = op.parent
    yield part.start, part.end
    yield 0, len(document.store)


def _inside(op: Op, at: int) -> Iterator[Span]:
    text, end = op.form.text, min(op.form.end, _REACH)
    words = [word.span() for word in _words(text, 0, end)]
    yield from [word for word in words if word[0] <= at <= word[1]][-1:]
    starts = {stop: start for start, stop in words}
    for start, stop in bracket_pairs(text, end):
        if start <= at < stop <= end and text[start + 1] != "\0":
            yield start + 1, stop - 1
            yield start, stop
            yield starts.get(start, start), stop
