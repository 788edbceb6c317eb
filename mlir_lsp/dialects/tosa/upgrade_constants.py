"""The constants that took the place of attributes in TOSA 1.0."""

from collections.abc import Sequence

from mlir_lsp.dialects.tosa.elements import stored
from mlir_lsp.ir import elements
from mlir_lsp.ir.attributes import DenseArrayAttr, TypeAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I64, FloatType, IntegerType, RankedTensorType, Shape, element_of
from mlir_lsp.numeric.integers import fits, wrap
from mlir_lsp.rewrite.upgrading.older import target_of
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, Use, needed


def _key(up: Upgrade) -> str:
    return "values" if target_of(up.document) > 20 else "value"


def shape(up: Upgrade, role: str, sizes: Sequence[int]) -> Use:
    type_ = needed(up.read(f"!tosa.shape<{len(sizes)}>"), TypeAttr).value
    literal = f"dense<{list(sizes) or ''}> : tensor<{len(sizes)}xindex>"
    text = f"tosa.const_shape {{{_key(up)} = {literal}}} : () -> {type_.exact_text}"
    return up.define(role, text, type_)


def constant(up: Upgrade, role: str, numbers: Sequence[int], element: Type) -> Use:
    """`numbers` are integers, or the bits of floats."""
    type_ = RankedTensorType((len(numbers),), element)
    held = RankedTensorType(type_.shape, stored(element))
    if isinstance(integer := held.element, IntegerType):
        if not all(fits(n, integer.width, n < 0) for n in numbers):
            raise NoUpgrade
        numbers = [wrap(n, integer.width) for n in numbers]
    elif not isinstance(held.element, FloatType):
        raise NoUpgrade
    literal = f"dense<{elements.spell_elements(numbers, held)}> : {held.exact_text}"
    text = f'"tosa.const"() <{{{_key(up)} = {literal}}}> : () -> {type_.exact_text}'
    return up.define(role, text, type_)


def reshaped(up: Upgrade, role: str, use: Use, sizes: Shape) -> Use:
    type_ = RankedTensorType(sizes, element_of(use.type))
    signature, result = up.spell(use.type), type_.exact_text
    if target_of(up.document) > 20:
        new = shape(up, f"{role}_shape", inferable(sizes))
        text = f"{use.text}, {new.text} : ({signature}, {new.type.exact_text})"
    else:
        listed = DenseArrayAttr(I64, inferable(sizes)).exact_text
        text = f"{use.text} {{new_shape = {listed}}} : ({signature})"
    return up.define(role, f"tosa.reshape {text} -> {result}", type_)


def inferable(sizes: Shape) -> tuple[int, ...]:
    """A reshape works out one size at most."""
    if sizes.count(None) > 1:
        raise NoUpgrade
    return tuple(-1 if size is None else size for size in sizes)


def take_integers(up: Upgrade, group: str) -> tuple[int, ...]:
    """Those of a constant operand, whose op goes too if nothing else uses it."""
    (use,) = up.operands.pop(group)
    if not use.value or use.value.op.name not in ("tosa.const", "arith.constant"):
        raise NoUpgrade
    attributes = use.value.op.form.attributes
    if len(use.value.users) == 1:
        up.rewrite.remove(use.value.op)
    return needed(elements.integers(attributes.get("values") or attributes.get("value")), tuple)
