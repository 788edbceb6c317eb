"""Values as plain text, for people to read."""

from collections.abc import Callable

from mlir_lsp.analysis.values.model import Aggregate, Constant
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import element_width, spell_element, spell_elements, split_complex
from mlir_lsp.ir.interning import ELLIPSIS
from mlir_lsp.ir.types import ComplexType, FloatType, IntegerType, RankedType, ShapedType
from mlir_lsp.numeric.decimals import short_decimal
from mlir_lsp.numeric.integers import signed
from mlir_lsp.numeric.literals import format_bits, format_integer

Spell = Callable[[int, Type], str]

MOST_SHOWN = 128
"""Of a larger constant, only the first elements are shown."""
_LONGEST = 8_000


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + ELLIPSIS


def cast_name(op_name: str) -> str:
    return op_name.partition(".")[2].lower()


def _listing(value: Constant, spell: Spell) -> str:
    def part_by_part(bits: int, type_: Type) -> str:
        if isinstance(type_, ComplexType):
            return f"({', '.join(spell(p, type_.element) for p in split_complex(bits, type_))})"
        return spell(bits, type_)

    if len(value.elements) <= MOST_SHOWN and isinstance(value.type, RankedType):
        return shorten(spell_elements(value.elements, value.type, part_by_part), _LONGEST)
    text = ", ".join(part_by_part(bits, value.element) for bits in value.elements[:MOST_SHOWN])
    return shorten(text if len(value.elements) == 1 else f"[{text}, {ELLIPSIS}]", _LONGEST)


def _decimal(bits: int, type_: Type) -> str:
    if isinstance(type_, FloatType):
        return short_decimal(bits, type_.format)
    return spell_element(bits, type_)


def literal(value: Constant | Aggregate, spell: Spell = spell_element) -> str:
    """As a fold would write it, without the type."""
    if isinstance(value, Aggregate):
        members = [literal(member, spell) for member in value.members[:MOST_SHOWN]]
        members += [ELLIPSIS] * (len(value.members) > MOST_SHOWN)
        return shorten(f"[{', '.join(members)}]", _LONGEST)
    text = _listing(value, spell)
    return f"dense<{text}>" if isinstance(value.type, ShapedType) else text


def summary(value: Constant | Aggregate, length: int = 40) -> str:
    """For a title or a hint: in decimal, and short."""
    return shorten(literal(value, _decimal), length)


def readings(value: Constant) -> list[tuple[str, str]]:
    """The constant in decimal, signed and unsigned where they differ, and its bits, by label."""
    if not value.elements:
        return []
    scalar = value.element.element if isinstance(value.element, ComplexType) else value.element
    width = element_width(scalar) or 0
    bits = ("bits", _listing(value, lambda bits, _: format_bits(bits, width)))
    if isinstance(scalar, FloatType):
        return [("decimal", _listing(value, _decimal)), bits]
    as_signed = _listing(value, lambda bits, _: format_integer(signed(bits, width)))
    as_unsigned = _listing(value, lambda bits, _: format_integer(bits))
    if as_signed == as_unsigned:
        return [("decimal", as_signed), bits]
    both = [("signed", as_signed), ("unsigned", as_unsigned)]
    is_unsigned = isinstance(scalar, IntegerType) and scalar.sign == "u"
    return [*(both[::-1] if is_unsigned else both), bits]
