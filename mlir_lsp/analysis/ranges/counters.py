"""The values that a loop's counter takes."""

from mlir_lsp.analysis.ranges.model import Bounds, Counter, whole

_ENDLESS = 1 << 48
"""No run takes this many trips."""


def never_runs(counter: Counter) -> bool:
    return counter.lower.read(counter.is_signed)[0] >= counter.upper.read(counter.is_signed)[1]


def counter_bounds(counter: Counter) -> Bounds | None:
    """None where a step may carry it past its type's highest value, after which it starts over."""
    lower, upper, step, is_signed = counter
    (first, latest_first), (least_step, most_step) = lower.read(is_signed), step.read(is_signed)
    last = upper.read(is_signed)[1] - 1
    if last < first or most_step <= 0:
        return None
    if first == latest_first and least_step == most_step:
        last -= (last - first) % most_step
    highest = whole(lower.width).read(is_signed)[1]
    # A step that leaves the loop at once is only ever added to the first value.
    reach = max(min(latest_first, last) + most_step, last + min(most_step, last - first))
    is_too_far = highest - latest_first > most_step * _ENDLESS
    return (first, last) if reach <= highest or is_too_far else None


def certain_trips(counter: Counter) -> range:
    """Values that the counter takes if the loop runs at all. With unknown bounds, the first."""
    lower, upper, step, is_signed = counter
    (first, latest_first), (least_step, most_step) = lower.read(is_signed), step.read(is_signed)
    if first != latest_first or never_runs(counter) or most_step <= 0:
        return range(0)
    if least_step != most_step:
        return range(first, first + 1)
    return range(first, max(upper.read(is_signed)[0], first + 1), most_step)


def surely_runs(counter: Counter) -> bool:
    return counter.lower.read(counter.is_signed)[1] < counter.upper.read(counter.is_signed)[0]
