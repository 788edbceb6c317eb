"""Telling how far the work on a large text has come."""

from collections.abc import Callable
from typing import NamedTuple

Progress = Callable[[float], None]
"""Told how much is done, from 0 to 1. It may raise to abandon the document."""

_READ, _TAKEN_IN = 0.6, 0.85
"""The shares of the work that are done by then."""


class Stages(NamedTuple):
    """Makes one pass over a stretch of text out of the three that the work takes."""

    reached: Callable[[int], None]
    start: int
    length: int

    def reading(self, offset: int) -> None:
        self.reached(self.start + min(int(_READ * (offset - self.start)), self.length))

    def taking_in(self, done: float) -> None:
        self.reached(self.start + int(self.length * (_READ + done * (_TAKEN_IN - _READ))))

    def judging(self, done: float) -> None:
        self.reached(self.start + int(self.length * (_TAKEN_IN + done * (1 - _TAKEN_IN))))
