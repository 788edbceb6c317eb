"""How deeply regions and brackets may nest, and the stack that reading them takes."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

MAX_NESTING = 500
# Regions, and brackets inside the innermost, each recurse a few frames a level.
_FRAMES = 24 * MAX_NESTING

_lock = Lock()
_limits_before: list[int] = []


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Raise Python's recursion limit for the while. Each front enters this around its work.

    The limit is the whole process's, so it goes back only when the last thread leaves.
    """
    with _lock:
        _limits_before.append(sys.getrecursionlimit())
        sys.setrecursionlimit(max(_limits_before[-1], _FRAMES))
    try:
        yield
    finally:
        with _lock:
            before = _limits_before.pop()
            if not _limits_before:
                sys.setrecursionlimit(before)
