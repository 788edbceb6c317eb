"""The ops that stand between tensors and memrefs."""

from mlir_lsp.codes.constraints import TYPE_RELATION, WRONG_COUNT
from mlir_lsp.codes.shaped_types import DESTINATION_MISMATCH, DYNAMIC_SIZE_COUNT
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import BaseMemRefType, RankedType, TensorType, VectorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import equal_shapes, ranked_shapes_conflict
from mlir_lsp.verify.indexing import check_destination, check_dynamic_sizes, check_ranked
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import extent, result_of, value_of
from mlir_lsp.verify.wording import wrong_type

rules = Rules()


@rules.local(DYNAMIC_SIZE_COUNT, on="bufferization.alloc_tensor")
def sizes_or_copy(form: Form) -> Findings:
    copy, sizes = form.optional_operand("copy"), form.group("dynamic_sizes")
    if copy is None:
        if sizes:
            yield from check_ranked(form, form.result_type)
        yield from check_dynamic_sizes(form, "dynamic_sizes")
    elif sizes:
        message = f"'{form.name}' takes its sizes from 'copy', so it cannot list any"
        yield Finding(extent(sizes, form.name_span), message)
    elif differ(copy.type, form.result_type):
        yield wrong_type(result_of(form), copy.type, ", the type of 'copy'")._replace(
            code=TYPE_RELATION
        )


@rules.local(TYPE_RELATION, on="bufferization.to_tensor bufferization.to_buffer")
def same_shape(form: Form) -> Findings:
    types = form.operands[0].type, form.result_type
    if any(isinstance(type_, RankedType) and type_.shape for type_ in types):
        yield from check_ranked(form, *types)
    yield from equal_shapes(value_of(form, form.operands[0]), result_of(form))


@rules.local(WRONG_COUNT, on="bufferization.dealloc")
def conditions(form: Form) -> Findings:
    memrefs, given = form.group("memrefs"), form.group("conditions")
    retained, results = len(form.group("retained")), len(form.result_types)
    if len(memrefs) != len(given):
        message = (
            f"'{form.name}' needs {counted(len(memrefs), 'condition')}, one for each memref, "
            f"but has {len(given)}"
        )
        yield Finding(extent(given, form.name_span), message)
    elif retained != results:
        message = (
            f"'{form.name}' needs {counted(retained, 'result')}, one for each retained memref, "
            f"but has {results}"
        )
        yield Finding(form.name_span, message)


@rules.local(DESTINATION_MISMATCH, on="bufferization.materialize_in_destination")
def destination(form: Form) -> Findings:
    source, dest = form.operand_types
    span, is_buffer = form.type_span(form.operands[1]), isinstance(dest, BaseMemRefType)
    if not is_buffer and not isinstance(dest, TensorType):
        if isinstance(dest, VectorType):
            yield Finding(span, f"'{form.name}' writes to a tensor or a memref, not '{dest}'")
        return
    flag = next((name for name in ("restrict", "writable") if name in form.attributes), None)
    if fault := next(check_destination(form, dest), None):
        yield fault
    elif flag and not is_buffer:
        message = f"'{flag}' is for a memref, but '{form.name}' writes to '{dest}'"
        yield Finding(form.attribute_span(flag), message)
    elif is_buffer and "writable" not in form.attributes:
        yield Finding(form.operands[1].span, f"'{form.name}' needs 'writable' before a memref")
    elif ranked_shapes_conflict(source, dest) or (
        isinstance(source, RankedType) != isinstance(dest, RankedType)
    ):
        yield Finding(span, f"'{form.name}' needs the same shape in '{source}' and '{dest}'")
