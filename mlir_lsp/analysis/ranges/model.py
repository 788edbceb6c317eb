"""Ranges of integers that wrap, and what is known to hold of a value."""

from typing import NamedTuple

from mlir_lsp.syntax.tree.ops import Op, Value

Bounds = tuple[int, int]
"""The lowest and the highest, both included."""


class Range(NamedTuple):
    """The numbers from `low` to `high`, each cut to `width` bits. Build one with `wrapped`.

    `low` is a signed number. `high` may lie past the highest one, so that a range can wrap.
    """

    low: int
    high: int
    width: int

    @property
    def is_whole(self) -> bool:
        return self.high - self.low == (1 << self.width) - 1

    @property
    def only(self) -> int | None:
        """The signed number, where there is just one."""
        return self.low if self.low == self.high else None

    @property
    def signed(self) -> Bounds:
        half = 1 << self.width - 1
        return (self.low, self.high) if self.high < half else (-half, half - 1)

    @property
    def unsigned(self) -> Bounds:
        low, high, count = self.low, self.high, 1 << self.width
        if low < 0:
            low, high = low + count, high + count
        return (low, high) if high < count else (0, count - 1)

    def read(self, is_signed: bool) -> Bounds:
        return self.signed if is_signed else self.unsigned


def whole(width: int) -> Range:
    half = 1 << width - 1
    return Range(-half, half - 1, width)


def wrapped(bounds: Bounds | None, width: int) -> Range:
    """What is left of any integers in `width` bits. None stands for all of them."""
    if bounds is None or (bounds[1] - bounds[0] + 1) >> width:
        return whole(width)
    half = 1 << width - 1
    excess = (bounds[0] + half) >> width << width
    return Range(bounds[0] - excess, bounds[1] - excess, width)


def tightest(width: int, *candidates: Bounds | None) -> Range:
    """Of several bounds that all hold."""
    return min((wrapped(each, width) for each in candidates), key=lambda r: r.high - r.low)


def either(a: Range, b: Range) -> Range:
    views = ((a.read(is_signed), b.read(is_signed)) for is_signed in (True, False))
    return tightest(a.width, *((min(x[0], y[0]), max(x[1], y[1])) for x, y in views))


def both(a: Range, b: Range) -> Range | None:
    """A range that holds all that two have in common; None if that is nothing."""
    if a.high - a.low > b.high - b.low:
        a, b = b, a
    turns = (n << a.width for n in (-1, 0, 1))
    overlaps = ((max(a.low, b.low + turn), min(a.high, b.high + turn)) for turn in turns)
    pieces = [(low, high) for low, high in overlaps if low <= high]
    return wrapped((pieces[0][0], pieces[-1][1]), a.width) if pieces else None


def spell(bounds: Bounds) -> str:
    return f"[{bounds[0]}, {bounds[1]}]"


class Relation(NamedTuple):
    """`value * sign + shift predicate other` holds, in arithmetic that wraps."""

    value: Value
    predicate: str
    """As in `arith.cmpi`."""
    other: Value | Bounds
    """Bounds stand for some number between them."""
    sign: int = 1
    shift: int = 0


class Counter(NamedTuple):
    """It starts at `lower`, and grows by `step` while it is below `upper`."""

    lower: Range
    upper: Range
    step: Range
    is_signed: bool = True


CounterKey = tuple[Op, int]
"""A loop, and the number of one of its counters."""
