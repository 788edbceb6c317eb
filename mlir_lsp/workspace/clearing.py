"""What a helper process does: it finds which parts, bodies of functions or ops have no findings."""

import gc
import pickle
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from mlir_lsp.analysis.checked_part import TEXT_READ_TOGETHER, CheckedPart, Content
from mlir_lsp.analysis.document import LARGE_PART
from mlir_lsp.analysis.incremental.rules import rules_for
from mlir_lsp.analysis.likenesses import likenesses
from mlir_lsp.analysis.lookahead import LONGEST_STRETCH, Lookahead
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.dialects import bundled_catalog, catalog_with
from mlir_lsp.syntax.declarative.ops import syntax_of
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.outline import PartOutline
from mlir_lsp.syntax.tree.nesting import deep_recursion
from mlir_lsp.text.store import TextStore

T = TypeVar("T")
Answer = Mapping[Any, object]
Work = Callable[[FormCache], Iterator[Answer]]
"""One of the functions named `of_…` below, given its other arguments."""

_COMMON_DIALECTS = ("func", "arith", "scf", "affine", "memref", "tensor", "vector", "linalg")
_TEXT_AN_ANSWER = 200_000
_TEXT_BEFORE_FREEING = 1_000_000
"""Freeing the trees takes a twentieth more time, which a short task does not repay."""
_TEXT_PER_CACHE = 4_000_000


class Briefing(NamedTuple):
    """It comes before the `Work`, which must wait until the document has found its parts."""

    packs: Sequence[Path]
    version: int | None
    unchecked: frozenset[str]
    ending: str
    """Of the document's text, to look ahead in meanwhile."""


def main(loads_dialects: bool) -> None:
    """If the other side has gone, the next answer fails and ends this process."""
    if loads_dialects:
        _load(bundled_catalog())
    gc.freeze()
    briefing: Briefing = pickle.load(sys.stdin.buffer)
    forms = FormCache(catalog_with(briefing.packs).at(briefing.version, briefing.unchecked))
    with deep_recursion():
        Lookahead(forms).prepare([briefing.ending])
        work: Work = pickle.load(sys.stdin.buffer)
        for answer in work(forms):
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _load(catalog: Catalog) -> None:
    catalog.load(["syntax", "rules", "folds", "ranges"])
    for name in chain.from_iterable(map(catalog.op_names, _COMMON_DIALECTS)):
        if definition := catalog.op(name):
            syntax_of(catalog, definition)
            rules_for(catalog, definition)


def _unread(content: Content, forms: FormCache) -> CheckedPart:
    shape = PartOutline(0, len(content.text), dump_title="" if content.is_dump else None)
    return CheckedPart(TextStore(content.text), shape, forms, lambda _: None)


def of_parts(fields: Sequence[tuple[str, bool]], forms: FormCache) -> Iterator[Answer]:
    """Given the fields of each `Content`, as plain tuples are pickled many times sooner."""
    lookahead, done, cached = Lookahead(forms), 0, 0
    for group in _groups([*map(Content._make, fields)], lambda content: len(content.text)):
        lookahead.prepare(content.text for content in group if len(content.text) <= LARGE_PART)
        yield _of_group({content: _unread(content, forms) for content in group})
        done += sum(len(content.text) for content in group)
        if done - cached > _TEXT_PER_CACHE:
            forms.clear()
            lookahead, cached = Lookahead(forms), done
            gc.collect()
        elif done > _TEXT_BEFORE_FREEING:
            gc.collect(0)


def _of_group(parts: dict[Content, CheckedPart]) -> Answer:
    CheckedPart.read_together(parts.values())
    return {content.fingerprint: part.cleared() for content, part in parts.items()}


def of_bodies(content: Content, share: slice, forms: FormCache) -> Iterator[Answer]:
    """`share` says which of the part's bodies to check, counted from its end."""
    part = _unread(content, forms)
    part.body_clearances = {}
    part.read()
    if bodies := part.bodies:
        keys = {body: bodies.unread[body] for body in bodies.worth_sharing}
        for group in _groups([*keys][::-1][share], lambda body: body.length):
            bodies.look_ahead(group)
            yield {keys[body]: bodies.clear(body) for body in group}


def of_ops(chunks: Sequence[str], forms: FormCache) -> Iterator[Answer]:
    """Given the text of one function, in whole lines."""
    groups = _groups(chunks[::-1], len, _TEXT_AN_ANSWER)
    return likenesses(("".join(reversed(group)) for group in groups), forms)


def _groups(
    items: Sequence[T], size_of: Callable[[T], int], largest: int = LONGEST_STRETCH
) -> Iterator[list[T]]:
    """Large groups are checked sooner, but the one in hand is wasted when the document gets there.

    So they shrink towards the middle, where that is likely.
    """
    to_middle = sum(map(size_of, items)) // 2
    group, size = [], 0
    for item in items:
        group.append(item)
        size += size_of(item)
        if size >= min(max(to_middle * 2 // 3, TEXT_READ_TOGETHER // 3), largest):
            yield group
            group, size, to_middle = [], 0, to_middle - size
    if group:
        yield group
