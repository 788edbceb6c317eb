"""Sparse ops against the encodings of their tensors."""

from mlir_lsp.analysis.declared.op_values import operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.sparse_tensor import SPARSE_LEVEL, SPARSE_TYPE
from mlir_lsp.dialects.sparse_tensor.encoding import (
    encoding_of,
    interleaved_start,
    levels_of,
    levels_type,
    overhead_type,
)
from mlir_lsp.ir.attributes import DialectAttr, StridedLayoutAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import DialectType, MemRefType, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import (
    has_size,
    is_axis_of,
    no_more_static,
    same_elements,
    same_ranks,
    same_sizes,
)
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, shape_of, size_of
from mlir_lsp.verify.wording import attribute_must, mismatch, must

rules = Rules()

_BUFFERS = {"positions": "posWidth", "coordinates": "crdWidth", "coordinates_buffer": "crdWidth"}


def _ops(names: str) -> list[str]:
    return [f"sparse_tensor.{name}" for name in names.split()]


@rules.local(
    SPARSE_LEVEL, on=_ops("positions coordinates storage_specifier.get storage_specifier.set")
)
def level_in_range(form: Form) -> Findings:
    encoding, level = encoding_of(form.operands[0].type), form.integer("level")
    if encoding and level is not None and not 0 <= level < len(levels_of(encoding)):
        yield attribute_must(form, "level", f"be one of the {len(levels_of(encoding))} levels")


@rules.local(SPARSE_LEVEL, on=_ops("storage_specifier.get storage_specifier.set"), stepwise=True)
def specifier_field(form: Form) -> Findings:
    kind, level = form.keyword("specifierKind"), form.integer("level")
    if kind and (kind == "val_mem_sz") != (level is None):
        wanted = "needs a level" if level is None else "takes no level"
        yield Finding(form.attribute_span("specifierKind"), f"'{kind}' in '{form.name}' {wanted}")
    (specifier,) = named(form, "specifier")
    encoding = encoding_of(specifier.type)
    if encoding and kind in ("dim_offset", "dim_stride") and not encoding.get("slices"):
        yield must(specifier, f"be that of a slice to have a '{kind}'")
    if encoding and kind == "pos_mem_sz" and levels_of(encoding)[level or 0].format == "singleton":
        yield attribute_must(form, "level", "have positions, which a singleton level does not")


@rules.contextual(SPARSE_LEVEL, on="sparse_tensor.lvl", llvm=since(20))
def level_size(op: Op, ctx: Context) -> Findings:
    source, index = op.form.operands
    encoding, level = encoding_of(source.type), ctx.constant_integer(index)
    if encoding and level is not None and not 0 <= level < len(levels_of(encoding)):
        levels = counted(len(levels_of(encoding)), "level")
        yield Finding(index.span, f"'{op.name}' asks for level {level} of a tensor with {levels}")


@rules.local(SPARSE_LEVEL, on=_ops("slice.offset slice.stride"), stepwise=True)
def slice_dimension(form: Form) -> Findings:
    (tensor,) = operands_of(form)
    if (encoding := encoding_of(tensor.type)) and not encoding.get("slices"):
        yield must(tensor, "have an encoding with slices")
    yield from is_axis_of(tensor, "dim")


def _has_count(form: Form, found: int, wanted: int, what: str) -> Findings:
    if found != wanted:
        yield Finding(
            form.name_span, f"'{form.name}' needs {counted(wanted, what)}, but has {found}"
        )


@rules.local(SPARSE_LEVEL, on="sparse_tensor.compress")
def compressed_row(form: Form) -> Findings:
    if encoding := encoding_of(form.operand("tensor").type):
        found = len(form.group("lvlCoords"))
        yield from _has_count(form, found, len(levels_of(encoding)) - 1, "coordinate")


@rules.local(SPARSE_LEVEL, on="sparse_tensor.crd_translate", stepwise=True)
def translated_coordinates(form: Form) -> Findings:
    encoding, direction = form.attributes["encoder"], form.keyword("direction")
    if isinstance(encoding, DialectAttr) and direction:
        counts = [encoding.get("dimToLvl").dims, len(levels_of(encoding))]
        taken, given = counts if direction == "dim_to_lvl" else reversed(counts)
        yield from _has_count(form, len(form.operands), taken, "coordinate")
        yield from _has_count(form, len(form.result_types), given, "result")


@rules.local(SPARSE_LEVEL, on="sparse_tensor.extract_iteration_space", stepwise=True)
def iteration_space(form: Form) -> Findings:
    tensor, space = named(form, "tensor extractedSpace")
    low, high = form.integer("loLvl") or 0, form.integer("hiLvl") or 0
    parents, encoding = group(form, "parentIter"), encoding_of(tensor.type)
    if bool(parents) != bool(low):
        wanted = "needs an" if low else "takes no"
        message = f"'{form.name}' {wanted} iterator over the levels above level {low}"
        yield Finding(form.name_span, message)
    for parent in parents:
        if differ(encoding_of(parent.type), encoding):
            yield mismatch("the same encoding", tensor, parent)
        if isinstance(parent.type, DialectType) and parent.type.get("hiLvl") != low:
            yield must(parent, f"end at level {low}")
    if encoding and differ(
        levels_type("sparse_tensor.iter_space", encoding, low, high), space.type
    ):
        yield must(space, f"span levels {low} to {high} of the encoding of {tensor}")


@rules.local(SPARSE_TYPE, on="sparse_tensor.convert", stepwise=True)
def convert(form: Form) -> Findings:
    source, target = named(form, "source dest")
    yield from same_ranks(source, target)
    if (encoding := encoding_of(target.type)) and encoding.get("slices"):
        yield must(target, "not be a slice")
    yield from no_more_static(source, target)


@rules.local(SPARSE_TYPE, on=_ops("positions coordinates coordinates_buffer values"), stepwise=True)
def buffer_type(form: Form) -> Findings:
    tensor, buffer = named(form, "tensor result")
    encoding, kind = encoding_of(tensor.type), form.name.partition(".")[2]
    if encoding is None:
        return
    start = interleaved_start(encoding)
    if kind == "coordinates_buffer" and start is None:
        yield must(tensor, "have levels whose coordinates share a buffer")
    element = (
        overhead_type(encoding, _BUFFERS[kind]) if kind in _BUFFERS else element_of(tensor.type)
    )
    if differ(element, element_of(buffer.type)):
        yield must(buffer, f"hold '{element}'")
    if levels_of(encoding)[0].format != "batch":
        is_strided = (
            kind == "coordinates" and start is not None and start <= (form.integer("level") or 0)
        )
        wanted = MemRefType(
            (None,), element, StridedLayoutAttr((None,), None) if is_strided else None
        )
        if differ(wanted, buffer.type):
            yield must(buffer, f"be '{wanted}'")


@rules.local(SPARSE_TYPE, on="sparse_tensor.concatenate", stepwise=True)
def concatenate(form: Form) -> Findings:
    parts, (result,) = operands_of(form), results_of(form)
    if len(parts) < 2:
        yield Finding(
            form.name_span, f"'{form.name}' needs at least 2 tensors, but has {len(parts)}"
        )
    yield from is_axis_of(result, "dimension")
    yield from same_ranks(result, *parts)
    for part in parts:
        if None in (shape_of(part) or ()):
            yield must(part, "have a static shape")
    axis = form.integer("dimension") or 0
    for dim in range(len(shape_of(result) or ())):
        if dim != axis:
            yield from same_sizes(*((value, dim) for value in (result, *parts)))
    total = sum(size_of(part, axis) or 0 for part in parts)
    yield from has_size(result, axis, total, "the sum of its operands' sizes")


def _buffer_elements(encoding: DialectAttr) -> list[Type]:
    """The element type of each buffer of positions or coordinates, in order."""
    start, found = interleaved_start(encoding), []
    for position, level in enumerate(levels_of(encoding)):
        if level.format.endswith("compressed"):
            found.append(overhead_type(encoding, "posWidth"))
        if level.format not in ("dense", "batch") and (start is None or position <= start):
            found.append(overhead_type(encoding, "crdWidth"))
    return found


@rules.local(SPARSE_TYPE, on=_ops("assemble disassemble"), stepwise=True)
def assembled_buffers(form: Form) -> Findings:
    is_assembly = form.name == "sparse_tensor.assemble"
    tensor, values = named(form, "result values" if is_assembly else "tensor ret_values")
    buffers = group(form, "levels" if is_assembly else "ret_levels")
    if is_assembly and None in (shape_of(tensor) or ()):
        yield must(tensor, "have a static shape")
    if encoding := encoding_of(tensor.type):
        wanted = _buffer_elements(encoding)
        yield from _has_count(form, len(buffers), len(wanted), "level buffer")
        for buffer, element in zip(buffers, wanted, strict=True):
            if differ(element_of(buffer.type), element):
                yield must(buffer, f"hold '{element}'")
    yield from same_elements(tensor, values)


@rules.local(SPARSE_TYPE, on=_ops("reinterpret_map reorder_coo"), stepwise=True)
def same_storage(form: Form) -> Findings:
    (source,), (target,) = operands_of(form), results_of(form)
    yield from same_elements(source, target)
    left, right = encoding_of(source.type), encoding_of(target.type)
    if left and right:
        if any(left.get(key) != right.get(key) for key in ("posWidth", "crdWidth")):
            yield mismatch("the same widths of positions and coordinates", source, target)
        if form.name == "sparse_tensor.reinterpret_map" and levels_of(left) != levels_of(right):
            yield mismatch("the same formats of levels", source, target)
        if form.name == "sparse_tensor.reorder_coo" and differ(
            *(e.get("dimToLvl") for e in (left, right))
        ):
            yield mismatch("the same map", source, target)


@rules.local(SPARSE_TYPE, on="sparse_tensor.extract_value", stepwise=True)
def extracted_value(form: Form) -> Findings:
    tensor, iterator = named(form, "tensor iterator")
    encoding = encoding_of(tensor.type)
    if differ(encoding, encoding_of(iterator.type)):
        yield mismatch("the same encoding", tensor, iterator)
    reached = iterator.type.get("hiLvl") if isinstance(iterator.type, DialectType) else None
    if encoding and reached not in (None, len(levels_of(encoding))):
        yield must(iterator, f"reach the last level of {tensor}")


rules.partial("sparse_tensor.reinterpret_map", "the sizes of the levels")
rules.partial("sparse_tensor.reorder_coo", "that both tensors are COO")
rules.partial("sparse_tensor.disassemble", "that its results have the types of its buffers")
