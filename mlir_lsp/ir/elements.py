"""The elements of a `dense<...>` attribute, decoded on demand, and the way back to a literal.

An element is its bit pattern as a non-negative int. A complex one has its real part in the low
half. A splat is one element, however large its type.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from mlir_lsp.ir.attributes import DenseElementsAttr, integer_attr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import I1, ComplexType, FloatType, IndexType, IntegerType, RankedType
from mlir_lsp.numeric.literals import format_float, format_integer, parse_float, parse_integer
from mlir_lsp.text.lexical import COMMENT, STRING

MOST_ELEMENTS = 16_384
"""A constant with more elements is decoded only if it is a splat."""

INDEX_WIDTH = 64

_STRING_OR_COMMENT = re.compile(rf"{STRING}|{COMMENT}")
_SCALAR = re.compile(r"(?:-\s*)?\w[\w.+-]*")
_HEX_START = re.compile(r'\s*"0x')
_LIST_START = re.compile(r"\s*\[")


def element_width(element: Type) -> int | None:
    """The bits in an integer, index, float or complex number; None for any other type."""
    if isinstance(element, IntegerType | FloatType):
        return element.width
    if isinstance(element, ComplexType):
        part = element_width(element.element)
        return None if part is None else 2 * part
    return INDEX_WIDTH if isinstance(element, IndexType) else None


def stored_bytes(element: Type) -> int:
    """The bytes that one element takes in a hex string. One-bit integers are packed instead."""
    if isinstance(element, ComplexType):
        return 2 * stored_bytes(element.element)
    return ((element_width(element) or 0) + 7) // 8


def blank_comments(literal: str) -> str:
    """The literal with spaces in place of its comments."""
    if "/" not in literal:
        return literal
    return _STRING_OR_COMMENT.sub(lambda m: m[0] if m[0][0] == '"' else " " * len(m[0]), literal)


def parse_scalar(text: str, type_: Type) -> int:
    """The bits of one checked integer, float or boolean literal."""
    if text[0] == "-":
        text = "-" + text[1:].lstrip()
    if isinstance(type_, FloatType):
        return int(text, 16) if "x" in text else parse_float(text, type_.format)
    if text in ("true", "false"):
        return int(text == "true")
    return parse_integer(text) & (1 << (element_width(type_) or 0)) - 1


def _scalars(literal: str, element: Type) -> Iterator[int]:
    if isinstance(element, ComplexType):
        parts, width = _scalars(literal, element.element), element_width(element.element) or 0
        return (real | imaginary << width for real, imaginary in zip(parts, parts, strict=True))
    return (parse_scalar(found[0], element) for found in _SCALAR.finditer(literal))


def _from_hex(digits: str, element: Type) -> int:
    """One little-endian element."""
    if isinstance(element, ComplexType):
        part, half = element.element, len(digits) // 2
        imaginary = _from_hex(digits[half:], part) << (element_width(part) or 0)
        return _from_hex(digits[:half], part) | imaginary
    return (
        int.from_bytes(bytes.fromhex(digits), "little") & (1 << (element_width(element) or 0)) - 1
    )


def _hex_elements(literal: str, start: int, element: Type, count: int) -> Iterator[int]:
    end = literal.rindex('"')
    if element_width(element) == 1 and isinstance(element, IntegerType):
        pairs = (int(literal[at : at + 2], 16) for at in range(start, end, 2))
        if end - start == 2 * count > 2:  # As newer LLVM has it.
            return (min(byte, 1) for byte in pairs)
        return islice((byte >> bit & 1 for byte in pairs for bit in range(8)), min(count, 4 * end))
    step = 2 * stored_bytes(element)
    return (_from_hex(literal[at : at + step], element) for at in range(start, end, step))


def decode(attribute: Attribute | None) -> tuple[int, ...] | None:
    """The elements in row-major order, or just one where all are equal.

    None for anything but a readable dense attribute of numbers within `MOST_ELEMENTS`.
    """
    if not isinstance(attribute, DenseElementsAttr) or not isinstance(attribute.type, RankedType):
        return None
    element, count = attribute.type.element, attribute.type.element_count
    if count is None or not element_width(element):
        return None
    if count == 0:
        return ()
    literal = blank_comments(attribute.literal)
    try:
        if start := _HEX_START.match(literal):
            elements = _hex_elements(literal, start.end(), element, count)
        else:
            elements = _scalars(literal, element)
        first = next(elements)
        found = [first]
        for bits in islice(elements, MOST_ELEMENTS):
            if bits != first and count > MOST_ELEMENTS:
                return None
            found.append(bits)
    except (ValueError, StopIteration):
        return None
    if len(found) > MOST_ELEMENTS or (_LIST_START.match(literal) and len(found) != count):
        return None
    if found.count(first) == len(found):
        return (first,)
    return tuple(found) if len(found) == count else None


def is_splat(attribute: Attribute | None) -> bool:
    """Whether the attribute is known to be one number, repeated."""
    return len(decode(attribute) or ()) == 1


def integers(attribute: Attribute | None) -> tuple[int, ...] | None:
    """Every element of a dense integer attribute, signed as in `IntegerAttr`."""
    if not isinstance(attribute, DenseElementsAttr) or not isinstance(attribute.type, RankedType):
        return None
    element, count = attribute.type.element, attribute.type.element_count
    if not isinstance(element, IntegerType | IndexType) or count is None or count > MOST_ELEMENTS:
        return None
    found = decode(attribute)
    if found is None:
        return None
    values = tuple(integer_attr(bits, element).value for bits in found)
    return values * count if len(values) == 1 else values


def split_complex(bits: int, type_: ComplexType) -> tuple[int, int]:
    """The real and the imaginary part."""
    imaginary, real = divmod(bits, 1 << (element_width(type_.element) or 0))
    return real, imaginary


def spell_element(bits: int, element: Type) -> str:
    """The literal of one element, without its type."""
    if isinstance(element, FloatType):
        return format_float(bits, element.format)
    if isinstance(element, ComplexType):
        real, imaginary = (spell_element(p, element.element) for p in split_complex(bits, element))
        return f"({real}, {imaginary})"
    if element is I1:
        return "true" if bits else "false"
    return format_integer(integer_attr(bits, element).value)


def spell_elements(
    elements: Sequence[int],
    type_: RankedType,
    spell: Callable[[int, Type], str] = spell_element,
) -> str:
    """The text between `dense<` and `>` for what `decode` gives."""
    rows = [spell(bits, type_.element) for bits in elements]
    if len(rows) <= 1:
        return "".join(rows)
    for size in reversed(type_.shape):
        assert size
        rows = [f"[{', '.join(rows[at : at + size])}]" for at in range(0, len(rows), size)]
    return rows[0]
