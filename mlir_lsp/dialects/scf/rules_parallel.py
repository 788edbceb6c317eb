"""The bounds, shared outputs and reductions of parallel loops."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.control_flow import (
    CARRIED_MISMATCH,
    LOOP_BOUNDS,
    LOOP_REDUCTION,
    PARALLEL_UPDATE,
    REGION_ARGUMENTS,
    YIELD_MISMATCH,
)
from mlir_lsp.ir.attributes import DYNAMIC, ArrayAttr
from mlir_lsp.ir.types import INDEX
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import (
    check_arguments,
    check_implied_yield,
    check_passed,
    check_terminator,
    check_yield,
)
from mlir_lsp.verify.rules import Rules

rules = Rules()


@rules.local(LOOP_BOUNDS, on="scf.parallel")
def parallel_bounds(form: Form) -> Iterator[Finding]:
    if not form.group("step"):
        yield Finding(form.name_span, "'scf.parallel' needs at least one induction variable")


@rules.contextual(LOOP_BOUNDS, on="scf.parallel")
def positive_steps(op: Op, ctx: Context) -> Iterator[Finding]:
    for use in op.form.group("step"):
        if (step := ctx.constant_integer(use)) is not None and step <= 0:
            yield Finding(
                use.span, f"a step of 'scf.parallel' must be positive, but this is {step}"
            )


@rules.local(CARRIED_MISMATCH, on="scf.parallel scf.forall")
def initial_values(form: Form) -> Iterator[Finding]:
    inits = form.group("initVals") or form.group("outputs")
    if len(inits) != len(form.result_types) or form.name == "scf.forall":
        yield from check_passed(form, inits, form.result_types, "the loop gives")


@rules.contextual(REGION_ARGUMENTS, on="scf.parallel")
def parallel_body(op: Op, ctx: Context) -> Iterator[Finding]:
    yield from check_arguments(op, op.regions[0], [INDEX] * len(op.form.group("step")))


@rules.contextual(YIELD_MISMATCH, on="scf.parallel", when=lambda form: form.result_types)
def implied_reduction(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_implied_yield(op, op.regions[0], op.form.result_types)


@rules.local(LOOP_REDUCTION, on="scf.reduce")
def reduction_count(form: Form) -> Iterator[Finding]:
    if len(form.regions) != len(form.operands):
        has = f"{counted(len(form.operands), 'value')}, but {counted(len(form.regions), 'region')}"
        yield Finding(form.name_span, f"'scf.reduce' has {has}")


@rules.contextual(YIELD_MISMATCH, on="scf.reduce")
def reduced_values(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name == "scf.parallel":
        yield from check_yield(op, parent)


@rules.contextual(REGION_ARGUMENTS, on="scf.reduce", when=lambda form: form.regions)
def reduction_regions(op: Op, ctx: Context) -> Iterator[Finding]:
    for use, region in zip(op.form.operands, op.regions, strict=True):
        yield from check_arguments(op, region, [use.type] * 2)
        yield from check_terminator(op, region, "scf.reduce.return")


@rules.contextual(YIELD_MISMATCH, on="scf.reduce.return")
def reduction_result(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name == "scf.reduce":
        reduced = parent.form.operands[parent.regions.index(op.region)]
        yield from check_passed(op.form, op.form.operands, [reduced.type], "its 'scf.reduce' takes")


@rules.local(LOOP_BOUNDS, on="scf.forall")
def forall_bounds(form: Form) -> Iterator[Finding]:
    rank = len(form.integers("staticLowerBound") or ())
    for name in ("LowerBound", "UpperBound", "Step"):
        entries, given = form.integers(f"static{name}") or (), len(form.group(f"dynamic{name}"))
        if len(entries) != rank or entries.count(DYNAMIC) != given:
            message = f"'static{name}' needs {rank} entries, {given} of them dynamic"
            yield Finding(form.attribute_span(f"static{name}"), message)
    mapping = form.attributes.get("mapping")
    if isinstance(mapping, ArrayAttr) and mapping.items:
        names = [getattr(item, "name", "") for item in mapping.items]
        mapped, masks = len(names) - names.count("gpu.mask"), names.count("gpu.mask")
        if all(name.startswith("gpu.") for name in names) and (mapped != rank or masks > 1):
            message = f"'scf.forall' has {counted(rank, 'dimension')}, but maps {mapped}"
            yield Finding(form.attribute_span("mapping"), message)


@rules.contextual(REGION_ARGUMENTS, on="scf.forall")
def forall_body(op: Op, ctx: Context) -> Iterator[Finding]:
    rank = len(op.form.integers("staticLowerBound") or ())
    return check_arguments(op, op.regions[0], [*[INDEX] * rank, *op.form.result_types])


@rules.contextual(PARALLEL_UPDATE, on="scf.forall.in_parallel")
def parallel_updates(op: Op, ctx: Context) -> Iterator[Finding]:
    for update in ctx.walk(op.regions[0]):
        form = update.form
        if update.region.owner is not op or not (form.is_op and form.parsed and form.definition):
            continue
        # Before LLVM 22 there was just the one, and this trait marked its parent.
        if not (
            form.name == "tensor.parallel_insert_slice"
            or form.has_trait("ParallelCombiningOpInterface")
        ):
            message = f"'{op.name}' holds only parallel updates, and '{form.name}' is none"
            yield Finding(form.name_span, message, op=update)
        for use in form.group("dest"):
            value = ctx.value(use, update)
            if value and (value.is_result or value.region is not op.region):
                message = f"'{form.name}' must update one of the loop's 'shared_outs'"
                yield Finding(use.span, message, op=update)
