"""What the passes of an open dump changed. It is worked out beside the document's queue."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextvars import Context
from threading import Event
from typing import TypeVar

from mlir_lsp.lint.dumps.history import Step, dumps_in, history
from mlir_lsp.lint.dumps.listings import ListingReader
from mlir_lsp.lint.dumps.pacing import PAUSE
from mlir_lsp.server.session import Session
from mlir_lsp.server.view import View
from mlir_lsp.server.workers import Workers
from mlir_lsp.text.store import TextStore

T = TypeVar("T")

logger = logging.getLogger("mlir_lsp")

_TYPING_PAUSE = 0.3
"""Seconds for which the text must stay as it is. Diagnostics go first meanwhile."""


class _Outdated(Exception):
    pass


class PassHistory:
    """One for each session. Its methods are called on the event loop."""

    def __init__(self, session: Session, workers: Workers) -> None:
        self.session, self._workers = session, workers
        self._outdated = Event()
        self._edited = 0.0
        self._work: asyncio.Task[bool] | None = None
        self._steps: Sequence[Step] = ()

    def forget(self) -> None:
        """The text has changed."""
        self._edited = time.monotonic()
        self._outdated.set()
        self._work = None

    async def ask(
        self, handler: Callable[[View, Sequence[Step]], T], is_overview: bool = False
    ) -> T | None:
        """As `Session.ask`. Of a dump that is being edited, the answer waits for a pause.

        An overview of a huge dump waits for nothing: it gets the steps only if they are at hand.
        """
        hurries = is_overview and not (self._work and self._work.done())

        def without_steps(view: View) -> list[T]:
            waits = _is_dump(view) and not (hurries and view.document.is_huge)
            return [] if waits else [handler(view, ())]

        plain = await self.session.ask(without_steps)
        if plain is None or plain:
            return plain[0] if plain else None
        while not self.session.is_closed:
            if self._work is None:
                self._outdated = Event()
                self._work = asyncio.create_task(self._compare(self._outdated))
            work = self._work
            if await asyncio.shield(work) and work is self._work:
                break
        steps = self._steps
        return await self.session.ask(lambda view: handler(view, steps))

    async def _compare(self, outdated: Event) -> bool:
        store = await self.session.ask(lambda view: view.document.store.copy())
        await asyncio.sleep(_TYPING_PAUSE)
        if store is None:
            return False
        job = self._workers.dumps.submit(Context().run, self._read, store, outdated)
        try:
            await asyncio.wrap_future(job)
        except _Outdated:
            return False
        except Exception:
            logger.exception("comparing pass dumps failed")
            self._steps = ()
        return True

    def _read(self, store: TextStore, outdated: Event) -> None:
        def pause() -> None:
            # Or each thread that a keystroke passes through would wait 5 ms for its turn.
            time.sleep(0)
            if self.session.is_closed:
                raise _Outdated
            if outdated.is_set():
                # Freeing what has been built takes a while too.
                while (wait := self._edited + _TYPING_PAUSE - time.monotonic()) > 0:
                    time.sleep(wait)
                raise _Outdated

        PAUSE.set(pause)
        pause()
        with self._workers.collector.building_tree(len(store)):
            self._steps = history(list(dumps_in(store, ListingReader())))


def _is_dump(view: View) -> bool:
    return view.document.parts[0].capture is not None
