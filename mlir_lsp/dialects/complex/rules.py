"""Complex constants and bitcasts."""

from collections.abc import Iterator

from mlir_lsp.codes.constraints import CAST_INCOMPATIBLE, INVALID_CONSTANT
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import ComplexType, bit_width
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Rules

rules = Rules()


@rules.local(INVALID_CONSTANT, on="complex.constant")
def constant(form: Form) -> Iterator[Finding]:
    value, type_ = form.attributes["value"], form.result_type
    if not isinstance(value, ArrayAttr) or not isinstance(type_, ComplexType):
        return
    if len(value.items) != 2 or not all(
        part.type is type_.element
        if isinstance(part, FloatAttr | IntegerAttr)
        else not part.understood
        for part in value.items
    ):
        message = f"a constant of '{type_}' is two numbers of '{type_.element}', not '{value}'"
        yield Finding(form.attribute_span("value"), message)


def _width(type_: Type) -> int | None:
    return (
        2 * (bit_width(type_.element) or 0) if isinstance(type_, ComplexType) else bit_width(type_)
    )


@rules.local(CAST_INCOMPATIBLE, on="complex.bitcast")
def bitcast(form: Form) -> Iterator[Finding]:
    source, target = form.operands[0].type, form.result_type
    if source is target or not (source.understood and target.understood):
        return
    one_is_complex = isinstance(source, ComplexType) != isinstance(target, ComplexType)
    if not one_is_complex or _width(source) != _width(target):
        reason = "goes between a complex number and an integer or float of the same total width"
        yield incompatible(form, reason)._replace(remedy=None)
