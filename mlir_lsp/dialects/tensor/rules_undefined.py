"""Uses of tensors that verify, but have no defined result or cannot be lowered."""

from mlir_lsp.analysis.ranges.hooks import mixed
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.undefined_behaviour import (
    DIMENSION_PAST_RANK,
    OUTPUT_SHAPE_CONFLICT,
    SLICE_OUT_OF_BOUNDS,
    SUBSCRIPT_OUT_OF_BOUNDS,
)
from mlir_lsp.dialects.shared import bounds, buffers
from mlir_lsp.dialects.shared.buffers import mark
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.remedies import Replace
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()

_SLICES = "tensor.extract_slice tensor.insert_slice tensor.parallel_insert_slice"
_VIEWS = "cast bitcast extract_slice collapse_shape expand_shape reshape"

mark(rules, buffers.VIEW, [f"tensor.{name}" for name in _VIEWS.split()])
mark(rules, buffers.BLANK, "tensor.empty")

rules.contextual(SUBSCRIPT_OUT_OF_BOUNDS, "tensor.extract tensor.insert", llvm=EVERY_VERSION)(
    bounds.check_indices
)
rules.contextual(SLICE_OUT_OF_BOUNDS, _SLICES, bounds.has_dynamic_slice)(bounds.check_slice_bounds)
rules.contextual(DIMENSION_PAST_RANK, "tensor.dim")(bounds.check_dimension_number)


@rules.local(OUTPUT_SHAPE_CONFLICT, on="tensor.expand_shape")
def output_shape(form: Form) -> Findings:
    """`memref.expand_shape`, which the op becomes, insists on each static size of its type."""
    result = form.result_type
    if not isinstance(result, RankedType):
        return
    entries = mixed(form, "static_output_shape", "output_shape")
    for dimension, (entry, size) in enumerate(zip(entries, result.shape, strict=False)):
        if size is None or entry == size:
            continue
        is_value = not isinstance(entry, int)
        message = (
            f"'output_shape' gives dimension {dimension} {'a value' if is_value else entry}, "
            f"but in '{result}' it is {size}; the op then fails to bufferize"
        )
        notes = (Note(form.result_span(), "the result type"),)
        if isinstance(entry, int) or form.reading is Reading.GENERIC:
            yield Finding(form.attribute_span("static_output_shape"), message, notes)
        else:
            yield Finding(
                entry.span, message, notes, Replace(entry.span, str(size), f"Write {size}")
            )
        return
