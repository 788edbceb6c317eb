"""Shardings and collective ops against the grid of devices that they name."""

from collections.abc import Sequence
from math import prod

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.shard import SHARD_GRID, SHARD_SHAPE
from mlir_lsp.ir.attributes import DYNAMIC, DialectAttr
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import is_axis_of
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.signatures import resolve_symbol
from mlir_lsp.verify.values import named, shape_of, size_of
from mlir_lsp.verify.wording import attribute_must, must

rules = Rules()

_COLLECTIVES = """all_gather all_reduce all_slice all_to_all broadcast gather recv reduce
reduce_scatter scatter send shift"""
_QUERIES = "grid_shape process_multi_index"
_OTHERS = "neighbors_linear_indices process_linear_index sharding update_halo"

Grid = Sequence[int]


def _ops(names: str) -> list[str]:
    return [f"shard.{name}" for name in names.split()]


def _split_axes(form: Form) -> Sequence[Sequence[int]]:
    found = form.attributes.get("split_axes")
    return found.get("axes") or () if isinstance(found, DialectAttr) else ()


@rules.local(SHARD_GRID, on="shard.grid")
def grid_sizes(form: Form) -> Findings:
    if not (sizes := form.integers("shape")):
        yield attribute_must(form, "shape", "have at least one axis")
    elif any(size < 0 and size != DYNAMIC for size in sizes):
        yield attribute_must(form, "shape", "have no negative size")


@rules.local(SHARD_GRID, on="shard.sharding", stepwise=True)
def sharding(form: Form) -> Findings:
    lists = _split_axes(form)
    axes = [axis for some in lists for axis in some]
    if min(axes, default=0) < 0 or len(set(axes)) < len(axes):
        yield attribute_must(form, "split_axes", "hold distinct axes, none of them negative")
    halos = form.integers("static_halo_sizes")
    if halos and form.integers("static_sharded_dims_offsets"):
        message = "'shard.sharding' takes halo sizes or offsets, but not both"
        yield Finding(form.attribute_span("static_halo_sizes"), message)
    if halos and lists and len(halos) != (wanted := 2 * sum(map(bool, lists))):
        message = f"'shard.sharding' needs {wanted} halo sizes, two for each split dimension"
        yield Finding(form.attribute_span("static_halo_sizes"), f"{message}, but has {len(halos)}")


@rules.contextual(SHARD_GRID, on="shard.sharding")
def rising_offsets(op: Op, ctx: Context) -> Findings:
    """Each split dimension has an offset for each of its shards, and one for its end."""
    target, name = ctx.symbol("grid").target, "static_sharded_dims_offsets"
    grid = dict(enumerate(target.form.integers("shape") or ())) if target else {}
    offsets, lists = op.form.integers(name) or (), list(filter(None, _split_axes(op.form)))
    if not all(grid.get(axis, 0) > 0 for axes in lists for axis in axes):
        return
    for axes in lists:
        count = sum(grid[axis] for axis in axes) + 1
        known = [offset for offset in offsets[:count] if offset != DYNAMIC]
        if known != sorted(known) or 0 < len(offsets) < count:
            yield attribute_must(op.form, name, f"have {count} offsets that do not fall")
            return
        offsets = offsets[count:]


@rules.contextual(SHARD_GRID, on=_ops(f"{_COLLECTIVES} {_QUERIES} {_OTHERS}"), stepwise=True)
def fits_grid(op: Op, ctx: Context) -> Findings:
    form = op.form
    target, findings = resolve_symbol(op, ctx, "grid", "shard.grid")
    yield from findings
    grid = target and target.form.integers("shape")
    if not grid:
        return
    if form.name in _ops(_COLLECTIVES):
        axes = form.integers("grid_axes") or ()
        yield from _are_axes(form, "grid_axes", grid)
        yield from _names_a_device(form, [grid[axis] for axis in axes])
        if form.name == "shard.shift" and form.integer("shift_axis") not in axes:
            yield attribute_must(form, "shift_axis", f"be one of the grid axes {list(axes)}")
        sizes = [grid[axis] for axis in axes]
        for found in _exchanged_shapes(form, None if DYNAMIC in sizes else prod(sizes)):
            yield found._replace(code=SHARD_SHAPE)
    elif form.name in _ops(_QUERIES):
        yield from _are_axes(form, "axes", grid)
        wanted, count = len(form.integers("axes") or grid), len(form.result_types)
        if wanted != count:
            message = (
                f"'{form.name}' gives {counted(wanted, 'result')}, one an axis, but has {count}"
            )
            yield Finding(form.name_span, message)
    elif form.integers("static_sharded_dims_offsets") and DYNAMIC in grid:
        message = "'shard.sharding' takes offsets only on a grid with a static shape"
        yield Finding(form.attribute_span("static_sharded_dims_offsets"), message)


def _are_axes(form: Form, name: str, grid: Grid) -> Findings:
    axes = form.integers(name) or ()
    if len(set(axes)) < len(axes) or not set(axes) <= set(range(len(grid))):
        yield attribute_must(form, name, f"hold distinct axes of a grid of rank {len(grid)}")


def _names_a_device(form: Form, sizes: Grid) -> Findings:
    for name in ("root", "source", "destination"):
        place = form.integers(name)
        if place is None or not form.definition or name not in form.definition.attributes:
            continue
        if len(place) != len(sizes):
            wanted = f"{counted(len(sizes), 'coordinate')}, one for each grid axis"
            message = f"'{name}' of '{form.name}' must have {wanted}, but has {len(place)}"
            yield Finding(form.attribute_span(name), message)
        for coordinate, size in zip(place, sizes, strict=True):
            if DYNAMIC not in (coordinate, size) and coordinate >= size:
                message = f"'{name}' of '{form.name}' is at {coordinate} on an axis of size {size}"
                yield Finding(form.attribute_span(name), message)


def _exchanged_shapes(form: Form, devices: int | None) -> Findings:
    operand, result = named(form, "input result")
    declared = form.definition.attributes if form.definition else {}
    joined, split = (
        next((form.integer(name) for name in names if name in declared), None)
        for names in (("gather_axis", "concat_axis"), ("scatter_axis", "slice_axis", "split_axis"))
    )
    if joined is None and split is None:
        return
    if "gather_axis" in declared:
        yield from is_axis_of(result, "gather_axis")
    for dim, size in enumerate(shape_of(operand) or ()):
        wanted = size
        if joined != split and dim in (joined, split):
            if size is None or not devices:
                wanted = None
            elif dim == joined:
                wanted = size * devices
            elif size % devices == 0:
                wanted = size // devices
            elif joined is None:
                yield must(operand, f"split evenly among {devices} devices in dimension {dim}")
            else:
                wanted = None
        if size_of(result, dim) not in (None, wanted):
            yield must(result, f"have size {'?' if wanted is None else wanted} in dimension {dim}")
