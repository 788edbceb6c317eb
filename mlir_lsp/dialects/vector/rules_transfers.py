"""`vector.transfer_read` and `vector.transfer_write`."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.catalog.versions import EVERY_VERSION, until
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT
from mlir_lsp.codes.shaped_types import DESTINATION_MISMATCH, INDEX_COUNT
from mlir_lsp.codes.vector import VECTOR_TRANSFER
from mlir_lsp.dialects.vector.shapes import INDEX_WIDTHS, has_data_layout, row_bits
from mlir_lsp.dialects.vector.transfers import (
    base_name,
    base_of,
    mask_type,
    transfer_rank,
    transferred,
)
from mlir_lsp.ir.affine import AffineMap, Dim
from mlir_lsp.ir.attributes import FALSE, ArrayAttr
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import (
    BaseMemRefType,
    ComplexType,
    MemRefType,
    RankedTensorType,
    RankedType,
    VectorType,
    element_of,
)
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.indexing import check_destination, check_index_count
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import span_of

rules = Rules()

_TRANSFERS = "vector.transfer_read vector.transfer_write"


@rules.local(INDEX_COUNT, on=_TRANSFERS, llvm=EVERY_VERSION)
def indices(form: Form) -> Findings:
    base = base_of(form)
    if isinstance(base.type, MemRefType | RankedTensorType):
        yield from check_index_count(form, base_name(form))
    else:
        message = f"'{form.name}' needs a ranked memref or tensor, but has '{base.type}'"
        yield Finding(form.type_span(base), message, code=TYPE_CONSTRAINT)


@rules.local(VECTOR_TRANSFER, on=_TRANSFERS, llvm=EVERY_VERSION)
def permutation_map(form: Form) -> Findings:
    base, vector = base_of(form).type, transferred(form)
    found, bounds = form.attributes.get("permutation_map"), form.attributes.get("in_bounds")
    if not isinstance(found, AffineMap) or not isinstance(base, RankedType):
        return
    if transfer_rank(base, vector) < 0:
        message = f"'{vector}' has fewer dimensions than the elements of '{base}'"
        yield Finding(span_of(form, vector), message)
    elif need := _unmet_need(found, base, vector, reads=form.name == "vector.transfer_read"):
        message = f"the map of '{form.name}' must {need}, but is {found}"
        yield Finding(form.attribute_span("permutation_map"), message)
    elif isinstance(bounds, ArrayAttr) and len(bounds.items) != len(found.results):
        message = (
            f"'in_bounds' needs {counted(len(found.results), 'flag')} for '{vector}', "
            f"but has {len(bounds.items)}"
        )
        yield Finding(form.attribute_span("in_bounds"), message)
    elif "masked" in form.attributes:
        yield Finding(form.attribute_span("masked"), "'masked' has been replaced by 'in_bounds'")
    elif mask := form.optional_operand("mask"):
        if isinstance(base.element, VectorType):
            yield Finding(mask.span, f"a transfer of the vectors in '{base}' cannot be masked")
        elif differ(wanted := mask_type(vector, found), mask.type):
            message = f"the mask of '{form.name}' must be '{wanted}', but is '{mask.type}'"
            yield Finding(mask.span, message)


@rules.local(VECTOR_TRANSFER, on="vector.transfer_read", llvm=until(19))
def broadcasts_in_bounds(form: Form) -> Findings:
    found, bounds = form.attributes.get("permutation_map"), form.attributes.get("in_bounds")
    if isinstance(found, AffineMap) and isinstance(bounds, ArrayAttr):
        pairs = zip(found.results, bounds.items, strict=True)
        if any(result == 0 and flag is FALSE for result, flag in pairs):
            message = "LLVM 19 needs 'in_bounds' to be true for each dimension that is broadcast"
            yield Finding(form.attribute_span("in_bounds"), message)


def _unmet_need(found: AffineMap, base: RankedType, vector: VectorType, reads: bool) -> str | None:
    rank = transfer_rank(base, vector)
    if len(found.results) != rank:
        return f"have {counted(rank, 'result')} for '{vector}'"
    if found.symbols or found.dims != base.rank:
        return f"take the {counted(base.rank, 'dimension')} of '{base}' and no symbols"
    moving = [result for result in found.results if not (reads and result == 0)]
    if not all(isinstance(result, Dim) for result in moving):
        return (
            "have only dimensions and 0 as results" if reads else "have only dimensions as results"
        )
    return None if len(set(moving)) == len(moving) else "name no dimension twice"


def _splits_element(form: Form, index_width: int = 64) -> bool:
    element = element_of(base_of(form).type)
    row, unit = row_bits(transferred(form), index_width), row_bits(element, index_width)
    return bool(row and unit and row % unit)


def _split_element(form: Form) -> Finding:
    vector, element = transferred(form), element_of(base_of(form).type)
    message = f"a row of '{vector}' must be as wide as a whole number of '{element}'"
    return Finding(span_of(form, vector), message)


@rules.contextual(VECTOR_TRANSFER, on=_TRANSFERS, when=_splits_element, llvm=EVERY_VERSION)
def index_elements(op: Op, ctx: Context) -> Findings:
    if ctx.is_outside(op, has_data_layout):
        yield _split_element(op.form)


@rules.local(VECTOR_TRANSFER, on=_TRANSFERS, llvm=EVERY_VERSION)
def elements(form: Form) -> Findings:
    base = base_of(form).type
    element, padding = element_of(base), form.optional_operand("padding")
    if all(_splits_element(form, width) for width in INDEX_WIDTHS):
        yield _split_element(form)
    elif padding and differ(padding.type, element):
        message = f"the padding of '{form.name}' must be '{element}', but is '{padding.type}'"
        yield Finding(padding.span, message, remedy=Cast(padding, element))
    elif padding and isinstance(element, ComplexType | BaseMemRefType):
        yield Finding(span_of(form, base), f"'{form.name}' cannot read '{element}' into a vector")


@rules.local(DESTINATION_MISMATCH, on="vector.transfer_write", llvm=EVERY_VERSION)
def destination(form: Form) -> Findings:
    return check_destination(form, base_of(form).type)
