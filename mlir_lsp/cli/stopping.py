"""Stopping at a signal without leaving a draft, a worker or a verifier behind."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def tidy_stop() -> Iterator[None]:
    """A signal first unwinds the block, so that it cleans up, and then has its usual effect."""
    received: list[int] = []

    def unwind(number: int, _: object) -> None:
        received.append(number)
        if len(received) == 1:  # A second one must not cut the cleaning short.
            raise SystemExit(128 + number)

    heeded = [each for each in _SIGNALS if signal.getsignal(each) is not signal.SIG_IGN]
    before = {each: signal.signal(each, unwind) for each in heeded}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
        if received:
            signal.raise_signal(received[0])


def start_worker() -> None:
    """A worker ends silently at a signal, and also when its parent is killed outright."""
    from multiprocessing import parent_process

    for each in _SIGNALS:
        if each == signal.SIGTERM or signal.getsignal(each) is not signal.SIG_IGN:
            signal.signal(each, signal.SIG_DFL)

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=follow_parent, daemon=True).start()
