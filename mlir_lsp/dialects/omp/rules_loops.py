"""OpenMP's loops, the wrappers around them, and what may stand inside what."""

from collections.abc import Iterator
from itertools import islice

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS
from mlir_lsp.codes.omp import OMP_CLAUSE, OMP_NESTING
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import check_arguments
from mlir_lsp.verify.rules import Rules

rules = Rules()

_WRAPPER = "LoopWrapperInterface"
_INNER_WRAPPERS = {
    "omp.wsloop": ("omp.simd",),
    "omp.taskloop": ("omp.simd",),
    "omp.distribute": ("omp.simd", "omp.wsloop"),
    "omp.simd": (),
    "omp.loop": (),
    "omp.workshare.loop_wrapper": (),
}
_CANCELLED = {
    "parallel": ("omp.parallel",),
    "loop": ("omp.loop_nest",),
    "sections": ("omp.section",),
    "taskgroup": ("omp.task", "omp.loop_nest"),
}


@rules.contextual(OMP_NESTING, on=list(_INNER_WRAPPERS))
def wrapped_loop(op: Op, ctx: Context) -> Iterator[Finding]:
    form, region = op.form, op.regions[0]
    inside = list(islice((each for each in region if each.form.is_op), 2))
    if not region.closed or not all(each.form.parsed for each in inside):
        return
    allowed = ("omp.loop_nest", *_INNER_WRAPPERS[op.name])
    if len(inside) != 1 or inside[0].name not in allowed:
        choices = " or ".join(f"'{name}'" for name in allowed)
        yield Finding(form.name_span, f"'{op.name}' holds exactly one op: {choices}")
    elif form.has_trait("ComposableOpInterface") and (parent := ctx.parent(op)):
        is_composite = parent.form.has_trait(_WRAPPER) or inside[0].name != "omp.loop_nest"
        if is_composite != ("omp.composite" in form.attributes):
            has = "needs" if is_composite else "is no part of a composite, so it cannot have"
            yield Finding(form.name_span, f"this '{op.name}' {has} the attribute 'omp.composite'")


@rules.local(OMP_CLAUSE, on="omp.loop_nest")
def loop_counts(form: Form) -> Iterator[Finding]:
    count = len(form.group("loop_lower_bounds"))
    has = f"'{form.name}' has {counted(count, 'loop')}"
    if not count:
        yield Finding(form.name_span, f"'{form.name}' needs at least one loop")
    elif (form.integer("collapse_num_loops") or 0) > count:
        yield Finding(form.attribute_span("collapse_num_loops"), f"{has}, too few to collapse")
    elif len(form.integers("tile_sizes") or ()) > count:
        yield Finding(form.attribute_span("tile_sizes"), f"{has}, too few for these tiles")


@rules.contextual(REGION_ARGUMENTS, on="omp.loop_nest omp.canonical_loop")
def counters(op: Op, ctx: Context) -> Iterator[Finding]:
    bounds = op.form.group("loop_lower_bounds") or op.form.group("tripCount")
    return check_arguments(op, op.regions[0], [bound.type for bound in bounds])


@rules.contextual(OMP_NESTING, on="omp.loop_nest")
def inside_wrapper(op: Op, ctx: Context) -> Iterator[Finding]:
    if (parent := ctx.parent(op)) and not parent.form.has_trait(_WRAPPER):
        message = f"'{op.name}' must stand directly in a wrapper such as 'omp.wsloop'"
        yield Finding(op.form.name_span, message)


@rules.contextual(OMP_NESTING, on="omp.sections")
def only_sections(op: Op, ctx: Context) -> Iterator[Finding]:
    for inner in op.regions[0]:
        if inner.sound and inner.name not in ("omp.section", "omp.terminator"):
            yield Finding(
                op.form.name_span, f"'{op.name}' holds only 'omp.section', not '{inner.name}'"
            )
            return


def _is_construct(op: Op) -> bool:
    return op.form.dialect == "omp"


@rules.contextual(OMP_NESTING, on="omp.cancel omp.cancellation_point")
def cancelled_construct(op: Op, ctx: Context) -> Iterator[Finding]:
    kind, outer = op.form.keyword("cancel_directive"), ctx.nearest(op, _is_construct)
    if kind and (
        outer.name not in _CANCELLED[kind] if outer else ctx.is_outside(op, _is_construct)
    ):
        message = f"this '{op.name}' must stand in '{_CANCELLED[kind][0]}'"
        yield Finding(op.form.attribute_span("cancel_directive"), message)


@rules.contextual(OMP_NESTING, on="omp.teams")
def teams_position(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name != "omp.target" and (outer := ctx.nearest(op, _is_construct)):
        message = (
            f"'{op.name}' stands directly in 'omp.target' or in no construct, not in '{outer.name}'"
        )
        yield Finding(op.form.name_span, message)
