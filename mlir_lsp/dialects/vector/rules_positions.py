"""Extracting and inserting elements, rows and slices of vectors."""

from collections.abc import Sequence

from mlir_lsp.catalog.versions import EVERY_VERSION, until
from mlir_lsp.codes.shaped_types import OUT_OF_BOUNDS, SLICE_MISMATCH
from mlir_lsp.codes.vector import POSITION_MISMATCH
from mlir_lsp.dialects.vector.shapes import (
    Size,
    least_position,
    operand_name,
    sizes_of,
    vector_of,
    vector_operand,
    vector_or_scalar,
)
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import VectorType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.indexing import check_index_list
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of, span_of
from mlir_lsp.verify.wording import wrong_length, wrong_type

rules = Rules()

_POSITIONED = "vector.extract vector.insert"


def _whole(form: Form) -> VectorType:
    return vector_operand(
        form, operand_name(form, 0 if form.name.startswith("vector.extract") else 1)
    )


@rules.local(POSITION_MISMATCH, on=_POSITIONED, llvm=EVERY_VERSION)
def position(form: Form) -> Findings:
    whole, depth = _whole(form), len(form.integers("static_position") or ())
    if depth > whole.rank:
        message = (
            f"the position of '{form.name}' has {depth} entries, "
            f"but '{whole}' has {counted(whole.rank, 'dimension')}"
        )
        yield Finding(form.attribute_span("static_position"), message)
        return
    wanted = vector_or_scalar(sizes_of(whole)[depth:], whole.element)
    if form.name == "vector.extract":
        found = form.result_type
        # MLIR lets a scalar and a vector of one element stand for each other here.
        single = [VectorType((1,), whole.element, frozenset(dims)) for dims in ((), (0,))]
        stands_in = whole.element in (wanted, found) and (wanted in single or found in single)
        if differ(wanted, found) and not stands_in:
            # Its custom syntax writes the result's type before the operand's.
            span = min(form.spans_of(found)) if form.reading is Reading.CUSTOM else None
            yield wrong_type(result_of(form), wanted, span=span)
            return
    else:
        value = form.operands[0]
        is_point = isinstance(value.type, VectorType) and not value.type.shape
        if is_point or len(sizes_of(value.type)) != whole.rank - depth:
            message = f"'{form.name}' needs '{wanted}' at this position, but has '{value.type}'"
            yield Finding(form.type_span(value), message)
            return
        gaps = (form.integers("static_position") or ()).count(DYNAMIC)
        if len(form.group("dynamic_position")) > gaps:
            return  # MLIR ignores the values left over, in an insertion alone.
    yield from check_index_list(form, "dynamic_position", "static_position", depth)


@rules.local(OUT_OF_BOUNDS, on=_POSITIONED, llvm=EVERY_VERSION)
def position_bounds(form: Form) -> Findings:
    whole = _whole(form)
    for dim, index in enumerate(form.integers("static_position") or ()):
        if index != DYNAMIC and not least_position(form) <= index < whole.shape[dim]:
            yield _outside(form, "static_position", f"uses index {index}", dim)
            return


@rules.local(POSITION_MISMATCH, on="vector.extractelement vector.insertelement", llvm=until(21))
def element_position(form: Form) -> Findings:
    whole = _whole(form)
    if whole.rank > 1:
        yield Finding(span_of(form, whole), f"'{form.name}' takes one dimension, not '{whole}'")
    elif len(form.group("position")) != whole.rank:
        wanted = "a" if whole.rank else "no"
        yield Finding(form.name_span, f"'{form.name}' takes {wanted} position in '{whole}'")


@rules.local(POSITION_MISMATCH, on="vector.scalable.insert", llvm=EVERY_VERSION)
def scalable_position(form: Form) -> Findings:
    part, start = vector_operand(form, operand_name(form, 0)), form.integer("pos") or 0
    if start % (1 << 64) % part.shape[0]:
        message = f"the position of '{form.name}' must be a multiple of the length of '{part}'"
        yield Finding(form.attribute_span("pos"), f"{message}, but is {start}")


def _outside(form: Form, attribute: str, deed: str, dim: int) -> Finding:
    whole = _whole(form)
    message = (
        f"'{form.name}' {deed} in dimension {dim}, "
        f"but '{whole}' has size {sizes_of(whole)[dim]} there"
    )
    notes = (Note(span_of(form, whole), "the vector's type"),)
    return Finding(form.attribute_span(attribute), message, notes, code=OUT_OF_BOUNDS)


def _check_slice(form: Form, lengths: Sequence[int], part_lengths: Sequence[int]) -> Findings:
    """Offsets and strides have `lengths` entries; the part's lengths are of the last offsets."""
    offsets, strides = form.integers("offsets") or (), form.integers("strides") or ()
    for name, entries, wanted in zip(
        ("offsets", "strides"), (offsets, strides), lengths, strict=True
    ):
        if len(entries) != wanted:
            yield wrong_length(form, name, wanted, len(entries), form.attribute_span(name))
    if set(strides) - {1}:
        message = f"the strides of '{form.name}' must all be 1, but are {list(strides)}"
        yield Finding(form.attribute_span("strides"), message)
    padded = [1] * (len(offsets) - len(part_lengths)) + [*part_lengths]
    for dim, (offset, length, size) in enumerate(
        zip(offsets, padded, sizes_of(_whole(form)), strict=False)
    ):
        if offset < 0 or offset + length > size.length:
            yield _outside(form, "offsets", f"covers {offset} to {offset + length - 1}", dim)


@rules.local(SLICE_MISMATCH, on="vector.extract_strided_slice", llvm=EVERY_VERSION)
def extracted_slice(form: Form) -> Findings:
    whole, lengths = _whole(form), form.integers("sizes") or ()
    sizes, span = sizes_of(whole), form.attribute_span("sizes")
    if len(lengths) > whole.rank or min(lengths, default=1) < 1:
        message = (
            f"'{form.name}' takes up to {counted(whole.rank, 'size')} for '{whole}', "
            f"each at least 1, but has {list(lengths)}"
        )
        yield Finding(span, message)
        return
    if fault := next(_check_slice(form, [len(lengths)] * 2, lengths), None):
        yield fault
        return
    cut = [Size(length, size.scalable) for length, size in zip(lengths, sizes, strict=False)]
    wanted = vector_of(cut + sizes[len(cut) :], whole.element)
    if any(size.scalable and size != sizes[dim] for dim, size in enumerate(cut)):
        yield Finding(span, f"'{form.name}' must keep each scalable dimension of '{whole}' whole")
    elif differ(wanted, form.result_type):
        yield wrong_type(result_of(form), wanted)


@rules.local(SLICE_MISMATCH, on="vector.insert_strided_slice", llvm=EVERY_VERSION)
def inserted_slice(form: Form) -> Findings:
    whole, part = _whole(form), vector_operand(form, operand_name(form, 0))
    pairs = zip(reversed(sizes_of(part)), reversed(sizes_of(whole)), strict=False)
    span = form.type_span(form.operands[0])
    if part.rank > whole.rank:
        yield Finding(span, f"'{form.name}' cannot put '{part}' into the lower rank of '{whole}'")
    elif fault := next(_check_slice(form, [whole.rank, part.rank], part.shape), None):
        yield fault
    elif any(new != old and (new.scalable or old.scalable) for new, old in pairs):
        message = f"'{form.name}' needs the same scalable dimensions in '{part}' and '{whole}'"
        yield Finding(span, message)
