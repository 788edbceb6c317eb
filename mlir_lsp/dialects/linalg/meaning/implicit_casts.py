"""Which conversions a named op makes by itself."""

from mlir_lsp.dialects.linalg.named import FIXED_TYPES, Body
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import INDEX, ComplexType, FloatType, OpaqueType, is_signless


def converts(source: Type, target: Type) -> bool:
    """Whether linalg turns a scalar of one type into the other."""
    if source is target:
        return True
    if isinstance(target, ComplexType):
        part = source.element if isinstance(source, ComplexType) else source
        if isinstance(source, ComplexType) and not isinstance(part, FloatType):
            return False
        return isinstance(target.element, FloatType) and converts(part, target.element)
    if isinstance(target, FloatType):
        return (
            source.width != target.width if isinstance(source, FloatType) else is_signless(source)
        )
    return is_signless(target) and (
        source is INDEX or isinstance(source, FloatType) or is_signless(source)
    )


def input_fault(body: Body, number: int, found: Type, element: Type) -> str | None:
    """Why a body cannot take an input's elements; it follows the op's name in a message."""
    wanted = body.inputs[number]
    if isinstance(found, OpaqueType):
        return None
    if wanted == "any":
        if converts(found, element) or number not in body.converted_inputs():
            return None
        return f"has no conversion from '{found}' to its output's '{element}'"
    type_ = FIXED_TYPES.get(wanted, element)
    if differ(found, type_):
        return f"needs '{type_}' in this input and does not convert '{found}'"
    return None
