"""The values that affine loops and conditionals carry into and out of their regions."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.control_flow import (
    CARRIED_MISMATCH,
    LOOP_BOUNDS,
    LOOP_REDUCTION,
    REGION_ARGUMENTS,
    YIELD_MISMATCH,
)
from mlir_lsp.ir import elements
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import INDEX, FloatType, IntegerType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import (
    check_argument_count,
    check_arguments,
    check_implied_yield,
    check_passed,
    check_yield,
)
from mlir_lsp.verify.rules import Rules

rules = Rules()

_PARENTS = ("affine.for", "affine.if", "affine.parallel")


@rules.contextual(YIELD_MISMATCH, on="affine.yield")
def yielded_values(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name in _PARENTS:
        yield from check_yield(op, parent)
    elif parent or ctx.is_outside(op, bool):
        message = "'affine.yield' must stand directly in an affine loop or 'affine.if'"
        yield Finding(op.form.name_span, message, code=WRONG_PARENT)


@rules.contextual(
    YIELD_MISMATCH, on=_PARENTS, when=lambda form: form.result_types, llvm=EVERY_VERSION
)
def implied_yields(op: Op, ctx: Context) -> Iterator[Finding]:
    for region in op.regions:
        if region.closed and op.name == "affine.if" and not entry_block(region):
            yield Finding(op.form.name_span, "an 'affine.if' with results needs an 'else' region")
        yield from check_implied_yield(op, region, op.form.result_types)


@rules.local(CARRIED_MISMATCH, on="affine.for")
def initial_values(form: Form) -> Iterator[Finding]:
    return check_passed(form, form.group("inits"), form.result_types, "the loop gives")


@rules.contextual(REGION_ARGUMENTS, on="affine.for")
def loop_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_arguments(op, op.regions[0], [INDEX, *op.form.result_types])


@rules.local(LOOP_BOUNDS, on="affine.parallel")
def parallel_bounds(form: Form) -> Iterator[Finding]:
    steps = form.integers("steps") or ()
    for side in ("lower", "upper"):
        groups = elements.integers(form.attributes[f"{side}BoundsGroups"])
        bounds, span = form.attributes[f"{side}BoundsMap"], form.attribute_span(f"{side}BoundsMap")
        if groups is None or not isinstance(bounds, AffineMap):
            continue
        if len(groups) != len(steps):
            found = counted(len(groups), f"{side} bound")
            yield Finding(span, f"'{form.name}' has {found}, but {counted(len(steps), 'step')}")
        elif 0 in groups or sum(groups) != len(bounds.results):
            yield Finding(
                span, f"the groups of {side} bounds must share out the results of their map"
            )


@rules.contextual(REGION_ARGUMENTS, on="affine.parallel")
def parallel_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_argument_count(op, op.regions[0], len(op.form.integers("steps") or ()))


def _reduces(kind: str, type_: Type) -> bool:
    if kind == "assign" or not type_.understood:
        return True
    if kind in ("maxnumf", "minnumf", "xori"):
        return False
    if kind.endswith("f"):
        return isinstance(type_, FloatType)
    return isinstance(type_, IntegerType) and (kind[-1] == "i" or type_.sign == kind[-1])


@rules.local(LOOP_REDUCTION, on="affine.parallel")
def parallel_reductions(form: Form) -> Iterator[Finding]:
    reductions, results = form.integers("reductions"), form.result_types
    atomic = form.catalog.op("memref.atomic_rmw")
    kinds = atomic and atomic.native and atomic.attributes["kind"].enum
    if reductions is None or not kinds:
        return
    if len(reductions) != len(results):
        has = f"{counted(len(results), 'result')}, but {counted(len(reductions), 'reduction')}"
        yield Finding(form.name_span, f"'{form.name}' has {has}")
        return
    for index, (number, type_) in enumerate(zip(reductions, results, strict=True)):
        if (kind := kinds.keyword(number)) and not _reduces(kind, type_):
            yield Finding(form.result_span(index), f"'{kind}' cannot reduce values of '{type_}'")
