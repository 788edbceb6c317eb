"""The rules that a layout must keep by itself, in every nearby release."""

from collections.abc import Iterator

from mlir_lsp.dialects.shared.triton import layouts
from mlir_lsp.dialects.shared.triton.layouts import as_layout, is_power_of_two, rank_of
from mlir_lsp.ir.attributes import DialectAttr

_COUNTS = ("sizePerThread", "threadsPerWarp", "warpsPerCTA")
_STEPS = ("register", "lane", "warp", "block", "offset", "CGALayout")


def layout_faults(layout: DialectAttr) -> Iterator[tuple[str, str]]:
    """Each key that is wrong, and what it must be or do."""
    get, rank = layout.get, rank_of(layout)
    if (order := get("order")) is not None and not layouts.is_permutation(order):
        yield "order", "name each dimension once"
    for key in _COUNTS if layout.name == "ttg.blocked" else ():
        if len(get(key)) != len(order):
            yield key, "have as many entries as 'order'"
        if not all(map(is_power_of_two, get(key))):
            yield key, "hold powers of two"
    for key in _STEPS:
        if rank and any(len(step) != rank for step in get(key) or ()):
            yield key, f"hold lists of {rank}, one number for each dimension"
    if not all(is_power_of_two(number) for gap in get("gaps") or () for number in gap):
        yield "padding", "have intervals and gaps that are powers of two"
    if parent := get("parent"):
        yield from _parent_faults(layout, parent)


def _parent_faults(layout: DialectAttr, parent: object) -> Iterator[tuple[str, str]]:
    if as_layout(parent, *layouts.SHARED):
        yield "parent", "be a layout that spreads a tensor over threads"
    if layout.name == "ttg.slice":
        if (rank := rank_of(parent)) and layout.get("dim") >= rank:
            yield "dim", f"be below {rank}, the rank of its parent"
        return
    if layout.get("opIdx") > 1:
        yield "opIdx", "be 0 or 1"
    mma = as_layout(parent, "nvidia_mma")
    needs_width = as_layout(parent, "amd_mfma") or (mma and mma.get("versionMajor") in (2, 3))
    if needs_width and not layout.get("kWidth"):
        yield "kWidth", "be given for this parent"
    if as_layout(parent, "blocked") and layout.get("kWidth"):
        yield "kWidth", "be left out for a blocked parent"
