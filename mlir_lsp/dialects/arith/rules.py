"""Constants and selections."""

from collections.abc import Iterator

from mlir_lsp.codes.constraints import INVALID_CONSTANT, TYPE_RELATION
from mlir_lsp.ir import elements
from mlir_lsp.ir.attributes import DenseElementsAttr, StringAttr
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import I1, IntegerType, TensorType, VectorType, with_element
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Rules

rules = Rules()


@rules.local(INVALID_CONSTANT, on="arith.constant")
def constant(form: Form) -> Iterator[Finding]:
    type_, value = form.result_type, form.attributes["value"]
    if isinstance(type_, IntegerType) and type_.sign:
        message = f"'arith.constant' makes signless integers, not '{type_}'"
    elif isinstance(value, StringAttr):
        message = "'arith.constant' holds a number or elements, not a string"
    elif (
        isinstance(type_, VectorType)
        and type_.scalable
        and value.understood
        and (not isinstance(value, DenseElementsAttr) or len(elements.decode(value) or ()) > 1)
    ):
        message = f"a constant of the scalable '{type_}' must repeat one value"
    else:
        return
    yield Finding(form.attribute_span("value"), message)


@rules.local(TYPE_RELATION, on="arith.select")
def select(form: Form) -> Iterator[Finding]:
    condition, result = form.operands[0], form.result_type
    if condition.type is I1 or not result.understood:
        return
    wanted = with_element(result, I1) if isinstance(result, TensorType | VectorType) else I1
    if differ(condition.type, wanted):
        choices = "'i1'" if wanted is I1 else f"'i1' or '{wanted}'"
        message = (
            f"a selection of '{result}' needs a condition of {choices}, not '{condition.type}'"
        )
        yield Finding(form.type_span(condition), message)
