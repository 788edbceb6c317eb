"""Slices of tensors and memrefs, given by offsets, sizes and strides."""

from collections.abc import Sequence

from mlir_lsp.dialects.shaped import (
    Findings,
    as_shape,
    check_index_list,
    check_same_element,
    span_of,
    spell_sizes,
)
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.ir.types import RankedType, Shape
from mlir_lsp.syntax.finding import Finding, Note
from mlir_lsp.syntax.form import Form

Entries = tuple[int, ...]

_LISTS = (("offsets", "static_offsets"), ("sizes", "static_sizes"), ("strides", "static_strides"))


def slice_of(form: Form) -> tuple[Entries, Entries, Entries]:
    """The offsets, sizes and strides, with `DYNAMIC` for each value."""
    read = form.integers
    return read("static_offsets") or (), read("static_sizes") or (), read("static_strides") or ()


def check_lists(form: Form, rank: int, offset_count: int) -> Findings:
    """Each list has its length, and offsets and sizes are not negative."""
    for (name, static), entries in zip(_LISTS, slice_of(form), strict=True):
        length = offset_count if name == "offsets" else rank
        if len(entries) != length or entries.count(DYNAMIC) != len(form.group(name)):
            yield from check_index_list(form, name, static, length)
            return
        for entry in entries:
            if DYNAMIC < entry < 0 and name != "strides":
                message = f"the {name} of '{form.name}' cannot be negative, but one is {entry}"
                yield Finding(form.attribute_span(static), message)
                return


def drops_only_ones(full: Shape, reduced: Sequence[int | None]) -> bool:
    """Whether `reduced` is `full` without some of its dimensions of size 1."""
    kept = 0
    for size in full:
        if kept < len(reduced) and size == reduced[kept]:
            kept += 1
        elif size != 1:
            return False
    return kept == len(reduced)


def check_slice_type(form: Form, whole: RankedType, part: RankedType) -> Findings:
    sizes = as_shape(form.integers("static_sizes") or ())
    if sizes != part.shape and not drops_only_ones(sizes, part.shape):
        message = (
            f"the slice of '{form.name}' must have the sizes {spell_sizes(sizes)}"
            f"{', of which any 1 may be left out' * (1 in sizes)}, but is '{part}'"
        )
        notes = (Note(form.attribute_span("static_sizes"), "the sizes"),)
        span = min(form.spans_of(part)) if part is form.operands[0].type else span_of(form, part)
        yield Finding(span, message, notes)
    elif whole.element is not part.element:
        yield from check_same_element(form, whole, part)


def check_bounds(form: Form, whole: RankedType) -> Findings:
    for dim, (limit, offset, size, stride) in enumerate(
        zip(whole.shape, *slice_of(form), strict=True)
    ):
        if limit is None or offset == DYNAMIC:
            continue
        last = offset if size == DYNAMIC or stride == DYNAMIC else offset + (size - 1) * stride
        if offset >= limit or last >= limit:
            verb, place = ("starts at", offset) if offset >= limit else ("reaches", last)
            message = (
                f"the slice of '{form.name}' {verb} index {place} in dimension {dim}, "
                f"but '{whole}' has size {limit} there"
            )
            culprit = "static_offsets" if offset else "static_sizes"
            notes = (Note(span_of(form, whole), "the type that is sliced"),)
            yield Finding(form.attribute_span(culprit), message, notes)
            return
