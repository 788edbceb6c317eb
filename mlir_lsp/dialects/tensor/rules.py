"""Creating, indexing, casting and joining tensors."""

from mlir_lsp.codes.constraints import CAST_INCOMPATIBLE
from mlir_lsp.codes.shaped_types import CONCAT_MISMATCH, DYNAMIC_SIZE_COUNT, INDEX_COUNT
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.dialects.shared.strides import conflict
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import RankedTensorType, bit_width, element_of
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import ranked_shapes_conflict, same_elements
from mlir_lsp.verify.indexing import check_dynamic_sizes, check_index_count
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of, span_of, with_type
from mlir_lsp.verify.wording import wrong_type

rules = Rules()


@rules.local(DYNAMIC_SIZE_COUNT, on="tensor.empty tensor.splat tensor.generate")
def dynamic_sizes(form: Form) -> Findings:
    generates = form.name == "tensor.generate"
    return check_dynamic_sizes(form, "dynamicExtents" if generates else "dynamicSizes")


@rules.local(INDEX_COUNT, on="tensor.extract tensor.insert")
def indices(form: Form) -> Findings:
    return check_index_count(form, "tensor" if form.name == "tensor.extract" else "dest")


@rules.local(CAST_INCOMPATIBLE, on="tensor.cast tensor.bitcast")
def cast(form: Form) -> Findings:
    source, target = form.operands[0].type, form.result_type
    elements = element_of(source), element_of(target)
    if ranked_shapes_conflict(source, target):
        yield incompatible(form, "cannot change the rank or a static size")
    elif form.name == "tensor.bitcast":
        if conflict(*map(bit_width, elements)):
            yield incompatible(form, "cannot change the width of the elements")
    elif differ(*elements):
        yield incompatible(form, "cannot change the element type")


@rules.local(CONCAT_MISMATCH, on="tensor.concat")
def concat(form: Form) -> Findings:
    result, axis = form.result_type, form.integer("dim")
    inputs = [type_ for type_ in form.operand_types if isinstance(type_, RankedTensorType)]
    if not form.operands:
        yield Finding(form.name_span, "'tensor.concat' needs at least one tensor")
    if not inputs or not isinstance(result, RankedTensorType) or axis is None:
        return
    for type_ in inputs:
        if type_.rank != result.rank:
            message = f"'tensor.concat' needs the same rank in '{type_}' and its result '{result}'"
            yield Finding(span_of(form, type_), message)
            return
        if fault := next(same_elements(with_type(form, type_), with_type(form, result)), None):
            yield fault
            return
    if not 0 <= axis < result.rank:
        message = f"'tensor.concat' joins along dimension {axis}, which '{result}' does not have"
        yield Finding(form.attribute_span("dim"), message)
        return
    shape: list[int | None] = []
    for dim in range(result.rank):
        static = [(size, each) for each in inputs if (size := each.shape[dim]) is not None]
        if dim == axis:
            shape.append(sum(size for size, _ in static) if len(static) == len(inputs) else None)
        elif odd := next((each for size, each in static if size != static[0][0]), None):
            first = static[0][1]
            message = (
                f"'tensor.concat' joins along dimension {axis}, so '{first}' and '{odd}' "
                f"must agree in dimension {dim}"
            )
            yield Finding(span_of(form, odd), message, (Note(span_of(form, first), "the other"),))
            return
        else:
            shape.append(static[0][0] if static else None)
    wanted = RankedTensorType(tuple(shape), result.element, result.encoding)
    if ranked_shapes_conflict(wanted, result):
        yield wrong_type(result_of(form), wanted)
