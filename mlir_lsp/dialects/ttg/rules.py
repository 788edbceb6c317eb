"""Layouts, unpacking, and the ops that give work to groups of warps."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS, YIELD_MISMATCH
from mlir_lsp.codes.triton import TRITON_WARPS
from mlir_lsp.dialects.shared.triton.checks import all_or_no_layouts, check_layouts
from mlir_lsp.dialects.shared.triton.layouts import is_power_of_two
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import BF16, F16, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import has_shape, is_axis_of
from mlir_lsp.verify.flow import check_arguments, check_yield
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, shape_of
from mlir_lsp.verify.wording import attribute_must, must, needs

rules = Rules()
rules.refuses_attributes("ttg.warp_specialize", lambda *_: False)

check_layouts(rules)


@rules.local(TYPE_RELATION, on="ttg.fp4_to_fp", stepwise=True)
def unpacked(form: Form) -> Findings:
    source, result = named(form, "src result")
    if all(differ(element_of(result.type), half) for half in (F16, BF16)):
        yield must(result, "hold f16 or bf16")
    yield from is_axis_of(source, "axis")
    if (shape := shape_of(source)) is not None:
        axis = form.integer("axis")
        wanted = [size and size * (1 + (dim == axis)) for dim, size in enumerate(shape)]
        yield from has_shape(result, wanted, "twice its operand's along 'axis'")
    yield from all_or_no_layouts(source, result)


@rules.local(TRITON_WARPS, on="ttg.warp_specialize", stepwise=True)
def partition_sizes(form: Form) -> Findings:
    sizes, starts = form.integers("partitionNumWarps") or (), form.integers("warpGroupStartIds")
    if not all(map(is_power_of_two, sizes)):
        yield needs(form, f"a power of two of warps in each partition, but has {list(sizes)}")
    if starts is not None and len(starts) != len(sizes):
        yield attribute_must(form, "warpGroupStartIds", "have one entry for each partition")


@rules.contextual(REGION_ARGUMENTS, on="ttg.warp_specialize", stepwise=True)
def partitions(op: Op, ctx: Context) -> Findings:
    if ctx.nearest(op, lambda outer: outer.name == op.name):
        message = f"'{op.name}' cannot be inside another one"
        yield Finding(op.form.name_span, message, code=WRONG_PARENT)
    if op.form.reading is Reading.CUSTOM:
        for region in op.regions[1:]:
            yield from check_arguments(op, region, op.form.operand_types)


@rules.contextual(YIELD_MISMATCH, on="ttg.warp_yield ttg.warp_return", stepwise=True)
def ends(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if parent and parent.name == "ttg.warp_specialize":
        is_default = op.region is parent.regions[0]
        if op.name != (wanted := "ttg.warp_yield" if is_default else "ttg.warp_return"):
            message = f"this region of '{parent.name}' must end with '{wanted}'"
            yield Finding(op.form.name_span, message, code=WRONG_PARENT)
        if is_default:
            yield from check_yield(op, parent)
