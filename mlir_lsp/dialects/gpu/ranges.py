"""The ranges of a GPU's ids and sizes."""

from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.hooks import View
from mlir_lsp.analysis.ranges.model import Bounds, Counter
from mlir_lsp.analysis.ranges.table import Ranges
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.shared.range_rules import one_for_each_dynamic, up_to
from mlir_lsp.syntax.tree.ops import Op, Value

ranges = Ranges()

_LARGEST = (1 << 32) - 1
"""The dialect's limit on each size of a launch."""
_WIDEST_SUBGROUP = 128
_LAUNCH_SIZES = [f"{level}Size{axis}" for level in ("grid", "block") for axis in "XYZ"]
_LEVELS = {
    **dict.fromkeys(["gpu.thread_id", "gpu.block_dim"], "block"),
    **dict.fromkeys(["gpu.block_id", "gpu.grid_dim"], "grid"),
}

ranges.sizing("gpu.alloc", EVERY_VERSION)(one_for_each_dynamic("dynamicSizes"))


@ranges.loop("gpu.launch", EVERY_VERSION, arguments=False)
def launched(view: View, op: Op, number: int) -> Counter | None:
    """The ids of the blocks, and then those of the threads."""
    if number >= len(_LAUNCH_SIZES):
        return None
    return up_to(view, op, view.operand(op, op.form.operand(_LAUNCH_SIZES[number])))


@ranges.argument("gpu.launch", EVERY_VERSION)
def launch_argument(view: View, op: Op, argument: Value) -> Bounds | None:
    kind, number = divmod(argument.index, len(_LAUNCH_SIZES))
    if kind == 1:
        return view.operand(op, op.form.operand(_LAUNCH_SIZES[number]))[:2]
    return None if kind else view.counter(op, number)


def _size(view: View, op: Op, level: str) -> Bounds:
    """Of the blocks or of the grid along the op's axis, by the launch or the kernel around it."""
    axis, inner = "xyz".find(op.form.keyword("dimension") or "?"), op
    while axis >= 0 and (holder := inner.parent):
        view.watch(holder)
        form = holder.form
        if not holder.sound:
            break
        if form.name == "gpu.launch":
            low, high = view.operand(holder, form.operand(f"{level}Size{'XYZ'[axis]}")).signed
            return (max(low, 1), min(high, _LARGEST)) if high > 0 else (1, _LARGEST)
        if inner.region.sealed:
            sizes = form.integers(f"{'gpu.' * (form.name != 'gpu.func')}known_{level}_size") or ()
            if len(sizes) == 3 and sizes[axis] > 0:
                return sizes[axis], sizes[axis]
            break
        inner = holder
    return 1, _LARGEST


def _limited(op: Op, sizes: Bounds) -> Bounds | None:
    """An id lies below the size, which `upper_bound` limits."""
    limit = op.form.integer("upper_bound")
    low, high = sizes[0], sizes[1] if limit is None else min(sizes[1], limit)
    if high < low:
        return None
    return (0, high - 1) if op.name.endswith("_id") else (low, high)


@ranges.result(_LEVELS, EVERY_VERSION)
def along_an_axis(view: View, op: Op, result: Value) -> Bounds | None:
    return _limited(op, _size(view, op, _LEVELS[op.name]))


@ranges.result("gpu.global_id", EVERY_VERSION)
def global_id(view: View, op: Op, result: Value) -> Bounds | None:
    sizes = _size(view, op, "grid"), _size(view, op, "block")
    return _limited(op, kernels.corners(int.__mul__, *sizes))


@ranges.result("gpu.lane_id gpu.subgroup_size", EVERY_VERSION)
def in_a_subgroup(view: View, op: Op, result: Value) -> Bounds | None:
    return _limited(op, (1, op.form.integer("upper_bound") or _WIDEST_SUBGROUP))


@ranges.result(
    "gpu.subgroup_id gpu.num_subgroups gpu.cluster_id gpu.cluster_dim gpu.cluster_block_id"
    " gpu.cluster_dim_blocks",
    EVERY_VERSION,
)
def other_level(view: View, op: Op, result: Value) -> Bounds | None:
    return _limited(op, (1, _LARGEST))
