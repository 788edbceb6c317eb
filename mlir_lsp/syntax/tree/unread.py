"""A region that is read when something first looks into it."""

from collections.abc import Callable

from mlir_lsp.syntax.tree.ops import Region

_INSIDE = ("runs", "values", "arguments", "duplicates", "labels", "symbols", "flow", "branching")


def leave_unread(region: Region, read: Callable[[Region], None]) -> None:
    """`read` is called once, before anything sees the region's items or their analysis."""
    region.on_first_look = read
    region.__class__ = _Unread


def look_into(region: Region) -> None:
    if read := region.on_first_look:
        region.on_first_look, region.__class__ = None, Region
        read(region)


def _on_looking(name: str) -> property:
    def get(region: Region) -> object:
        look_into(region)
        return getattr(region, name)

    return property(get)


class _Unread(Region):
    """A class of its own, so that the regions which have been read pay nothing."""

    __slots__ = ()


for _name in _INSIDE:
    setattr(_Unread, _name, _on_looking(_name))
