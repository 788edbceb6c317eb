"""Kernels, their launches, and the regions that run on a device."""

from collections.abc import Iterator, Sequence
from math import prod

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import Block, blocks
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.blocks import MISSING_TERMINATOR
from mlir_lsp.codes.control_flow import (
    CALL_MISMATCH,
    REGION_ARGUMENTS,
    RETURN_MISMATCH,
    YIELD_MISMATCH,
)
from mlir_lsp.codes.gpu import GPU_KERNEL, WARP_DISTRIBUTION
from mlir_lsp.codes.symbols import SYMBOL_KIND
from mlir_lsp.dialects.shared.function_bodies import check_function_bodies
from mlir_lsp.ir.attributes import DialectAttr, SymbolRefAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import MemRefType, VectorType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import (
    certain_entry,
    check_argument_count,
    check_implied_yield,
    check_passed,
)
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import check_call, check_return, signature_of

rules = Rules()


check_function_bodies(rules, "gpu.func", may_declare_public=True)


@rules.local(GPU_KERNEL, on="gpu.func")
def kernel_results(form: Form) -> Iterator[Finding]:
    signature = signature_of(form)
    if signature and signature.results and "gpu.kernel" in form.attributes:
        yield Finding(form.attribute_span("sym_name"), "a kernel cannot return values")


@rules.contextual(RETURN_MISMATCH, on="gpu.return")
def returned_values(op: Op, ctx: Context) -> Iterator[Finding]:
    function = ctx.parent(op)
    if function and function.name == "gpu.func":
        yield from check_return(op, function)


def _check_attributions(op: Op, block: Block, first: int) -> Iterator[Finding]:
    shared = op.form.integer("workgroup_attributions") or 0
    if len(block.arguments) < first + shared:
        message = f"the body of '{op.name}' needs at least {counted(first + shared, 'argument')}"
        yield Finding(op.form.name_span, message, code=REGION_ARGUMENTS)
    for n, buffer in enumerate(block.arguments[first:]):
        wanted = "workgroup" if n < shared else "private"
        if isinstance(buffer.type, MemRefType):
            space = buffer.type.memory_space
            named = isinstance(space, DialectAttr) and space.name == "gpu.address_space"
            fits = not named or (isinstance(space, DialectAttr) and space.get("value") == wanted)
        else:
            fits = not buffer.type.understood
        if not fits:
            message = (
                f"a {wanted} buffer must be a memref in that address space, not '{buffer.type}'"
            )
            notes = (Note(buffer.span, "declared here", block.head),)
            yield Finding(op.form.name_span, message, notes)


@rules.contextual(GPU_KERNEL, on="gpu.func")
def function_attributions(op: Op, ctx: Context) -> Iterator[Finding]:
    signature, block = signature_of(op.form), certain_entry(op.regions[0])
    if signature and block and len(block.arguments) >= len(signature.inputs):
        yield from _check_attributions(op, block, len(signature.inputs))


@rules.contextual(GPU_KERNEL, on="gpu.launch", llvm=EVERY_VERSION)
def launch_body(op: Op, ctx: Context) -> Iterator[Finding]:
    if entry := certain_entry(op.regions[0]):
        yield from _check_attributions(op, entry, 18 if op.form.group("clusterSizeX") else 12)
    for block in blocks(op.regions[0]):
        last = block.terminator
        definition = last.form.definition if last else None
        if last and definition and not definition.parents and not last.form.successors:
            message = f"the body of 'gpu.launch' ends with 'gpu.terminator', not '{last.name}'"
            yield Finding(last.form.name_span, message, code=MISSING_TERMINATOR, op=last)


def _is_module(op: Op) -> bool:
    return op.name == "builtin.module"


@rules.contextual(GPU_KERNEL, on="gpu.launch_func")
def launched_kernel(op: Op, ctx: Context) -> Iterator[Finding]:
    form, module = op.form, ctx.nearest(op, _is_module)
    if "gpu.container_module" not in (module.form.attributes if module else ()):
        if module or ctx.is_outside(op, _is_module):
            message = "the module around a launch needs the attribute 'gpu.container_module'"
            yield Finding(form.name_span, message)
        return
    # MLIR looks the kernel up only for launches that stand directly in a function.
    parent, reference = ctx.parent(op), form.attributes["kernel"]
    if not parent or parent.parent is not module or not isinstance(reference, SymbolRefAttr):
        return
    span = form.attribute_span("kernel")
    container, findings = ctx.resolve(SymbolRefAttr(reference.path[:1]), "kernel")
    yield from findings
    if container is None or container.name == "gpu.binary":
        return
    if container.name != "gpu.module":
        message = f"a kernel lives in a 'gpu.module', but '{reference}' names a '{container.name}'"
        yield Finding(span, message, code=SYMBOL_KIND)
        return
    kernel, findings = ctx.symbol("kernel")
    yield from findings
    if kernel and not (
        kernel.form.has_trait("FunctionOpInterface") and "gpu.kernel" in kernel.form.attributes
    ):
        notes = (Note(kernel.form.attribute_span("sym_name"), "defined here", kernel),)
        yield Finding(span, f"'{reference}' is not a function that is marked as a kernel", notes)
    elif kernel and kernel.name == "gpu.func":
        for finding in check_call(op, kernel, form.group("kernelOperands"), ()):
            yield finding._replace(code=CALL_MISMATCH)


def _distributes(whole: Type, part: Type, lanes: int) -> bool:
    if not differ(whole, part):
        return True
    if not isinstance(whole, VectorType) or not isinstance(part, VectorType):
        return False
    if whole.rank != part.rank or differ(whole.element, part.element):
        return False
    pairs = list(zip(whole.shape, part.shape, strict=True))
    return not any(a % b for a, b in pairs) and prod(a // b for a, b in pairs) == lanes


def _check_distribution(
    op: Op, warp: Form, wholes: Sequence[Type], parts: Sequence[Type]
) -> Iterator[Finding]:
    lanes = warp.integer("warp_size") or 0
    for whole, part in zip(wholes, parts, strict=False):
        if not _distributes(whole, part, lanes):
            message = f"'{whole}' does not spread over {counted(lanes, 'lane')} as '{part}'"
            yield Finding(op.form.name_span, message, code=WARP_DISTRIBUTION)


@rules.contextual(WARP_DISTRIBUTION, on="gpu.warp_execute_on_lane_0")
def warp_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    if block := certain_entry(op.regions[0]):
        parts = [use.type for use in op.form.group("args")]
        yield from _check_distribution(op, op.form, block.argument_types, parts)


@rules.contextual(REGION_ARGUMENTS, on="gpu.warp_execute_on_lane_0")
def warp_argument_count(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_argument_count(op, op.regions[0], len(op.form.group("args")))


@rules.contextual(YIELD_MISMATCH, on="gpu.warp_execute_on_lane_0")
def warp_implied_yield(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_implied_yield(op, op.regions[0], op.form.result_types)


@rules.contextual(YIELD_MISMATCH, on="gpu.yield")
def yielded_values(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent is None or parent.name not in ("gpu.warp_execute_on_lane_0", "gpu.all_reduce"):
        return
    form, results = op.form, parent.form.result_types
    if parent.name == "gpu.all_reduce" or len(form.operands) != len(results):
        yield from check_passed(form, form.operands, results, f"its '{parent.name}' gives")
    else:
        yield from _check_distribution(op, parent.form, form.operand_types, results)
