"""The threads that all documents share."""

from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import TypeVar

from mlir_lsp.server.memory import Collector
from mlir_lsp.workspace.helper_process import EarlyHelper

T = TypeVar("T")


class Workers:
    """Slow kinds of work have pools of their own, so that they never keep a keystroke waiting."""

    def __init__(self, early_helper: EarlyHelper) -> None:
        self.early_helper = early_helper
        self.quick = ThreadPoolExecutor(8, "document")
        self.large_opens = ThreadPoolExecutor(4, "open")
        self.verifiers = ThreadPoolExecutor(4, "verifier")
        self.dumps = ThreadPoolExecutor(1, "dumps")
        self.collector = Collector()


class JobQueue:
    """Runs jobs one at a time and in order. It holds a thread only while a job runs."""

    def __init__(self) -> None:
        self._last_turn = Future[None]()
        self._last_turn.set_result(None)
        self._turn = self._last_turn

    def has_waiting(self) -> bool:
        """For the job that runs to ask."""
        return self._turn is not self._last_turn

    def submit(self, pool: Executor, job: Callable[[], T]) -> Future[T]:
        """A job whose future is cancelled before its turn is skipped."""
        result, turn = Future[T](), Future[None]()

        def run() -> None:
            self._turn = turn
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(job())
                except Exception as error:
                    result.set_exception(error)
            turn.set_result(None)

        earlier, self._last_turn = self._last_turn, turn
        earlier.add_done_callback(lambda _: pool.submit(run))
        return result
