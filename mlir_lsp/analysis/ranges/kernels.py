"""What the integer operations that several dialects share do to ranges.

Flags such as `nsw` are not relied on, so each range also holds for a result that wraps.
"""

import operator
from collections.abc import Callable
from itertools import product

from mlir_lsp.analysis.ranges.model import Bounds, Range, both, either, whole, wrapped
from mlir_lsp.numeric.integers import divide_toward_zero, divide_upward, remainder

Kernel = Callable[..., Bounds | None]
"""Takes a range for each operand. The result is wrapped to its type's width; None is any value."""
Binary = Callable[[int, int], int]


def corners(function: Binary, a: Bounds, b: Bounds) -> Bounds:
    """For a function that only rises or only falls with each argument."""
    values = [function(x, y) for x, y in product(a, b)]
    return min(values), max(values)


def add(a: Range, b: Range) -> Bounds:
    return a.low + b.low, a.high + b.high


def subtract(a: Range, b: Range) -> Bounds:
    return a.low - b.high, a.high - b.low


def multiply(a: Range, b: Range) -> Bounds:
    return corners(operator.mul, a[:2], b[:2])


def _division(function: Binary, is_signed: bool) -> Kernel:
    def kernel(a: Range, b: Range) -> Bounds | None:
        low, high = b.read(is_signed)
        divisors = [side for side in ((low, min(high, -1)), (max(low, 1), high)) if _is_any(side)]
        ends = [end for side in divisors for end in corners(function, a.read(is_signed), side)]
        return (min(ends), max(ends)) if ends else None

    return kernel


def _is_any(bounds: Bounds) -> bool:
    return bounds[0] <= bounds[1]


divide_signed = _division(divide_toward_zero, True)
divide_unsigned = _division(operator.floordiv, False)
floor_divide_signed = _division(operator.floordiv, True)
ceil_divide_unsigned = _division(divide_upward, False)
_ceil_divide_signed = _division(divide_upward, True)


def ceil_divide_signed(a: Range, b: Range) -> Bounds | None:
    """Some lowerings negate the dividend, which gives the lowest integer's quotient any sign."""
    return None if a.signed[0] == -(1 << a.width - 1) else _ceil_divide_signed(a, b)


def modulo(a: Bounds, divisor: Bounds) -> Bounds | None:
    """What rounding the quotient down leaves. The divisor is not negative."""
    (low, high), (least, most) = a, divisor
    if most <= 0:
        return None
    if least == most and low // most == high // most:
        return low % most, high % most
    if low >= 0:
        return a if high < least else (0, min(high, most - 1))
    return 0, most - 1


def remainder_unsigned(a: Range, b: Range) -> Bounds | None:
    return modulo(a.unsigned, b.unsigned)


def remainder_signed(a: Range, b: Range) -> Bounds | None:
    (low, high), (least, most) = a.signed, b.signed
    if low == high and b.only:
        return remainder(low, least), remainder(low, least)
    if low >= 0 and least >= 0:
        return modulo(a.signed, b.signed)
    largest = max(-least, most) - 1
    return None if largest < 0 else (max(min(low, 0), -largest), min(max(high, 0), largest))


def _bitwise(function: Binary) -> Kernel:
    def kernel(a: Range, b: Range) -> Bounds:
        # Above the highest bit in which its ends differ, all of a range's values agree.
        patterns = [(low, (1 << (low ^ high).bit_length()) - 1) for low, high in _unsigned(a, b)]
        (a_low, a_free), (b_low, b_free) = patterns
        choices = product((a_low & ~a_free, a_low | a_free), (b_low & ~b_free, b_low | b_free))
        results = [function(x, y) for x, y in choices]
        low = results[0] & results[1] & results[2] & results[3]
        high = results[0] | results[1] | results[2] | results[3]
        if function is operator.and_:
            high = min(high, a.unsigned[1], b.unsigned[1])
        elif function is operator.or_:
            low = max(low, a.unsigned[0], b.unsigned[0])
        return low, high

    return kernel


def _unsigned(*ranges: Range) -> list[Bounds]:
    return [each.unsigned for each in ranges]


bitwise_and = _bitwise(operator.and_)
bitwise_or = _bitwise(operator.or_)
bitwise_xor = _bitwise(operator.xor)


def _shift(function: Binary, read: Callable[[Range], Bounds]) -> Kernel:
    def kernel(a: Range, amount: Range) -> Bounds | None:
        is_defined = amount.unsigned[1] < a.width
        return corners(function, read(a), amount.unsigned) if is_defined else None

    return kernel


shift_left = _shift(operator.lshift, lambda a: a[:2])
shift_right_signed = _shift(operator.rshift, lambda a: a.signed)
shift_right_unsigned = _shift(operator.rshift, lambda a: a.unsigned)


def _extremum(choose: Binary, is_signed: bool) -> Kernel:
    return lambda a, b: corners(choose, a.read(is_signed), b.read(is_signed))


max_signed, max_unsigned = _extremum(max, True), _extremum(max, False)
min_signed, min_unsigned = _extremum(min, True), _extremum(min, False)


def extend_signed(a: Range) -> Bounds:
    """Also for a cast to or from index, which may narrow."""
    return a.signed


def extend_unsigned(a: Range) -> Bounds:
    return a.unsigned


def truncate(a: Range) -> Bounds:
    return a.low, a.high


def select(condition: Range, chosen: Range, other: Range) -> Bounds:
    if condition.only is None:
        return either(chosen, other)[:2]
    return (chosen if condition.only else other)[:2]


def absolute(a: Range) -> Bounds:
    low, high = a.signed
    return max(low, -high, 0), max(-low, high)


def count_bits(a: Range) -> Bounds:
    """For the counts of ones and of leading or trailing zeros."""
    return 0, a.width


_OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "ge", "le": "gt", "gt": "le", "ge": "lt"}
_MIRRORED = {"eq": "eq", "ne": "ne", "lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}


def opposite(predicate: str) -> str:
    return predicate[:-2] + _OPPOSITE[predicate[-2:]]


def mirrored(predicate: str) -> str:
    """The same comparison with its sides swapped."""
    return predicate[:-2] + _MIRRORED[predicate[-2:]]


def satisfying(a: Range, predicate: str, b: Range) -> Range | None:
    """The part of `a` for which `a predicate b` can hold; None if it cannot."""
    if predicate == "eq":
        return both(a, b)
    if predicate == "ne":
        others = wrapped((b.low + 1, b.low - 1 + (1 << a.width)), a.width)
        return a if b.only is None else both(a, others)
    is_signed, is_strict = predicate[0] == "s", predicate[2] == "t"
    (lowest, highest), (least, most) = whole(a.width).read(is_signed), b.read(is_signed)
    allowed = (lowest, most - is_strict) if predicate[1] == "l" else (least + is_strict, highest)
    return both(a, wrapped(allowed, a.width)) if _is_any(allowed) else None


def compare(a: Range, predicate: str, b: Range) -> Bounds:
    """Of the truth value, 0 or 1."""
    if satisfying(a, predicate, b) is None:
        return 0, 0
    return (1, 1) if satisfying(a, opposite(predicate), b) is None else (0, 1)
