"""One open document as the event loop sees it: its queue of work, and its diagnostics."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from lsprotocol import types

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.lint.second_opinion import Remark, samples
from mlir_lsp.server.client import Client
from mlir_lsp.server.configuration import Configuration
from mlir_lsp.server.diagnostics import current_diagnostics, to_protocol
from mlir_lsp.server.memory import LARGE
from mlir_lsp.server.open_document import Closed, OpenDocument
from mlir_lsp.server.view import View
from mlir_lsp.server.workers import JobQueue, Workers
from mlir_lsp.workspace.verifier import Verifier

T = TypeVar("T")

logger = logging.getLogger("mlir_lsp")

_TYPING_PAUSE = 0.3
"""Seconds without an edit before the user's verifier runs, or unread bodies are read."""


class Session:
    """Its methods are called on the event loop, and none of them blocks."""

    def __init__(
        self,
        item: types.TextDocumentItem,
        client: Client,
        configuration: Configuration,
        workers: Workers,
    ) -> None:
        self._uri, self._version = item.uri, item.version
        self._client, self._configuration, self._workers = client, configuration, workers
        self._jobs = JobQueue()
        self._document = OpenDocument(item.uri, len(item.text), client, workers, self._jobs)
        self._remarks: list[Remark] = []
        """What the user's verifier said of the latest version."""
        self._failures: list[Diagnostic] = []
        """Where the latest version failed when it was run as a lit test."""
        settings = configuration.settings_for(item.uri)
        self._catalog = settings.catalog
        read = partial(self._document.read, item.text, item.version, settings)
        self._queue(self._reading_pool(), read)
        # A job of its own, so that the text is freed before the tree is built.
        self._queue(self._reading_pool(), self._document.check_if_one_part)
        self._checking = asyncio.create_task(self._check())

    @property
    def is_closed(self) -> bool:
        return self._document.closed

    def change(self, version: int, changes: Sequence[types.TextDocumentContentChangeEvent]) -> None:
        self._version = version
        self._queue(self._workers.quick, partial(self._document.change, version, changes))
        self._check_again()

    def reconfigure(self) -> None:
        settings = self._configuration.settings_for(self._uri)
        pool = self._workers.quick if settings.catalog is self._catalog else self._reading_pool()
        self._catalog = settings.catalog
        self._queue(pool, partial(self._document.reconfigure, settings))
        self._check_again()

    def stop(self) -> asyncio.Task[None]:
        """Abandon all work. When the task that is returned has ended, so has the verifier."""
        self._document.closed = True
        self._checking.cancel()
        return self._checking

    def close(self) -> None:
        self.stop()
        self._queue(self._workers.quick, self._document.release)

    def ask(self, handler: Callable[[View], T]) -> asyncio.Future[T | None]:
        """Run `handler` after all earlier edits. If the document closes first, give None."""
        return self._run(self._workers.quick, partial(self._document.answer, handler))

    async def read_whole(self) -> None:
        await self._work_through(self._document.read_on)

    async def _work_through(self, work_on: Callable[[], bool]) -> None:
        """Other requests are answered meanwhile."""
        while await self._run(self._reading_pool(), work_on) is False:
            pass

    async def diagnostics(self) -> list[types.Diagnostic]:
        remarks, failures = self._remarks, self._failures

        def current(view: View) -> list[types.Diagnostic]:
            return current_diagnostics(view, remarks) + [to_protocol(view, f) for f in failures]

        def when_checked() -> list[types.Diagnostic] | None:
            return document.answer(current) if document.check_on() else None

        document, found = self._document, None
        if document.is_opening and document.size >= LARGE:
            # The requests that came with the open go before its first step.
            await self._run(self._reading_pool(), lambda: None)
        while found is None and not document.closed:
            pool = self._reading_pool() if document.is_opening else self._workers.quick
            found = await self._run(pool, when_checked)
        return found or []

    async def show_failures(self, version: int, failures: list[Diagnostic]) -> None:
        if version == self._version:
            self._failures = failures
            await self._push()
            self._client.refresh_diagnostics()

    def _reading_pool(self) -> Executor:
        return self._workers.large_opens if self._document.size >= LARGE else self._workers.quick

    def _run(self, pool: Executor, job: Callable[[], T]) -> asyncio.Future[T | None]:
        def run() -> T | None:
            with suppress(Closed):
                return job()
            return None

        return asyncio.wrap_future(self._jobs.submit(pool, run))

    def _queue(self, pool: Executor, job: Callable[[], None]) -> None:
        def run() -> None:
            try:
                job()
            except Closed:
                pass
            except Exception:
                logger.exception("work on %s failed", self._uri)

        self._jobs.submit(pool, run)

    def _check_again(self) -> None:
        """Cancelling the earlier check keeps an outdated version from being published."""
        self._checking.cancel()
        self._remarks, self._failures = [], []
        self._checking = asyncio.create_task(self._check())

    async def _check(self) -> None:
        """Publish our own diagnostics, and again if the user's verifier has some to add."""
        try:
            await self._push()
            if self._configuration.verifier:
                await asyncio.sleep(_TYPING_PAUSE)
                self._remarks = await self._run_verifier()
            if self._remarks:
                await self._push()
                self._client.refresh_diagnostics()
            if self._document.size >= LARGE:
                await asyncio.sleep(_TYPING_PAUSE)
                await self._work_through(self._document.finish_on)
        except Exception:
            logger.exception("checking %s failed", self._uri)

    async def _push(self) -> None:
        if not self._client.pulls_diagnostics:
            self._client.push(self._uri, self._version, await self.diagnostics())

    async def _run_verifier(self) -> list[Remark]:
        texts = await self.ask(lambda view: samples(view.document)) or []
        verifier = Verifier(self._configuration.verifier, folder=self._configuration.root)
        try:
            return await asyncio.wrap_future(self._workers.verifiers.submit(verifier.ask, texts))
        finally:
            verifier.cancel()
