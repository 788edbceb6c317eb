"""Which lines of two listings are the same. difflib would take lines times changes."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from mlir_lsp.lint.dumps.pacing import paced
from mlir_lsp.lint.dumps.wiring import Wiring

Pairs = dict[int, int]
"""From a new line to an old one."""
_Key = Callable[[int], int]


def aligned(old: Wiring, new: Wiring) -> Pairs:
    """Lines of equal key, in an order that both sides have. Those with like operands come first."""
    pairs: Pairs = {}
    gaps = [(range(len(old.keys)), range(len(new.keys)))]
    while gaps:
        left, right = _trimmed(*gaps.pop(), old.ancestries, new.ancestries, pairs)
        if not (left and right):
            continue
        anchors = _longest_chain(partners(old, new, left, right))
        if not anchors:
            left, right = _trimmed(left, right, old.keys, new.keys, pairs)
            anchors = _longest_chain(partners(old, new, left, right, at_any_cost=True))
        a, b = left.start, right.start
        for next_b, next_a in [*anchors, (right.stop, left.stop)] if anchors else ():
            if a < next_a and b < next_b:
                gaps.append((range(a, next_a), range(b, next_b)))
            a, b = next_a + 1, next_b + 1
        pairs.update(anchors)
    return pairs


def partners(
    old: Wiring, new: Wiring, left: Sequence[int], right: Sequence[int], at_any_cost: bool = False
) -> Pairs:
    """Pairs in any order, of lines whose like is as frequent on both sides unless `at_any_cost`."""
    shared = {old.keys[a] for a in left} & {new.keys[b] for b in right}
    left = [a for a in left if old.keys[a] in shared]
    right = [b for b in right if new.keys[b] in shared]
    found: Pairs = {}
    for old_key, new_key in (
        (old.ancestries.__getitem__, new.ancestries.__getitem__),
        (old.neighbourhood, new.neighbourhood),
        (old.keys.__getitem__, new.keys.__getitem__),
    ):
        if not (left and right):
            break
        olds = _grouped(left, old_key)
        for key, news in paced(_grouped(right, new_key).items()):
            if at_any_cost or len(olds[key]) == len(news):
                found.update(zip(news, olds[key], strict=False))
        taken = set(found.values())
        left, right = [a for a in left if a not in taken], [b for b in right if b not in found]
    return found


def _grouped(lines: Iterable[int], key: _Key) -> defaultdict[int, list[int]]:
    groups = defaultdict[int, list[int]](list)
    for line in paced(lines):
        groups[key(line)].append(line)
    return groups


def _trimmed(
    left: range, right: range, old: list[int], new: list[int], pairs: Pairs
) -> tuple[range, range]:
    """What remains once the lines that agree at either end are paired."""
    a, a_end, b, b_end = left.start, left.stop, right.start, right.stop
    while a < a_end and b < b_end and old[a] == new[b]:
        pairs[b] = a
        a, b = a + 1, b + 1
    while a < a_end and b < b_end and old[a_end - 1] == new[b_end - 1]:
        a_end, b_end = a_end - 1, b_end - 1
        pairs[b_end] = a_end
    return range(a, a_end), range(b, b_end)


def _longest_chain(pairs: Pairs) -> list[tuple[int, int]]:
    """The most pairs that do not cross."""
    ends: list[int] = []
    last: list[int] = []
    previous: dict[int, int] = {}
    for b in paced(sorted(pairs)):
        length = bisect_left(ends, pairs[b])
        previous[b] = last[length - 1] if length else -1
        ends[length : length + 1], last[length : length + 1] = [pairs[b]], [b]
    chain, b = [], last[-1] if last else -1
    while b >= 0:
        chain.append((b, pairs[b]))
        b = previous[b]
    return chain[::-1]
