"""The regions of the declarations that OpenMP's clauses refer to."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS, YIELD_MISMATCH
from mlir_lsp.codes.omp import OMP_NESTING
from mlir_lsp.ir.attributes import (
    TypeAttr,
)
from mlir_lsp.ir.base import Type
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.verify.flow import (
    certain_entry,
    check_argument_count,
    check_arguments,
    check_passed,
    check_terminator,
)
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.wording import needs

rules = Rules()


def _takes(op: Op, region: Region, count: int, first: Type | None = None) -> Findings:
    """`count` arguments of one type, which is `first` if that is given."""
    if block := certain_entry(region):
        yield from check_argument_count(op, region, count)
        yield from check_arguments(op, region, [first or block.argument_types[0]] * count)


@rules.contextual(REGION_ARGUMENTS, on="omp.declare_reduction", stepwise=True)
def reduction_regions(op: Op, ctx: Context) -> Findings:
    allocation, initializer, combiner, atomic, cleanup = op.regions[:5]
    declared = op.form.attributes["type"]
    if not isinstance(declared, TypeAttr) or not all(region.closed for region in op.regions):
        return
    if not initializer.first or not combiner.first:
        yield needs(op.form, "an 'init' and a 'combiner' region that are not empty")
    yield from _takes(op, initializer, 2 if allocation.first else 1, declared.value)
    yield from _takes(op, atomic, 2)
    yield from _takes(op, cleanup, 1, declared.value)


@rules.contextual(REGION_ARGUMENTS, on="omp.private", stepwise=True, llvm=since(21))
def privatizer_regions(op: Op, ctx: Context) -> Findings:
    entries = (certain_entry(region) for region in op.regions)
    first = next((entry.argument_types[0] for entry in entries if entry and entry.arguments), None)
    for region, count in zip(op.regions, (2, 2, 1), strict=True):
        yield from _takes(op, region, count, first)


@rules.contextual(YIELD_MISMATCH, on="omp.yield omp.terminator", llvm=since(21))
def private_value(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if not parent or parent.name != "omp.private":
        return
    ctx.watch(op.region)
    if op.name != "omp.yield":
        yield Finding(op.form.name_span, f"a region of '{parent.name}' ends with 'omp.yield'")
    elif (entry := certain_entry(op.region)) and entry.arguments:
        wanted = [] if op.region is parent.regions[2] else entry.argument_types[:1]
        yield from check_passed(op.form, op.form.operands, wanted, "this region gives")


@rules.contextual(OMP_NESTING, on="omp.declare_mapper")
def mapper_body(op: Op, ctx: Context) -> Findings:
    return check_terminator(op, op.regions[0], "omp.declare_mapper.info")
