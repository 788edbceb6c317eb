"""Letting a long comparison give way to more urgent work."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")

PAUSE: ContextVar[Callable[[], None] | None] = ContextVar("pause", default=None)
"""Called every few hundred lines. It may wait, or raise to abandon the work."""

_BATCH = 200


def pause() -> None:
    if give_way := PAUSE.get():
        give_way()


def paced(items: Iterable[T]) -> Iterable[T]:
    return chain.from_iterable(_batches(iter(items))) if PAUSE.get() else items


def _batches(items: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(items, _BATCH)):
        pause()
        yield batch
