"""Processes that check a document's parts, functions or ops on the other cores.

They only find which have no findings, and nothing waits for them: the document reads whatever they
have not cleared by the time that it gets there. They begin at the end, and it at the start.
"""

import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, TypeVar

from mlir_lsp.analysis.checked_part import CheckedPart
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.lookahead import LONGEST_STRETCH
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.text.store import CHUNK_SIZE
from mlir_lsp.workspace.clearing import Briefing, Work, of_bodies, of_ops, of_parts
from mlir_lsp.workspace.helper_process import EarlyHelper, Process, other_cores, start_helpers

K = TypeVar("K")
V = TypeVar("V")

_WORTH_A_PROCESS = 8_000
"""Lines. Fewer are checked before a process has started."""

_Order = tuple[Work, dict[Any, Any]]
"""With the table that takes the answers."""


class Helpers:
    """They start before the document is made, as they take longer to be ready."""

    def __init__(self, text: str, catalog: Catalog, early: EarlyHelper | None = None) -> None:
        wanted = min(text.count("\n") // _WORTH_A_PROCESS, other_cores())
        ready = early.take() if early and wanted else []
        self._processes = ready + start_helpers(wanted - len(ready))
        self._orders = [SimpleQueue[_Order | None]() for _ in self._processes]
        for process, orders in zip(self._processes, self._orders, strict=True):
            ending = _ending_of(text) if process in ready else ""
            briefing = Briefing(catalog.packs, catalog.chosen_version, catalog.unchecked, ending)
            Thread(target=_converse, args=(process, briefing, orders), daemon=True).start()

    def help(self, document: Document) -> None:
        """From now on, the clearances of a document that is still unread grow."""
        if not self._processes:
            return
        parts = [part for part in document.parts if part.is_checked and not any(part.repairs)]
        largest = max(parts, key=lambda part: part.length, default=None)
        if largest is None or not document.catalog.shortcuts:
            self.stop()
        elif 2 * largest.length > len(document.store):
            largest.body_clearances = {}
            largest.on_leaving_bodies = self._share_bodies
        else:
            contents = dict.fromkeys(part.content for part in reversed(parts))
            del contents[parts[0].content]
            fields = [(text, is_dump) for text, is_dump in contents]
            self._share(lambda n: partial(of_parts, fields[n]), document.clearances)

    def stop(self) -> None:
        for process, orders in zip(self._processes, self._orders, strict=True):
            process.kill()
            orders.put(None)
        self._processes, self._orders = [], []

    def _share_bodies(self, part: CheckedPart) -> None:
        """A helper first reads all that is outside them, which a few would not repay."""
        assert part.bodies and part.body_clearances is not None
        if not self._processes:
            return
        if sum(body.length for body in part.bodies.worth_sharing) * 10 >= part.length:
            content = part.content
            self._share(lambda n: partial(of_bodies, content, n), part.body_clearances)
        elif sum(body.length for body in part.bodies.unread) * 2 > part.length:
            # A longer chunk is one line of weights.
            chunks = [each.text for each in part.store.chunks if len(each.text) <= 2 * CHUNK_SIZE]
            self._share(lambda n: partial(of_ops, chunks[n]), part.forms.likenesses)
        else:
            self.stop()

    def _share(self, work: Callable[[slice], Work], known: dict[K, V]) -> None:
        """`work` is told which of the items are one helper's."""
        for number, orders in enumerate(self._orders):
            orders.put((work(slice(number, None, len(self._orders))), known))


def _ending_of(text: str) -> str:
    """Looking ahead in a twelfth of a text takes about as long as finding all its parts.

    It is less than a helper's first stretch, or that would seem to have too few new forms.
    """
    return text[len(text) - min(len(text) // 12, LONGEST_STRETCH // 2) :]


def _converse(process: Process, briefing: Briefing, orders: SimpleQueue[_Order | None]) -> None:
    assert process.stdin and process.stdout
    with suppress(OSError, EOFError, pickle.UnpicklingError), process:
        _send(briefing, process.stdin)
        if (order := orders.get()) is None:
            return
        _send(order[0], process.stdin)
        known, order = order[1], None  # Which frees its copy of the text.
        while True:
            known.update(pickle.load(process.stdout))


def _send(message: object, stream: IO[bytes]) -> None:
    pickle.dump(message, stream)
    stream.flush()
