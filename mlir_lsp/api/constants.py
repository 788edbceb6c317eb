"""Folded values, as text and as Python's numbers."""

import struct
from dataclasses import dataclass

from mlir_lsp.analysis.values import model
from mlir_lsp.analysis.values.constants import spell_literal
from mlir_lsp.ir.attributes import integer_attr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import split_complex
from mlir_lsp.ir.types import F64, I1, ComplexType, FloatType, ShapedType
from mlir_lsp.numeric import floats

Data = bool | int | float | tuple["Data", ...]


@dataclass(frozen=True, slots=True)
class Constant:
    """What a value is certain to hold."""

    text: str
    """The MLIR literal without its type, exact to the bit."""
    data: Data
    """A number, or the elements in row-major order, and just one if all are equal."""


def constant_of(known: model.Known | None) -> Constant | None:
    if isinstance(known, model.Aggregate):
        members = list(filter(None, map(constant_of, known.members)))
        if len(members) < len(known.members):
            return None
        return Constant(f"[{', '.join(m.text for m in members)}]", tuple(m.data for m in members))
    if not isinstance(known, model.Constant) or known.doubt:
        return None
    numbers = tuple(_number(bits, known.element) for bits in known.elements)
    is_shaped = isinstance(known.type, ShapedType)
    return Constant(spell_literal(known), numbers if is_shaped else numbers[0])


def _number(bits: int, type_: Type) -> Data:
    if isinstance(type_, ComplexType):
        return tuple(_number(part, type_.element) for part in split_complex(bits, type_))
    if isinstance(type_, FloatType):
        double = floats.convert(bits, type_.format, F64.format)
        return float(*struct.unpack(">d", double.to_bytes(8)))
    return bool(bits) if type_ is I1 else integer_attr(bits, type_).value
