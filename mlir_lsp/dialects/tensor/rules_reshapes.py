"""Giving a tensor another shape."""

from mlir_lsp.analysis.rules import rule
from mlir_lsp.dialects.shared.reshapes import (
    check_group_sizes,
    check_groups,
    check_output_shape,
    check_shape_operand,
    reassociation,
)
from mlir_lsp.dialects.shared.shaped import Findings, check_same_element
from mlir_lsp.dialects.shared.strides import conflict
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form

_REGROUPINGS = "tensor.expand_shape tensor.collapse_shape"


@rule("invalid-reassociation", on=_REGROUPINGS)
def groups(form: Form) -> Findings:
    """The groups of an `expand_shape` or `collapse_shape` do not fit the ranks.

    There is one group for each collapsed dimension. Together they list each expanded dimension
    once, in order.

    Wrong:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.collapse_shape %t [[1, 0]] : tensor<2x4xf32> into tensor<8xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
          return
        }
    """
    if form.name == "tensor.collapse_shape" and [] in (reassociation(form) or ()):
        yield Finding(form.attribute_span("reassociation"), f"'{form.name}' has an empty group")
    else:
        yield from check_groups(form)


@rule("reshape-mismatch", on=_REGROUPINGS)
def group_sizes(form: Form) -> Findings:
    """The result of a reshape does not hold the same elements as its source.

    Wrong:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x4xf32> into tensor<6xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
          return
        }
    """
    return check_group_sizes(form)


rule("reshape-mismatch", on="tensor.expand_shape")(check_output_shape)


@rule("reshape-mismatch", on="tensor.reshape")
def kept_elements(form: Form) -> Findings:
    source, result = form.operands[0].type, form.result_type
    if (
        isinstance(source, RankedType)
        and isinstance(result, RankedType)
        and conflict(source.element_count, result.element_count)
    ):
        message = (
            f"'tensor.reshape' keeps the number of elements, but '{source}' has "
            f"{source.element_count} and '{result}' has {result.element_count}"
        )
        yield Finding(form.result_span(), message)
    else:
        yield from check_same_element(form, source, result)


rule("reshape-mismatch", on="tensor.reshape")(check_shape_operand)
