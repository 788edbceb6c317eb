"""TOSA ops that move, pick or reduce elements."""

from math import prod

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import EVERY_VERSION, since, until
from mlir_lsp.codes.tosa import TOSA_ATTRIBUTE, TOSA_ELEMENT_TYPE, TOSA_SHAPE
from mlir_lsp.dialects.tosa.elements import constant_integers, keeps_elements
from mlir_lsp.ir.types import DialectType, IntegerType, RankedType, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import (
    has_shape,
    has_size,
    is_axis_of,
    same_elements,
    same_ranks,
    same_sizes,
)
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, shape_of, size_of
from mlir_lsp.verify.wording import attribute_must, mismatch, must

rules = Rules()

_REDUCTIONS = [
    f"tosa.reduce_{kind}" for kind in ("all", "any", "max", "min", "prod", "product", "sum")
]


@rules.local(
    TOSA_ELEMENT_TYPE,
    on="tosa.concat tosa.pad tosa.reshape tosa.reverse tosa.slice tosa.tile",
    stepwise=True,
    llvm=since(21),
)
@rules.local(TOSA_ELEMENT_TYPE, on="tosa.concat tosa.reshape", stepwise=True, llvm=until(20))
def moved_elements(form: Form) -> Findings:
    (output,) = results_of(form)
    for operand in group(form, "input1") + group(form, "pad_const"):
        yield from keeps_elements(operand, output)


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.gather tosa.scatter", stepwise=True)
def picked_elements(form: Form) -> Findings:
    values = [value for value in operands_of(form) if value.group != "indices"]
    yield from keeps_elements(*results_of(form), *values)


@rules.local(TOSA_ELEMENT_TYPE, on=_REDUCTIONS, stepwise=True, llvm=EVERY_VERSION)
def reduced_elements(form: Form) -> Findings:
    yield from same_elements(*named(form, "input output"))


@rules.local(
    TOSA_ATTRIBUTE,
    on="tosa.argmax tosa.reverse tosa.dim",
    stepwise=True,
    llvm=since(21),
)
@rules.local(TOSA_ATTRIBUTE, on=[*_REDUCTIONS, "tosa.concat"], stepwise=True, llvm=EVERY_VERSION)
def axis_in_range(form: Form) -> Findings:
    for operand in operands_of(form):
        yield from is_axis_of(operand, "axis")
    if form.name in _REDUCTIONS or form.name == "tosa.reverse":
        if (form.integer("axis") or 0) < 0:
            yield attribute_must(form, "axis", "not be negative")
        if shape_of(operands_of(form)[0]) is None:
            yield from is_axis_of(results_of(form)[0], "axis")


@rules.local(
    TOSA_SHAPE, on="tosa.pad tosa.reverse tosa.slice tosa.tile tosa.transpose", stepwise=True
)
def kept_rank(form: Form) -> Findings:
    yield from same_ranks(*named(form, "input1 output"))


@rules.local(TOSA_SHAPE, on=_REDUCTIONS, stepwise=True, llvm=EVERY_VERSION)
def reduced_shape(form: Form) -> Findings:
    operand, output = named(form, "input output")
    axis, reason = form.integer("axis") or 0, "which it reduces"
    yield from same_ranks(operand, output)
    yield from has_size(output, axis, 1, reason)
    for dim in range(len(shape_of(operand) or ())):
        if dim != axis:
            yield from same_sizes((operand, dim), (output, dim))


@rules.local(TOSA_SHAPE, on="tosa.argmax", stepwise=True, llvm=since(21))
def argmax(form: Form) -> Findings:
    operand, output = named(form, "input output")
    if not isinstance(element_of(output.type), IntegerType):
        yield must(output, "hold integers")._replace(code=TOSA_ELEMENT_TYPE)
    if shape := shape_of(operand):
        axis = form.integer("axis") or 0
        reason = f"that of {operand} without dimension {axis}"
        yield from has_shape(output, shape[:axis] + shape[axis + 1 :], reason)


@rules.local(TOSA_SHAPE, on="tosa.concat", stepwise=True, llvm=EVERY_VERSION)
def concat(form: Form) -> Findings:
    parts, (output,) = operands_of(form), results_of(form)
    if not parts:
        yield Finding(form.name_span, "'tosa.concat' needs at least one operand")
    yield from same_ranks(*parts, output)
    axis = form.integer("axis") or 0
    for dim in range(max(len(shape_of(part) or ()) for part in parts)):
        if dim != axis:
            yield from same_sizes(*((value, dim) for value in (*parts, output)))
    sizes = [size for part in parts if (size := size_of(part, axis)) is not None]
    if len(sizes) == len(parts):
        yield from has_size(output, axis, sum(sizes), "the sum of its operands' sizes")


@rules.local(TOSA_SHAPE, on="tosa.transpose", stepwise=True)
def transpose(form: Form) -> Findings:
    operand, output = named(form, "input1 output")
    order, shape = form.integers("perms") or (), shape_of(operand)
    rank = len(shape or shape_of(output) or order)
    if sorted(order) != list(range(rank)):
        wanted = f"be a permutation of the {counted(rank, 'dimension')}"
        yield attribute_must(form, "perms", wanted)._replace(code=TOSA_ATTRIBUTE)
    if shape is not None:
        yield from has_shape(output, [shape[dim] for dim in order], f"that of {operand} permuted")


@rules.local(TOSA_SHAPE, on="tosa.gather", stepwise=True)
def gather(form: Form) -> Findings:
    values, indices, output = named(form, "values indices output")
    yield from same_sizes((values, 0), (indices, 0), (output, 0))
    yield from same_sizes((indices, 1), (output, 1))
    yield from same_sizes((values, 2), (output, 2))


@rules.local(TOSA_SHAPE, on="tosa.scatter", stepwise=True)
def scatter(form: Form) -> Findings:
    values, indices, updates, output = named(form, "values_in indices input values_out")
    yield from same_sizes((values, 0), (indices, 0), (updates, 0), (output, 0))
    yield from same_sizes((indices, 1), (updates, 1))
    yield from same_sizes((values, 1), (output, 1))
    yield from same_sizes((values, 2), (updates, 2), (output, 2))
    places = size_of(values, 1) or size_of(output, 1)
    if places and (size_of(indices, 1) or size_of(updates, 1) or 0) > places:
        yield must(indices, f"have at most {places} indices in a batch, one for each place")


@rules.local(TOSA_SHAPE, on="tosa.pad tosa.slice tosa.tile", stepwise=True)
def entries_per_dimension(form: Form) -> Findings:
    data, *others = operands_of(form)
    shapes = [shape_of(data), shape_of(results_of(form)[0])]
    if shapes[0] is None or (form.name == "tosa.pad" and shapes[1] is None):
        return
    wanted = len(shapes[0]) * (2 if form.name == "tosa.pad" else 1)
    for value in others:
        if isinstance(value.type, DialectType) and value.type.get("rank") != wanted:
            yield must(value, f"be '!tosa.shape<{wanted}>', as {data} has rank {len(shapes[0])}")


def _entries_fault(value: OpValue, wanted: str, entries: tuple[int, ...]) -> Finding:
    message = f"{value} of '{value.form.name}' must {wanted}, but is {list(entries)}"
    return Finding(value.operand.span if value.operand else value.span, message)


@rules.contextual(TOSA_SHAPE, on="tosa.pad", stepwise=True)
def padded_shape(op: Op, ctx: Context) -> Findings:
    operand, padding, output = named(op.form, "input1 padding output")
    shape, pads = shape_of(operand), constant_integers(ctx, padding)
    if shape is None or shape_of(output) is None or pads is None or len(pads) != 2 * len(shape):
        return
    if min(pads, default=0) < -1:
        yield _entries_fault(padding, "hold sizes, or -1 for a dynamic one", pads)
    for dim, size in enumerate(shape):
        low, high = pads[2 * dim : 2 * dim + 2]
        if size is not None:
            yield from has_size(output, dim, low + size + high, f"from {low} + {size} + {high}")


@rules.contextual(TOSA_SHAPE, on="tosa.tile", stepwise=True)
def tile_counts(op: Op, ctx: Context) -> Findings:
    (multiples,) = named(op.form, "multiples")
    counts = constant_integers(ctx, multiples) or ()
    if any(count < 1 and count != -1 for count in counts):
        yield _entries_fault(multiples, "hold positive counts, or -1 for a dynamic one", counts)


@rules.local(TOSA_SHAPE, on="tosa.reshape", stepwise=True, llvm=until(20))
def reshape_by_attribute(form: Form) -> Findings:
    operand, output = named(form, "input1 output")
    sizes = form.integers("new_shape") or ()
    if sizes.count(-1) > 1:
        yield attribute_must(form, "new_shape", "hold -1 at most once")
    wanted = [None if size < 0 else size for size in sizes]
    yield from has_shape(output, wanted, "which 'new_shape' gives")
    counts = {
        each.type.element_count for each in (operand, output) if isinstance(each.type, RankedType)
    }
    if len(counts - {None}) > 1:
        yield mismatch("the same number of elements", operand, output)


@rules.contextual(TOSA_SHAPE, on="tosa.reshape", stepwise=True)
def reshape(op: Op, ctx: Context) -> Findings:
    operand, target, output = named(op.form, "input1 shape output")
    sizes, shape = constant_integers(ctx, target), shape_of(output)
    if sizes is None:
        return
    if sizes.count(-1) > 1:
        yield _entries_fault(target, "hold -1 at most once", sizes)
    if shape is None:
        return
    if min(sizes, default=0) < -1:
        yield _entries_fault(target, "hold sizes, or -1 for one to be worked out", sizes)
    wanted = [None if size == -1 else size for size in sizes]
    yield from has_shape(output, wanted, f"which {target} gives")
    count = operand.type.element_count if isinstance(operand.type, RankedType) else None
    if count is None:
        return
    if isinstance(output.type, RankedType) and output.type.element_count not in (None, count):
        yield mismatch("the same number of elements", operand, output)
    fixed = prod(size for size in sizes if size > 0)
    if fixed > count or (fixed < count and min(sizes, default=1) > 0):
        yield _entries_fault(target, f"hold the {count} elements of {operand}", sizes)


@rules.contextual(TOSA_SHAPE, on="tosa.resize", stepwise=True, llvm=since(21))
def resize(op: Op, ctx: Context) -> Findings:
    operand, scale, output = named(op.form, "input scale output")
    scales, offsets, borders = (
        constant_integers(ctx, value) for value in named(op.form, "scale offset border")
    )
    if (
        not scales
        or not offsets
        or not borders
        or (len(scales), len(offsets), len(borders)) != (4, 2, 2)
    ):
        return
    if min(scales) < 1:
        yield _entries_fault(scale, "hold positive numbers", scales)
    for axis in (0, 1) if shape_of(output) else ():
        size = size_of(operand, axis + 1)
        # A size of 1 may be broadcast to any.
        if size is not None and size != 1:
            reach = (size - 1) * scales[2 * axis] - offsets[axis] + borders[axis]
            step = scales[2 * axis + 1]
            if reach % step:
                yield _entries_fault(scale, f"have a denominator that divides {reach}", scales)
            reason = "from the scale, the offset and the border"
            yield from has_size(output, axis + 1, reach // step + 1, reason)
