"""Loads and stores of vectors: plain, masked, compressed and scattered."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.shaped_types import INDEX_COUNT, LAYOUT_MISMATCH, VIEW_MISMATCH
from mlir_lsp.codes.vector import VECTOR_ACCESS
from mlir_lsp.dialects.shared.strides import (
    check_unit_stride,
    has_identity_layout,
    is_never_strided,
    row_major,
    strides_of,
)
from mlir_lsp.dialects.vector.shapes import operand_name, vector_operand, vector_result
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import MemRefType, Shape, VectorType, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import equal_shapes, same_elements
from mlir_lsp.verify.indexing import check_index_count, check_ranked
from mlir_lsp.verify.memory_spaces import same_spaces
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of, span_of, value_of, with_type
from mlir_lsp.verify.wording import wrong_type

rules = Rules()

_PLAIN = ("vector.load", "vector.store")
_MASKED = ("vector.maskedload", "vector.maskedstore")
_PACKED = ("vector.expandload", "vector.compressstore")
_SCATTERED = ("vector.gather", "vector.scatter")


def _moved(form: Form) -> VectorType:
    stores = form.group("valueToStore")
    return vector_operand(form, "valueToStore") if stores else vector_result(form)


@rules.local(INDEX_COUNT, on=_PLAIN + _MASKED + _PACKED + _SCATTERED, llvm=EVERY_VERSION)
def indices(form: Form) -> Findings:
    yield from check_ranked(form, form.operand("base").type)
    follows_base = 1 + (operand_name(form, 0) != "base")
    yield from check_index_count(form, "base", operand_name(form, follows_base))


@rules.local(VECTOR_ACCESS, on=_PLAIN)
def plain_access(form: Form) -> Findings:
    base, vector = form.operand("base").type, _moved(form)
    if not isinstance(base, MemRefType):
        return
    if base.rank < vector.rank and form.catalog.version > 20:
        message = f"'{form.name}' cannot move '{vector}', which has a higher rank than '{base}'"
        yield Finding(span_of(form, vector), message)
    elif not isinstance(base.element, VectorType):
        yield from same_elements(with_type(form, base), with_type(form, vector))
    elif differ(base.element, vector):
        message = f"'{form.name}' must move the element of '{base}', but moves '{vector}'"
        yield Finding(span_of(form, vector), message)


@rules.local(LAYOUT_MISMATCH, on=_PLAIN)
def contiguous_rows(form: Form) -> Findings:
    base, vector = form.operand("base").type, _moved(form)
    if vector.element_count != 1 or vector.scalable:
        yield from check_unit_stride(form, base)


@rules.local(VECTOR_ACCESS, on=_MASKED + _PACKED + _SCATTERED, llvm=EVERY_VERSION)
def masked_access(form: Form) -> Findings:
    vector, mask = _moved(form), vector_operand(form, "mask")
    faults = [*same_elements(value_of(form, form.operand("base")), with_type(form, vector))]
    if form.name in _SCATTERED:
        faults += equal_shapes(
            value_of(form, form.operand(operand_name(form, 2))), with_type(form, vector)
        )
    if form.name not in _PACKED or mask.shape[0] != vector.shape[0]:
        faults += equal_shapes(with_type(form, mask), with_type(form, vector))
    passed = form.optional_operand("pass_thru")
    if passed and differ(passed.type, vector):
        faults.append(
            wrong_type(result_of(form), passed.type, ", the type of its pass-through value")
        )
    yield from faults[:1]


def _flattened(type_: MemRefType) -> Shape:
    return type_.shape + (type_.element.shape if isinstance(type_.element, VectorType) else ())


@rules.local(VIEW_MISMATCH, on="vector.type_cast")
def type_cast(form: Form) -> Findings:
    source, result = form.operands[0].type, form.result_type
    if not isinstance(source, MemRefType) or not isinstance(result, MemRefType):
        return
    layout = strides_of(source)
    is_dense = not layout or (layout.offset == 0 and layout.strides == row_major(source.shape))
    if not is_dense or is_never_strided(source) or has_identity_layout(result) is False:
        message = f"'{form.name}' needs the default layout in both '{source}' and '{result}'"
        yield Finding(form.result_span(), message, code=LAYOUT_MISMATCH)
    elif _flattened(source) != _flattened(result) or differ(
        element_of(source.element), element_of(result.element)
    ):
        message = (
            f"'{form.name}' only moves dimensions between a memref and its vectors, "
            f"so '{source}' cannot become '{result}'"
        )
        yield Finding(form.result_span(), message)
    else:
        yield from same_spaces(with_type(form, source), with_type(form, result))
