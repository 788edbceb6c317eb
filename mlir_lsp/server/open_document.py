"""The text and tree of one open document. Only one worker thread at a time may use it."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import TypeVar

from lsprotocol import types

from mlir_lsp.analysis.bodies import Step, despite_misreading
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.progress import Progress
from mlir_lsp.lint.settings import Settings
from mlir_lsp.server.client import Client
from mlir_lsp.server.memory import LARGE
from mlir_lsp.server.progress import progress_bar
from mlir_lsp.server.view import View
from mlir_lsp.server.workers import JobQueue, Workers
from mlir_lsp.text.store import TextStore
from mlir_lsp.workspace.other_cores import Helpers

T = TypeVar("T")

logger = logging.getLogger("mlir_lsp")

_WORTH_A_PROGRESS_BAR = 500_000
_REPORTS_OF_A_LARGE_UPDATE = 4
_MOMENT, _LONG_MOMENT = 0.02, 0.5
"""In seconds: while other work on this document waits, and while only another's may."""


class Closed(Exception):
    """Abandons the work on a document that the editor has closed."""


class OpenDocument:
    _view: View

    def __init__(
        self, uri: str, size: int, client: Client, workers: Workers, jobs: JobQueue
    ) -> None:
        self._jobs = jobs
        self._uri, self._client = uri, client
        self._collector, self._early_helper = workers.collector, workers.early_helper
        self.size = size
        """In characters. Any thread may read it."""
        self.closed = False
        """Any thread may set it, to stop the work in hand."""
        self.is_opening = True
        """Whether some parts are yet to be checked. Any thread may read it."""
        self._opening = ExitStack()
        self._report: Progress = lambda _: None

    def read(self, text: str, version: int, settings: Settings) -> None:
        """Begin to open it. `check_on` continues."""
        self._stop_if_closed()
        self._opening.close()
        self.is_opening = True
        if len(text) > _WORTH_A_PROGRESS_BAR and self._client.supports("window.work_done_progress"):
            title = f"Reading {self._uri.rpartition('/')[2]}"
            self._report = self._opening.enter_context(progress_bar(self._client.connection, title))
        helpers = Helpers(text, settings.catalog, self._early_helper)
        self._opening.callback(helpers.stop)
        with self._collector.building_tree(len(text)):
            document = Document(text, settings.catalog, self._stop_if_closed)
        self._view = View(self._uri, version, document, self._client, settings)
        document.read_large_parts_by_function()
        helpers.help(document)

    def check_if_one_part(self) -> None:
        """Every request would wait for that part."""
        if len(self.view().document.parts) == 1:
            self.check_on()

    def check_on(self) -> bool:
        """Check parts for a moment, so that a request need not wait for all. True at the end."""
        if self.is_opening and self._for_a_moment(Document.steps_to_check):
            self._opening.close()
            self.is_opening, self._report = False, lambda _: None
        return not self.is_opening

    def read_on(self) -> bool:
        """The same for a request that looks into every part, cleared or not."""
        return self.view().document.is_huge or self._for_a_moment(
            lambda document: (step for part in document.parts for step in part.steps_to_read())
        )

    def finish_on(self) -> bool:
        """The same for the bodies that other cores cleared, which some edits would wait for."""
        return self.check_on() and self._for_a_moment(
            lambda document: (
                step for part in document.parts if part.bodies for step in part.steps_to_read()
            )
        )

    def _for_a_moment(self, steps_of: Callable[[Document], Iterator[Step]]) -> bool:
        """Whether there was time for all steps."""
        document = self.view().document
        return despite_misreading(lambda: self._take_steps(steps_of(document)))

    def _take_steps(self, steps: Iterator[Step]) -> bool:
        if (first := next(steps, None)) is None:
            return True
        document, start = self._view.document, monotonic()

        def progress(share: float) -> None:
            self._stop_if_closed()
            self._report(share)

        document.progress = progress
        try:
            with self._collector.building_tree(self.size):
                first()
                for step in steps:
                    self._stop_if_closed()
                    moment = _MOMENT if self._jobs.has_waiting() else _LONG_MOMENT
                    if monotonic() - start > moment:
                        return False
                    step()
        finally:
            document.progress = self._stop_if_closed
        return True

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

    def answer(self, handler: Callable[[View], T]) -> T:
        view = self.view()
        with self._minding_memory(view.document):
            return despite_misreading(lambda: handler(view))

    def view(self) -> View:
        """Bring the tree up to date with the text first."""
        self._stop_if_closed()
        try:
            with self._minding_memory(self._view.document):
                self._view.document.update()
        except Closed:
            raise
        except Exception:
            logger.exception("an update of %s failed, so it is read anew", self._uri)
            self._read_again(self._view.settings)
        return self._view

    def release(self) -> None:
        self._opening.close()
        vars(self).pop("_view", None)
        if self.size >= LARGE:
            self._collector.free_trees()

    def _stop_if_closed(self, _share: float = 0) -> None:
        if self.closed:
            raise Closed

    def _read_again(self, settings: Settings) -> None:
        self.read(self._view.document.store.text, self._view.version, settings)
        self.check_if_one_part()
        if self.size >= LARGE:
            self._collector.free_trees()

    @contextmanager
    def _minding_memory(self, document: Document) -> Iterator[None]:
        """Most work is small. What keeps reporting progress is building a large tree."""
        reports = 0
        with ExitStack() as stack:

            def free_dropped_trees() -> None:
                if document.dropped >= LARGE:
                    document.dropped = 0
                    self._collector.free_trees()

            def progress(_share: float) -> None:
                nonlocal reports
                self._stop_if_closed()
                reports += 1
                if reports == _REPORTS_OF_A_LARGE_UPDATE and self.size >= LARGE:
                    stack.callback(free_dropped_trees)
                    stack.enter_context(self._collector.building_tree(self.size))

            document.progress = progress
            try:
                yield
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
