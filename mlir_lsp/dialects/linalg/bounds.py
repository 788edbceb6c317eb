"""The sizes that operands give to loops, and whether the maps then stay within the operands."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mlir_lsp.ir.affine import AffineMap, Binary, Dim, Expr, leaves, substitute
from mlir_lsp.ir.types import Shape

Place = tuple[int, int]
"""An operand's number, and one of its dimensions."""


class Misfit(NamedTuple):
    place: Place
    subscript: Expr
    lowest: int
    needed: int
    """The size that the index calls for."""


@lru_cache(maxsize=1024)
def size_sources(maps: tuple[AffineMap, ...]) -> tuple[Place | None, ...]:
    """For each loop, the first dimension that it indexes by itself."""
    sources: list[Place | None] = [None] * (maps[0].dims if maps else 0)
    for operand, map_ in enumerate(maps):
        for dimension, index in enumerate(map_.results):
            if isinstance(index, Dim) and sources[index.position] is None:
                sources[index.position] = operand, dimension
    return tuple(sources)


def loop_sizes(maps: tuple[AffineMap, ...], shapes: Sequence[Shape]) -> list[int | None]:
    return [place and shapes[place[0]][place[1]] for place in size_sources(maps)]


@lru_cache(maxsize=1024)
def may_simplify(maps: tuple[AffineMap, ...]) -> bool:
    """Whether a compound index may be a bare loop to LLVM, whose simplifier does more."""
    for map_ in maps:
        for index in map_.results:
            if isinstance(index, Binary):
                points = [[seed * (n + 3) ** 3 + n for n in range(map_.dims)] for seed in (1, 7919)]
                values = [substitute(index, point, ()) for point in points]
                if any(values == [p[leaf.position] for p in points] for leaf in leaves(index)):
                    return True
    return False


def misfit(maps: tuple[AffineMap, ...], shapes: Sequence[Shape]) -> Misfit | None:
    """As in LLVM, only the first and last iteration count, and only if every size is static."""
    sizes = loop_sizes(maps, shapes)
    last = [size - 1 for size in sizes if size is not None]
    if len(last) < len(sizes):
        return None
    for operand, (map_, shape) in enumerate(zip(maps, shapes, strict=True)):
        for dimension, (index, size) in enumerate(zip(map_.results, shape, strict=True)):
            is_loop = isinstance(index, Dim)
            if not size or (isinstance(index, Dim) and size == sizes[index.position]):
                continue
            start, end = substitute(index, [0] * len(last), ()), substitute(index, last, ())
            if isinstance(start, int) and isinstance(end, int):
                lowest, needed = min(start, end), max(start, end) + 1
                if is_loop or lowest < 0 or needed > size:
                    return Misfit((operand, dimension), index, lowest, needed)
    return None
