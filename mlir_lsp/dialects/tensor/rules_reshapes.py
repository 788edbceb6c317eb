"""Giving a tensor another shape."""

from mlir_lsp.codes.shaped_types import INVALID_REASSOCIATION, RESHAPE_MISMATCH
from mlir_lsp.dialects.shared.reshapes import (
    check_group_sizes,
    check_groups,
    check_output_shape,
    check_shape_operand,
    reassociation,
)
from mlir_lsp.dialects.shared.strides import conflict
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import same_elements
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import with_type

rules = Rules()

_REGROUPINGS = "tensor.expand_shape tensor.collapse_shape"


@rules.local(INVALID_REASSOCIATION, on=_REGROUPINGS)
def groups(form: Form) -> Findings:
    if form.name == "tensor.collapse_shape" and [] in (reassociation(form) or ()):
        yield Finding(form.attribute_span("reassociation"), f"'{form.name}' has an empty group")
    else:
        yield from check_groups(form)


@rules.local(RESHAPE_MISMATCH, on=_REGROUPINGS)
def group_sizes(form: Form) -> Findings:
    return check_group_sizes(form)


rules.local(RESHAPE_MISMATCH, on="tensor.expand_shape")(check_output_shape)


@rules.local(RESHAPE_MISMATCH, on="tensor.reshape")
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
        yield from same_elements(with_type(form, source), with_type(form, result))


rules.local(RESHAPE_MISMATCH, on="tensor.reshape")(check_shape_operand)
