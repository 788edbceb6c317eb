"""Which value a name means at an op."""

from bisect import bisect_left

from mlir_lsp.syntax.tree.ops import Op, Region, Value


def is_above(value: Value, item: Op) -> bool:
    """Whether `value` is defined earlier in the text than an item of its own region."""
    definer = value.op
    return definer.region is not item.region or definer.offset < item.offset


def namesakes(region: Region, name: str) -> list[Value]:
    """Each definition of a name in one region, in text order. A valid region has at most one."""
    if region.duplicates and name in region.duplicates:
        return region.duplicates[name]
    return [region.values[name]] if name in region.values else []


def text_order(value: Value) -> tuple[int, int]:
    """Orders the values of one region."""
    return value.op.offset if value.op.region is value.region else -1, value.binding.mention


def look_up(op: Op, name: str) -> tuple[Value, Op, Region | None] | None:
    """The first value of a name, as seen from `op`.

    With it come the item of the value's region that is or holds `op`, and the innermost isolated
    region in between. A definition above wins over one below, then the nearest does.
    """
    item = op
    below: tuple[Value, Op, Region | None] | None = None
    barrier: Region | None = None
    while True:
        region = item.region
        if value := region.values.get(name):
            if region.duplicates and name in region.duplicates:
                ordered = region.duplicates[name]
                value = ordered[max(bisect_left(ordered, (item.offset, -1), key=text_order) - 1, 0)]
            if is_above(value, item):
                return below if below and barrier and not below[2] else (value, item, barrier)
            below = below or (value, item, barrier)
        if region.owner is None or region.shape.shadows:
            return below
        if region.sealed:
            barrier = barrier or region
        item = region.owner


def encloses(outer: Region, inner: Region) -> bool:
    """Whether `inner` is `outer` or lies inside it."""
    while inner is not outer:
        if inner.owner is None:
            return False
        inner = inner.owner.region
    return True
