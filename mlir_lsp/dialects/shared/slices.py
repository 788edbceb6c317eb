"""Slices of tensors and memrefs, given by offsets, sizes and strides."""

from collections.abc import Sequence
from typing import Any

from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.ir.types import RankedType, Shape, spell_shape
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import same_elements
from mlir_lsp.verify.indexing import as_shape, check_index_list
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.values import span_of, with_type

Entries = tuple[int, ...]

_EXTRACTING = ("extract_slice", "subview")
_LISTS = (("offsets", "static_offsets"), ("sizes", "static_sizes"), ("strides", "static_strides"))


def slice_of(form: Form) -> tuple[Entries, Entries, Entries]:
    """The offsets, sizes and strides, with `DYNAMIC` for each value."""
    found: Any = form.attributes
    return (
        found["static_offsets"].values,
        found["static_sizes"].values,
        found["static_strides"].values,
    )


def list_fault(form: Form, rank: int, offset_count: int) -> Finding | None:
    """Each list has its length, and offsets and sizes are not negative."""
    attributes: Any = form.attributes
    groups = form.groups or {}
    for name, static in _LISTS:
        entries = attributes[static].values
        length = offset_count if name == "offsets" else rank
        if len(entries) != length or entries.count(DYNAMIC) != len(groups[name]):
            return next(check_index_list(form, name, static, length))
        for entry in entries:
            if DYNAMIC < entry < 0 and name != "strides":
                message = f"the {name} of '{form.name}' cannot be negative, but one is {entry}"
                return Finding(form.attribute_span(static), message)
    return None


def drops_only_ones(full: Shape, reduced: Sequence[int | None]) -> bool:
    """Whether `reduced` is `full` without some of its dimensions of size 1."""
    kept = 0
    for size in full:
        if kept < len(reduced) and size == reduced[kept]:
            kept += 1
        elif size != 1:
            return False
    return kept == len(reduced)


def check_slice(form: Form, whole: RankedType, part: RankedType) -> Findings:
    rank = len(whole.shape)
    sizes: Shape = slice_of(form)[1]
    if DYNAMIC in sizes:
        sizes = as_shape(slice_of(form)[1])
    if fault := list_fault(form, rank, rank):
        yield fault
    elif sizes != part.shape and not drops_only_ones(sizes, part.shape):
        message = (
            f"the slice of '{form.name}' must have the sizes {spell_shape(sizes)}"
            f"{', of which any 1 may be left out' * (1 in sizes)}, but is '{part}'"
        )
        notes = (Note(form.attribute_span("static_sizes"), "the sizes"),)
        source = form.operands[0]
        span = form.result_span() if form.name.endswith(_EXTRACTING) else form.type_span(source)
        yield Finding(span, message, notes)
    elif whole.element is not part.element:
        yield from same_elements(with_type(form, whole), with_type(form, part))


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
