"""What a layout says about who holds a tensor's elements. None is unknown throughout."""

from collections.abc import Callable, Iterable, Sequence
from math import prod
from typing import NamedTuple

from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import RankedTensorType

Step = tuple[int, ...]
"""How far one bit of a number, such as a lane's, moves along each dimension."""

LINEAR = ("linear", "generic_linear")
MATRIX = ("nvidia_mma", "amd_mfma", "amd_wmma")
DISTRIBUTED = ("blocked", "slice", "dot_op", *LINEAR, *MATRIX)
SHARED = (
    *("swizzled_shared", "amd_rotating_shared", "nvmma_shared"),
    *("padded_shared", "partitioned_shared", "shared_linear"),
)


def is_power_of_two(number: int) -> bool:
    return number > 0 and number.bit_count() == 1


def is_permutation(order: Sequence[int]) -> bool:
    return sorted(order) == list(range(len(order)))


def as_layout(attribute: object, *kinds: str) -> DialectAttr | None:
    """The attribute, if it is a layout of one of these kinds, or of any without them."""
    if not isinstance(attribute, DialectAttr):
        return None
    dialect, _, kind = attribute.name.partition(".")
    return attribute if dialect == "ttg" and kind in (kinds or DISTRIBUTED + SHARED) else None


def encoding_of(type_: Type) -> Attribute | None:
    return type_.encoding if isinstance(type_, RankedTensorType) else None


def base_of(attribute: object) -> DialectAttr | None:
    """The layout that a slice, an operand's layout or a partitioned one is made from."""
    layout = as_layout(attribute)
    inner = layout and (layout.get("parent") or layout.get("partitionLayout"))
    return base_of(inner) if inner else layout


def rank_of(attribute: object) -> int | None:
    if not (layout := as_layout(attribute)):
        return None
    if inner := layout.get("parent") or layout.get("partitionLayout"):
        rank = rank_of(inner)
        return rank and rank - (layout.name == "ttg.slice")
    if sizes := layout.get("order") or layout.get("warpsPerCTA"):
        return len(sizes)
    steps = (
        step for key in ("register", "lane", "warp", "offset") for step in layout.get(key) or ()
    )
    return layout.get("rank") or next(map(len, steps), None)


def thread_count(attribute: object) -> int | None:
    """In one warp."""
    if not (base := base_of(attribute)):
        return None
    if as_layout(base, *LINEAR):
        return 1 << len(base.get("lane"))
    if sizes := base.get("threadsPerWarp"):
        return int(prod(sizes))
    return {"ttg.nvidia_mma": 32, "ttg.amd_mfma": 64}.get(base.name)


def warp_count(attribute: object) -> int | None:
    base = base_of(attribute)
    if base and as_layout(base, *LINEAR):
        return 1 << len(base.get("warp"))
    if base and (tiles := base.get("ctaLayout")):
        return 1 << len(tiles.warp)
    return int(prod(sizes)) if base and (sizes := base.get("warpsPerCTA")) else None


def cta_count(attribute: object) -> int | None:
    base = base_of(attribute)
    return 1 << len(base.get("CGALayout") or base.get("block") or ()) if base else None


def steps_through(counts: Sequence[int], order: Sequence[int], units: Sequence[int]) -> list[Step]:
    """The steps that count through a grid in `order`, whose cells measure `units`."""
    return [
        tuple(units[dim] << bit if dim == other else 0 for other in range(len(counts)))
        for dim in order
        for bit in range(counts[dim].bit_length() - 1)
    ]


class Holders(NamedTuple):
    """Where each bit of a thread's number leads. An op that moves no data keeps this."""

    lanes: list[Step]
    warps: list[Step]

    def along(self, dims: Sequence[int]) -> "Holders":
        return self._map(lambda step: (step[dim] for dim in dims))

    def within(self, shape: Sequence[int]) -> "Holders":
        """Threads past the end of a small tensor hold copies of its elements."""
        return self._map(lambda step: (m * (m < size) for m, size in zip(step, shape, strict=True)))

    def reshaped(self, old: Sequence[int], new: Sequence[int]) -> "Holders":
        def moves(step: Step) -> Iterable[int]:
            offset = sum(move * prod(old[dim + 1 :]) for dim, move in enumerate(step))
            return (offset // prod(new[dim + 1 :]) % size for dim, size in enumerate(new))

        return self._map(moves)

    def _map(self, change: Callable[[Step], Iterable[int]]) -> "Holders":
        return Holders(*([tuple(change(step)) for step in steps] for steps in self))


def holders_of(attribute: object, shape: Sequence[int]) -> Holders | None:
    layout = as_layout(attribute, "blocked", "slice", "linear")
    if not layout or rank_of(layout) != len(shape) or cta_count(layout) != 1:
        return None
    if (dim := layout.get("dim")) is not None:
        whole = holders_of(layout.get("parent"), [*shape[:dim], 1, *shape[dim:]])
        return whole and whole.along([d for d in range(len(shape) + 1) if d != dim])
    lanes, warps = layout.get("lane"), layout.get("warp")
    if order := layout.get("order"):
        own, threads = layout.get("sizePerThread"), layout.get("threadsPerWarp")
        per_warp = [a * b for a, b in zip(own, threads, strict=True)]
        lanes = steps_through(threads, order, own)
        warps = steps_through(layout.get("warpsPerCTA"), order, per_warp)
    return Holders(lanes, warps).within(shape)
