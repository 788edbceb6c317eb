"""The checks that ops of both dialects need."""

from collections.abc import Iterator
from dataclasses import replace

from mlir_lsp.analysis.declared.op_values import OpValue, cast_to, operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.triton import TRITON_LAYOUT, TRITON_WARPS
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.dialects.shared.triton import layouts
from mlir_lsp.dialects.shared.triton.layouts import as_layout, encoding_of, is_power_of_two
from mlir_lsp.dialects.shared.triton.types import DESCRIPTOR, FROM_POINTERS, MEMDESC
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import RankedTensorType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import shape_of
from mlir_lsp.verify.wording import attribute_must, mismatch, must

_NUM_WARPS = "ttg.num-warps"
_COUNTS = (
    ("ttg.threads-per-warp", layouts.thread_count, "thread", " in a warp"),
    (_NUM_WARPS, layouts.warp_count, "warp", ""),
    ("ttg.num-ctas", layouts.cta_count, "CTA", ""),
)


def values_of(form: Form) -> list[OpValue]:
    return operands_of(form) + results_of(form)


def static_shape(value: OpValue) -> tuple[int, ...] | None:
    shape = shape_of(value)
    return None if shape is None or None in shape else tuple(size or 0 for size in shape)


def contents(value: OpValue) -> OpValue:
    """A buffer or a descriptor as the tensor that it holds, for the checks that compare those."""
    if not (type_ := as_kind(value.type, MEMDESC, DESCRIPTOR)):
        return value
    return value._replace(type=RankedTensorType(type_.get("shape"), type_.get("elementType")))


def same_layouts(first: OpValue, *others: OpValue) -> Findings:
    """A value without a layout agrees with any."""
    layout = encoding_of(first.type)
    for other in others:
        if isinstance(other.type, RankedTensorType) and differ(layout, other.type.encoding):
            remedy = cast_to(other, replace(other.type, encoding=layout))
            found = mismatch("the same layout", first, other)
            yield found._replace(remedy=remedy, code=TRITON_LAYOUT)


def all_or_no_layouts(first: OpValue, *others: OpValue) -> Findings:
    for other in others:
        if bool(encoding_of(first.type)) != bool(encoding_of(other.type)):
            found = mismatch("a layout each, or none", first, other)
            yield found._replace(code=TRITON_LAYOUT)


def follow_pointers(form: Form) -> Findings:
    """The values and the mask of a load, a store or an atomic op against its pointers."""
    pointers, *others = operands_of(form)
    for value in others:
        if derive := FROM_POINTERS.get(value.group):
            yield from has_type(value, derive(pointers.type))


def permuted(source: OpValue) -> Findings:
    """The op's `order` must name each dimension of `source` once."""
    order, shape = source.form.integers("order") or (), shape_of(source) or ()
    if len(order) != len(shape) or not layouts.is_permutation(order):
        wanted = f"name each of the {counted(len(shape), 'dimension')} of {source} once"
        yield attribute_must(source.form, "order", wanted)


def check_layouts(rules: Rules) -> None:
    """Every op's layouts against their tensors, and against the kernel around the op."""
    rules.local(TRITON_LAYOUT, "VerifyTensorLayoutsTrait", _has_layouts, stepwise=True)(
        _fit_tensors
    )
    rules.contextual(TRITON_WARPS, "VerifyTensorLayoutsTrait", _has_layouts, stepwise=True)(
        _fit_kernel
    )


def _has_layouts(form: Form) -> bool:
    return any(map(encoding_of, (*form.operand_types, *form.result_types)))


def _fit_tensors(form: Form) -> Findings:
    for value in values_of(form):
        layout, shape = as_layout(encoding_of(value.type)), shape_of(value)
        if layout is None or shape is None:
            continue
        if as_layout(layout, *layouts.SHARED):
            yield must(value, "have a layout that spreads it over threads, not a shared one")
        if (rank := layouts.rank_of(layout)) not in (None, len(shape)):
            yield must(value, f"have rank {rank}, like its layout")
        if not all(size and is_power_of_two(size) for size in shape):
            yield must(value, "have sizes that are powers of two, as it has a layout")


def _fit_kernel(op: Op, ctx: Context) -> Findings:
    counts = dict(_kernel_counts(op, ctx))
    for value in values_of(op.form):
        layout = encoding_of(value.type)
        for name, count_of, noun, where in _COUNTS if layout else ():
            found = count_of(layout)
            if found and name in counts and found != counts[name][0]:
                wanted, note = counts[name]
                message = (
                    f"the layout of {value} of '{op.name}' is for {counted(found, noun)}{where}, "
                    f"but the kernel has {wanted} here"
                )
                yield Finding(value.span, message, (note,))


def _kernel_counts(op: Op, ctx: Context) -> Iterator[tuple[str, tuple[int, Note]]]:
    """The nearest setting of each count, up to the module."""
    wanted = {name for name, *_ in _COUNTS}
    while parent := ctx.parent(op):
        form = parent.form
        if form.name == "ttg.warp_specialize" and op.region is not parent.regions[0]:
            # The generic form puts another op between, and then we do not follow the number.
            number = parent.regions.index(op.region) - 1
            sizes = form.integers("partitionNumWarps") or ()
            if _NUM_WARPS in wanted and op.name != "ttg.warp_specialize.partitions":
                note = Note(form.name_span, f"partition {number} sets it", parent)
                yield from ((_NUM_WARPS, (size, note)) for size in sizes[number : number + 1])
            wanted.discard(_NUM_WARPS)
        for name in wanted & form.attributes.keys():
            wanted.remove(name)
            if (count := form.integer(name)) is not None:
                yield name, (count, Note(form.attribute_span(name), "set here", parent))
        if form.name == "builtin.module":
            return
        op = parent
