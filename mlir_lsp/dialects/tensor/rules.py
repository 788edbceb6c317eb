"""Creating, indexing, casting and joining tensors."""

from mlir_lsp.analysis.rules import rule
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.dialects.shared.shaped import (
    Findings,
    check_dynamic_sizes,
    check_index_count,
    check_same_element,
    ranked_shapes_conflict,
    span_of,
    wrong_result,
)
from mlir_lsp.dialects.shared.strides import conflict
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import RankedTensorType, bit_width, element_of
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form


@rule("dynamic-size-count", on="tensor.empty tensor.splat tensor.generate")
def dynamic_sizes(form: Form) -> Findings:
    """An op that creates a tensor or memref lacks a size for a `?`, or has one too many.

    Wrong:
        %t = tensor.empty() : tensor<?x4xf32>
    Right:
        %n = arith.constant 8 : index
        %t = tensor.empty(%n) : tensor<?x4xf32>
    """
    generates = form.name == "tensor.generate"
    return check_dynamic_sizes(form, "dynamicExtents" if generates else "dynamicSizes")


@rule("index-count", on="tensor.extract tensor.insert")
def indices(form: Form) -> Findings:
    """An access does not have one index for each dimension.

    Wrong:
        func.func @f(%t: tensor<4x4xf32>, %i: index) {
          %x = tensor.extract %t[%i] : tensor<4x4xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<4x4xf32>, %i: index) {
          %x = tensor.extract %t[%i, %i] : tensor<4x4xf32>
          return
        }
    """
    return check_index_count(form, "tensor" if form.name == "tensor.extract" else "dest")


@rule("cast-incompatible", on="tensor.cast tensor.bitcast")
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


@rule("concat-mismatch", on="tensor.concat")
def concat(form: Form) -> Findings:
    """The tensors of a concatenation do not fit each other or the result.

    Wrong:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.concat dim(0) %t, %t : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x8xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.concat dim(1) %t, %t : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x8xf32>
          return
        }
    """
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
        if fault := next(check_same_element(form, type_, result), None):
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
        yield wrong_result(form, wanted)
