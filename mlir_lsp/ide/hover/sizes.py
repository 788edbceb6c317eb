"""How many elements and bytes a shaped type holds."""

from math import prod

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    INDEX,
    ComplexType,
    RankedType,
    ShapedType,
    VectorType,
    bit_width,
    element_of,
)

_UNITS = ("KiB", "MiB", "GiB", "TiB", "PiB", "EiB")
_LARGEST = 1 << 128


def describe_size(type_: ShapedType) -> str:
    if not isinstance(type_, RankedType):
        return "Unranked: the number of elements is known only at run time."
    count = prod(size for size in type_.shape if size is not None)
    if count > _LARGEST:
        return "More than 2^128 elements."
    text = f"{count:,} element{'s' * (count != 1)}"
    if bits := _bits(type_.element):
        # Narrow elements take a byte each in memory, unless a target packs them.
        text += f", {_bytes(count * -(-bits // 8))}"
        if bits % 8:
            text += f", or {_bytes(-(-count * bits // 8))} packed"
    if element_of(type_.element) is INDEX:
        text += " with a 64-bit `index`"
    if count and None in type_.shape:
        return f"{text}, times each dynamic size."
    if isinstance(type_, VectorType) and type_.scalable:
        return f"{text}, times `vscale` for each scalable size."
    return f"{text}."


def _bits(element: Type) -> int | None:
    if isinstance(element, ComplexType):
        return 2 * (_bits(element.element) or 0)
    if isinstance(element, VectorType) and not element.scalable:
        return min(prod(element.shape), _LARGEST) * (_bits(element.element) or 0)
    return 64 if element is INDEX else bit_width(element)


def _bytes(count: int) -> str:
    text = f"{count:,} byte{'s' * (count != 1)}"
    power = (count.bit_length() - 1) // 10
    if 0 < power <= len(_UNITS):
        text += f" ({count / 1024**power:.4g} {_UNITS[power - 1]})"
    return text
