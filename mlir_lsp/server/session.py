"""One open document, and the thread that does all of its work in the order of arrival."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, nullcontext
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Any

from lsprotocol import types

from mlir_lsp.analysis.document import Document
from mlir_lsp.lint.settings import Settings
from mlir_lsp.server.feature import View
from mlir_lsp.server.memory import LARGE, building_tree, free_trees
from mlir_lsp.server.progress import progress_bar
from mlir_lsp.text.store import TextStore

if TYPE_CHECKING:
    from mlir_lsp.server.app import Server

logger = logging.getLogger("mlir_lsp")

_WORTH_A_PROGRESS_BAR = 500_000
_REPORTS_OF_A_LARGE_UPDATE = 4


class _Closed(Exception):
    pass


class Session:
    """Its public methods are called on the protocol's thread, and return at once."""

    view: View

    def __init__(self, server: "Server", item: types.TextDocumentItem) -> None:
        self.server, self.uri = server, item.uri
        self.closed = False
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._latest_version = item.version
        self._unpublished = False
        self._jobs.put(lambda: self._open(item.text, item.version, server.settings_for(item.uri)))
        Thread(target=self._work, name=f"document {item.uri}", daemon=True).start()

    def change(self, version: int, changes: Sequence[types.TextDocumentContentChangeEvent]) -> None:
        self._latest_version = version
        self._jobs.put(lambda: self._change(version, changes))

    def reconfigure(self) -> None:
        self._jobs.put(self._reconfigure)

    def ask(self, handler: Callable[[View], Any]) -> "Future[Any]":
        future: Future[Any] = Future()

        def answer() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    result = None if self.closed else handler(self._current())
                except Exception as error:
                    future.set_exception(error)
                else:
                    future.set_result(result)

        self._jobs.put(answer)
        return future

    def close(self) -> None:
        self.closed = True
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
                del job  # An open's job holds a second copy of the text.
                # Typing coalesces: versions that are already out of date are not checked.
                if self._unpublished and self.view.version == self._latest_version:
                    self._unpublished = False
                    self.server.publish(self, self._current())
            except _Closed:
                pass
            except Exception:
                logger.exception("work on %s failed", self.uri)
        was_large = not hasattr(self, "view") or len(self.view.document.store) >= LARGE
        vars(self).pop("view", None)
        if was_large:
            free_trees()

    def _open(self, text: str, version: int, settings: Settings) -> None:
        shown = len(text) > _WORTH_A_PROGRESS_BAR and self.server.client.supports(
            "window.work_done_progress"
        )
        title = f"Reading {self.uri.rpartition('/')[2]}"
        bar = progress_bar(self.server, title) if shown else nullcontext(lambda _: None)
        with bar as report, building_tree(len(text)):

            def progress(share: float) -> None:
                self._stop_if_closed(share)
                report(share)

            document = Document(text, settings.catalog, progress)
        document.progress = self._stop_if_closed
        self.view = View(self.uri, version, document, self.server.client, settings)
        self._unpublished = True

    def _stop_if_closed(self, _: float) -> None:
        if self.closed:
            raise _Closed

    def _reopen(self, settings: Settings) -> None:
        self._open(self.view.document.store.text, self.view.version, settings)
        if len(self.view.document.store) >= LARGE:
            free_trees()

    def _reconfigure(self) -> None:
        self._stop_if_closed(0)
        settings = self.server.settings_for(self.uri)
        if settings.catalog is not self.view.settings.catalog:
            self._reopen(settings)
        self.view.settings, self._unpublished = settings, True

    def _change(
        self, version: int, changes: Sequence[types.TextDocumentContentChangeEvent]
    ) -> None:
        self._stop_if_closed(0)
        view = self.view
        view.version, self._unpublished = version, True
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                view.document.stage(*view.offsets(change.range), change.text)
            else:
                view.document.stage(*_difference(view.document.store, change.text))

    def _update(self, document: Document) -> None:
        """Most updates are small. One that keeps reporting progress is building a large tree."""
        reports = 0
        with ExitStack() as stack:

            def progress(share: float) -> None:
                nonlocal reports
                self._stop_if_closed(share)
                reports += 1
                if reports == _REPORTS_OF_A_LARGE_UPDATE and len(document.store) >= LARGE:
                    stack.callback(free_trees)
                    stack.enter_context(building_tree(len(document.store)))

            document.progress = progress
            try:
                document.update()
            finally:
                document.progress = self._stop_if_closed

    def _current(self) -> View:
        """The view, once the tree has caught up with the text."""
        try:
            self._update(self.view.document)
        except _Closed:
            raise
        except Exception:
            logger.exception("an update of %s failed, so it is read anew", self.uri)
            self._reopen(self.view.settings)
        return self.view


def _difference(store: TextStore, new: str) -> tuple[int, int, str]:
    """One edit that turns the store's text into `new`, to the precision of its chunks."""
    start, old_end, new_end = 0, len(store), len(new)
    for chunk in store.chunks:
        if not new.startswith(chunk.text, start):
            break
        start += len(chunk.text)
    for chunk in reversed(store.chunks):
        if old_end - len(chunk.text) < start or not new.endswith(chunk.text, start, new_end):
            break
        old_end, new_end = old_end - len(chunk.text), new_end - len(chunk.text)
    return start, old_end, new[start:new_end]
