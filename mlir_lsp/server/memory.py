"""Keeping Python's cycle collector from pausing over the millions of objects in a large tree."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

LARGE = 200_000
"""The number of characters from which a document counts as large."""


class Collector:
    """All documents share one, as they share Python's."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._builders = 0

    @contextmanager
    def building_tree(self, size: int) -> Iterator[None]:
        """Collect nothing meanwhile, and afterwards exempt what was built from collections."""
        if size < LARGE:
            yield
            return
        with self._lock:
            self._builders += 1
            gc.disable()
        try:
            yield
        finally:
            with self._lock:
                self._builders -= 1
                gc.freeze()
                if not self._builders:
                    gc.enable()

    def free_trees(self) -> None:
        """Collect the exempt trees that have since been dropped."""
        if gc.get_freeze_count():
            with self._lock:
                gc.unfreeze()
                gc.collect()
                gc.freeze()
