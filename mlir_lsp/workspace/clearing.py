"""What a helper process does: it finds which parts, or bodies of functions, have no findings."""

import gc
import pickle
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from mlir_lsp.analysis.bodies import Clearance
from mlir_lsp.analysis.checked_part import CheckedPart, Content
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.dialects import catalog_with
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.outline import PartOutline
from mlir_lsp.syntax.tree.nesting import deep_recursion
from mlir_lsp.text.store import TextStore

_SECONDS_PER_ANSWER = 0.01
_TEXT_PER_COLLECTION = 4_000_000


class Task(NamedTuple):
    packs: Sequence[Path]
    version: int | None
    unchecked: frozenset[str]
    contents: Sequence[Content]
    bodies: slice | None = None
    """Which of the one part's bodies to check, counted from its end; None to check whole parts."""


def main() -> None:
    """If the other side has gone, the next answer fails and ends this process."""
    gc.disable()
    task: Task = pickle.load(sys.stdin.buffer)
    found: dict[bytes | int, Clearance] = {}
    answered = monotonic()
    with deep_recursion():
        for key, clearance in clearances(task):
            if clearance:
                found[key] = clearance
            if monotonic() > answered + _SECONDS_PER_ANSWER:
                _answer(found)
                answered = monotonic()
    _answer(found)


def _answer(found: dict[bytes | int, Clearance]) -> None:
    pickle.dump(found, sys.stdout.buffer)
    sys.stdout.buffer.flush()
    found.clear()


def clearances(task: Task) -> Iterator[tuple[bytes | int, Clearance | None]]:
    catalog = catalog_with(task.packs).at(task.version, task.unchecked)
    if task.bodies:
        return _of_bodies(catalog, task.contents[0], task.bodies)
    return _of_parts(catalog, task.contents)


def _unread(content: Content, forms: FormCache) -> CheckedPart:
    shape = PartOutline(0, len(content.text), dump_title="" if content.is_dump else None)
    return CheckedPart(TextStore(content.text), shape, forms, lambda _: None)


def _of_parts(
    catalog: Catalog, contents: Sequence[Content]
) -> Iterator[tuple[bytes, Clearance | None]]:
    forms, uncollected = FormCache(catalog), 0
    for content in contents:
        yield content.fingerprint, _unread(content, forms).cleared()
        uncollected += len(content.text)
        if uncollected > _TEXT_PER_COLLECTION:
            forms, uncollected = FormCache(catalog), 0
            gc.collect()


def _of_bodies(
    catalog: Catalog, content: Content, share: slice
) -> Iterator[tuple[int, Clearance | None]]:
    part = _unread(content, FormCache(catalog))
    part.body_clearances = {}
    part.read()
    if bodies := part.bodies:
        for body, key in [*bodies.unread.items()][::-1][share]:
            # The document would have begun on so large a one before it is cleared.
            if 2 * body.length < len(content.text):
                yield key, bodies.clear(body)
