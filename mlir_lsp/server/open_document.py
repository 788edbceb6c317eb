"""The text and tree of one open document. Only one worker thread at a time may use it."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext

from lsprotocol import types

from mlir_lsp.analysis.document import Document
from mlir_lsp.lint.settings import Settings
from mlir_lsp.server.client import Client
from mlir_lsp.server.memory import LARGE, Collector
from mlir_lsp.server.progress import progress_bar
from mlir_lsp.server.view import View
from mlir_lsp.text.store import TextStore

logger = logging.getLogger("mlir_lsp")

_WORTH_A_PROGRESS_BAR = 500_000
_REPORTS_OF_A_LARGE_UPDATE = 4


class Closed(Exception):
    """Abandons the work on a document that the editor has closed."""


class OpenDocument:
    _view: View

    def __init__(self, uri: str, size: int, client: Client, collector: Collector) -> None:
        self._uri, self._client, self._collector = uri, client, collector
        self.size = size
        """In characters. Any thread may read it."""
        self.closed = False
        """Any thread may set it, to stop the work in hand."""

    def read(self, text: str, version: int, settings: Settings) -> None:
        self._stop_if_closed()
        shown = len(text) > _WORTH_A_PROGRESS_BAR and self._client.supports(
            "window.work_done_progress"
        )
        title = f"Reading {self._uri.rpartition('/')[2]}"
        bar = progress_bar(self._client.connection, title) if shown else nullcontext(lambda _: None)
        with bar as report, self._collector.building_tree(len(text)):

            def progress(share: float) -> None:
                self._stop_if_closed()
                report(share)

            document = Document(text, settings.catalog, progress)
        document.progress = self._stop_if_closed
        self._view = View(self._uri, version, document, self._client, settings)

    def change(self, version: int, changes: Sequence[types.TextDocumentContentChangeEvent]) -> None:
        """Change the text. The tree follows in `view`, which reads several changes at once."""
        self._stop_if_closed()
        view = self._view
        view.version = version
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                view.document.stage(*view.offsets(change.range), change.text)
            else:
                view.document.stage(*_difference(view.document.store, change.text))
        self.size = len(view.document.store)

    def reconfigure(self, settings: Settings) -> None:
        self._stop_if_closed()
        if settings.catalog is not self._view.settings.catalog:
            self._read_again(settings)
        self._view.settings = settings

    def view(self) -> View:
        """Bring the tree up to date with the text first."""
        self._stop_if_closed()
        try:
            self._update(self._view.document)
        except Closed:
            raise
        except Exception:
            logger.exception("an update of %s failed, so it is read anew", self._uri)
            self._read_again(self._view.settings)
        return self._view

    def release(self) -> None:
        vars(self).pop("_view", None)
        if self.size >= LARGE:
            self._collector.free_trees()

    def _stop_if_closed(self, _share: float = 0) -> None:
        if self.closed:
            raise Closed

    def _read_again(self, settings: Settings) -> None:
        self.read(self._view.document.store.text, self._view.version, settings)
        if self.size >= LARGE:
            self._collector.free_trees()

    def _update(self, document: Document) -> None:
        """Most updates are small. One that keeps reporting progress is building a large tree."""
        reports = 0
        with ExitStack() as stack:

            def progress(_share: float) -> None:
                nonlocal reports
                self._stop_if_closed()
                reports += 1
                if reports == _REPORTS_OF_A_LARGE_UPDATE and self.size >= LARGE:
                    stack.callback(self._collector.free_trees)
                    stack.enter_context(self._collector.building_tree(self.size))

            document.progress = progress
            try:
                document.update()
            finally:
                document.progress = self._stop_if_closed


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
