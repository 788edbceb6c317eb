"""Keeping Python's cycle collector from pausing over the millions of objects in a large tree."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

LARGE = 200_000
"""In characters."""

_lock = Lock()
_builders = 0


@contextmanager
def building_tree(size: int) -> Iterator[None]:
    """Collect nothing meanwhile, and afterwards exempt what was built from collections."""
    global _builders
    if size < LARGE:
        yield
        return
    with _lock:
        _builders += 1
        gc.disable()
    try:
        yield
    finally:
        with _lock:
            _builders -= 1
            gc.freeze()
            if not _builders:
                gc.enable()


def free_trees() -> None:
    """Collect the exempt trees that have since been dropped."""
    if gc.get_freeze_count():
        with _lock:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
