"""Views of a memref with other sizes, strides or an offset."""

from collections import Counter
from functools import reduce
from typing import Any

from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.shaped_types import (
    DYNAMIC_SIZE_COUNT,
    LAYOUT_MISMATCH,
    OUT_OF_BOUNDS,
    SLICE_MISMATCH,
    VIEW_MISMATCH,
)
from mlir_lsp.dialects.shared.slices import check_bounds, check_slice, list_fault, slice_of
from mlir_lsp.dialects.shared.strides import (
    Number,
    check_identity_layouts,
    check_strided_layouts,
    plus,
    strides_of,
    times,
)
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import StridedLayoutAttr
from mlir_lsp.ir.types import INDEX, MemRefType, Shape
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import same_elements
from mlir_lsp.verify.flow import lists_differ, spell_types
from mlir_lsp.verify.indexing import as_shape, check_dynamic_sizes
from mlir_lsp.verify.memory_spaces import may_hide_layout, same_spaces
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of, value_of, with_type
from mlir_lsp.verify.wording import spell_size, wrong_type

rules = Rules()


def _source_and_result(form: Form) -> tuple[MemRefType, MemRefType]:
    types: Any = form.operands[0].type, form.result_type
    return types[0], types[1]


@rules.local(
    VIEW_MISMATCH, on="memref.subview memref.reinterpret_cast memref.view memref.transpose"
)
def same_space(form: Form) -> Findings:
    return same_spaces(value_of(form, form.operands[0]), result_of(form))


_STRIDED = "memref.subview memref.transpose memref.reinterpret_cast memref.extract_strided_metadata"
rules.local(LAYOUT_MISMATCH, on=_STRIDED)(check_strided_layouts)


@rules.local(SLICE_MISMATCH, on="memref.subview")
def subview_type(form: Form) -> Findings:
    return check_slice(form, *_source_and_result(form))


@rules.local(LAYOUT_MISMATCH, on="memref.subview")
def subview_layout(form: Form) -> Findings:
    source, result = _source_and_result(form)
    whole, found = strides_of(source, [result]), strides_of(result, [source])
    if whole is None or found is None:
        return
    offsets, sizes, steps = map(as_shape, slice_of(form))
    offset = reduce(plus, map(times, offsets, whole.strides), whole.offset)
    strides = tuple(map(times, steps, whole.strides))
    if offset != found.offset or _without_surplus(sizes, strides, found.strides) != found.strides:
        layout = StridedLayoutAttr(_kept_strides(sizes, strides, result.shape), offset)
        wanted = MemRefType(result.shape, result.element, layout, result.memory_space)
        yield wrong_type(result_of(form), wanted)


def _without_surplus(sizes: Shape, strides: Shape, found: Shape) -> Shape:
    """MLIR tells which dimensions of size 1 were dropped by the strides that the result lacks."""
    if len(strides) == len(found):
        return strides
    surplus = Counter(strides) - Counter(found)
    kept = []
    for size, stride in zip(sizes, strides, strict=True):
        if size == 1 and surplus[stride]:
            surplus[stride] -= 1
        else:
            kept.append(stride)
    return tuple(kept)


def _kept_strides(sizes: Shape, strides: Shape, reduced: Shape) -> Shape:
    """Where there is a choice of dimensions to drop, the outer ones go."""
    kept: list[Number] = []
    for size, stride in zip(reversed(sizes), reversed(strides), strict=True):
        if len(kept) < len(reduced) and size == reduced[-1 - len(kept)]:
            kept.append(stride)
    return tuple(reversed(kept))


@rules.local(OUT_OF_BOUNDS, on="memref.subview", llvm=since(21))
def subview_bounds(form: Form) -> Findings:
    return check_bounds(form, _source_and_result(form)[0])


@rules.local(VIEW_MISMATCH, on="memref.reinterpret_cast")
def reinterpreted_type(form: Form) -> Findings:
    source, result = _source_and_result(form)
    if fault := list_fault(form, result.rank, 1) or next(
        same_elements(with_type(form, source), with_type(form, result)), None
    ):
        yield fault
        return
    offsets, sizes, strides = map(as_shape, slice_of(form))
    lists = [("size", sizes, result.shape)]
    if layout := strides_of(result, [source]):
        lists += [("offset", offsets, (layout.offset,)), ("stride", strides, layout.strides)]
    for noun, given, declared in lists:
        for dim, (entry, found) in enumerate(zip(given, declared, strict=True)):
            if found not in (None, entry) and (entry is not None or form.catalog.version > 19):
                place = "" if noun == "offset" else f" of dimension {dim}"
                message = (
                    f"'{form.name}' sets the {noun}{place} to {spell_size(entry)}, "
                    f"but in '{result}' it is {found}"
                )
                notes = (Note(form.attribute_span(f"static_{noun}s"), "set here"),)
                yield Finding(form.result_span(), message, notes)
                return


@rules.local(VIEW_MISMATCH, on="memref.transpose")
def transposed_type(form: Form) -> Findings:
    source, result = _source_and_result(form)
    permutation = form.attributes.get("permutation")
    if not isinstance(permutation, AffineMap):
        return
    order = permutation.dim_positions
    if order is None or not permutation.is_permutation or permutation.dims != source.rank:
        message = (
            f"the map of '{form.name}' must list each dimension of '{source}' once, "
            f"but is {permutation}"
        )
        yield Finding(form.attribute_span("permutation"), message)
        return
    old, found = strides_of(source, [result]), strides_of(result, [source])
    layout = old and StridedLayoutAttr(tuple(old.strides[dim] for dim in order), old.offset)
    shape = tuple(source.shape[dim] for dim in order)
    if shape != result.shape or (layout and found and layout is not found):
        wanted = MemRefType(shape, source.element, layout or result.layout, source.memory_space)
        yield wrong_type(result_of(form), wanted)
    else:
        yield from same_elements(with_type(form, source), with_type(form, result))


rules.local(LAYOUT_MISMATCH, on="memref.view")(check_identity_layouts)


@rules.local(DYNAMIC_SIZE_COUNT, on="memref.view")
def view_sizes(form: Form) -> Findings:
    return check_dynamic_sizes(form, "sizes")


@rules.local(VIEW_MISMATCH, on="memref.extract_strided_metadata")
def metadata_types(form: Form) -> Findings:
    source, base = _source_and_result(form)
    space = base.memory_space if may_hide_layout(source) else source.memory_space
    wanted = [MemRefType((), source.element, None, space), *[INDEX] * (1 + 2 * source.rank)]
    if lists_differ(wanted, form.result_types):
        message = (
            f"for '{source}', '{form.name}' gives the buffer, offset, sizes and strides as "
            f"{spell_types(wanted)}, not {spell_types(form.result_types)}"
        )
        yield Finding(form.result_span(), message)
