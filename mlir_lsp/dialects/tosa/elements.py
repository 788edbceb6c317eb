"""Element types and constant operands, as TOSA sees them."""

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.ir import elements
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import DialectType, IntegerType, element_of
from mlir_lsp.verify.checks import same_elements
from mlir_lsp.verify.rules import Findings


def stored(type_: Type) -> Type:
    """The element type; for a quantized one, the integer that holds it."""
    element = element_of(type_)
    if not isinstance(element, DialectType) or not (storage := element.get("storageType")):
        return element
    return IntegerType(storage.width, "" if element.get("signed") else "u")


def _compared(type_: Type) -> Type | None:
    """MLIR does not compare types that are quantized by axis or by block."""
    element = element_of(type_)
    if isinstance(element, DialectType):
        return element if element.get("scales") and element.get("layout") is None else None
    return element


def keeps_elements(first: OpValue, *others: OpValue) -> Findings:
    return same_elements(first, *others, element=_compared)


def constant(ctx: Context, value: OpValue) -> Attribute | None:
    definition = ctx.definition(ctx.value(value.operand)) if value.operand else None
    if definition is None or not definition.form.has_trait("ConstantLike"):
        return None
    attributes = definition.form.attributes
    return attributes.get("values") or attributes.get("value")


def constant_integers(ctx: Context, value: OpValue) -> tuple[int, ...] | None:
    return elements.integers(constant(ctx, value))
