"""Constants from attributes, and back to the text of a constant op."""

from mlir_lsp.analysis.values.model import MOST_BITS, Constant
from mlir_lsp.ir.attributes import DenseElementsAttr, FloatAttr, IntegerAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.elements import decode, element_width, spell_element, spell_elements, split_complex
from mlir_lsp.ir.types import (
    I1,
    INDEX,
    ComplexType,
    FloatType,
    IntegerType,
    RankedTensorType,
    RankedType,
    VectorType,
    element_of,
)
from mlir_lsp.numeric import encoding
from mlir_lsp.numeric.integers import wrap


def read_constant(attribute: Attribute | None) -> Constant | None:
    """None for an attribute that holds no numbers, or too many."""
    if isinstance(attribute, FloatAttr):
        return Constant(attribute.type, (attribute.bits,))
    if not isinstance(attribute, IntegerAttr | DenseElementsAttr):
        return None
    width = element_width(element_of(attribute.type))
    if not width or width > MOST_BITS:
        return None
    if isinstance(attribute, IntegerAttr):
        return Constant(attribute.type, (wrap(attribute.value, width),))
    elements = decode(attribute)
    return None if elements is None else Constant(attribute.type, elements)


def read_value(attribute: Attribute | None, type_: Type) -> Constant | None:
    """As `read_constant`, for an attribute that must be of this type."""
    found = read_constant(attribute)
    return found if found and found.type is type_ else None


def spell_literal(value: Constant) -> str:
    """The attribute without its type."""
    if isinstance(value.type, RankedType):
        return f"dense<{spell_elements(value.elements, value.type)}>"
    text = spell_element(value.elements[0], value.element)
    return text if value.type is value.element else f"dense<{text}>"


def constant_op(value: Constant, dialect: str) -> str | None:
    """The name of the op that can hold `value`, from `dialect` if that has constants."""
    type_, element = value.type, value.element
    if value.doubt or not _has_literal(value):
        return None
    if dialect == "spirv":
        return "spirv.Constant"
    if dialect == "index" and type_ in (INDEX, I1):
        return "index.bool.constant" if type_ is I1 else "index.constant"
    if isinstance(type_, ComplexType):
        return "complex.constant" if isinstance(type_.element, FloatType) else None
    return None if isinstance(element, IntegerType) and element.sign else "arith.constant"


def spell_constant(value: Constant, op_name: str, type_text: str) -> str:
    """What follows the name of the op that `constant_op` chose."""
    type_ = value.type
    if type_ is I1 or op_name == "index.constant":
        return spell_literal(value)
    if isinstance(type_, ComplexType):
        parts = split_complex(value.elements[0], type_)
        typed = (f"{spell_element(bits, type_.element)} : {type_.element}" for bits in parts)
        return f"[{', '.join(typed)}] : {type_text}"
    return f"{spell_literal(value)} : {type_text}"


def _has_literal(value: Constant) -> bool:
    type_, element = value.type, value.element
    # MLIR reads these patterns as other ones.
    if isinstance(element, FloatType) and not all(
        encoding.is_canonical(bits, element.format) for bits in value.elements
    ):
        return False
    if isinstance(type_, VectorType):
        return not type_.scalable or value.uniform is not None
    if isinstance(type_, RankedTensorType):
        return type_.element_count is not None and type_.encoding is None
    return type_ is element
