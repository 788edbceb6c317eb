"""Which conversions a named op makes by itself."""

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import INDEX, ComplexType, FloatType, is_signless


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
