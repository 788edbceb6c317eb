"""The shapes of the Winograd transforms. F(m, r) makes m outputs from a filter of size r."""

from collections.abc import Iterator

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.linalg import LINALG_SHAPE
from mlir_lsp.dialects.linalg.loops import shape_of, spell_shape
from mlir_lsp.ir.types import Shape, shapes_conflict
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Rules

rules = Rules()


def _filter(source: Shape, target: Shape, m: int, r: int) -> Shape | str:
    filters, height, width, channels = source
    if not {height, width} <= {r, 1} or height == width == 1:
        return f"a filter of {r}x{r}, {r}x1 or 1x{r}"
    return (*(m + r - 1 if size == r else 1 for size in (height, width)), channels, filters)


def _input(source: Shape, target: Shape, m: int, r: int) -> Shape | str:
    def tile_and_count(size: int | None, tile: int | None) -> tuple[int, int | None]:
        if size is None:
            return m + r - 1, None
        return (1, size) if tile == 1 else (m + r - 1, max(size - (r - 1), 0) // m)

    batch, height, width, channels = source
    tiles, counts = zip(*map(tile_and_count, (height, width), target), strict=True)
    return (*tiles, *counts, batch, channels)


def _output(source: Shape, target: Shape, m: int, r: int) -> Shape | str:
    sizes: list[int | None] = []
    for tile, count in zip(source[:2], source[2:4], strict=True):
        if tile is None or count is None:
            sizes.append(None)
        elif tile in (1, m + r - 1):
            sizes.append(count * (1 if tile == 1 else m))
        else:
            return f"tiles whose sides are {m + r - 1} or 1"
    return (source[4], *sizes, source[5])


_OUTPUT_SHAPES = {
    "linalg.winograd_filter_transform": _filter,
    "linalg.winograd_input_transform": _input,
    "linalg.winograd_output_transform": _output,
}


@rules.local(LINALG_SHAPE, on=_OUTPUT_SHAPES, llvm=EVERY_VERSION)
def winograd(form: Form) -> Iterator[Finding]:
    # Before LLVM 21, the two numbers were attributes of their own.
    fmr = form.keyword("fmr") or f"F_{form.integer('m') or 0}_{form.integer('r') or 0}"
    source, target = form.operands
    m, r = map(int, fmr.split("_")[1:])
    if min(m, r) < 1:
        return
    wanted = _OUTPUT_SHAPES[form.name](shape_of(source.type), shape_of(target.type), m, r)
    if isinstance(wanted, str):
        message = f"'{form.name}' with {fmr} needs {wanted}, but found '{source.type}'"
        yield Finding(form.type_span(source), message)
    elif shapes_conflict(wanted, shape_of(target.type)):
        message = (
            f"'{form.name}' with {fmr} makes the shape {spell_shape(wanted)} of '{source.type}',"
            f" but its output is '{target.type}'"
        )
        yield Finding(form.type_span(target), message)
