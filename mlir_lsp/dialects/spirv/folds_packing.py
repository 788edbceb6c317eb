"""The GL ops that pack floats into an integer, unpack them, or split one into two."""

from collections.abc import Sequence
from fractions import Fraction

from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Aggregate, Constant, Known, NoValue, constant
from mlir_lsp.analysis.values.shaped_ops import listed
from mlir_lsp.ir.types import F16, F32, I32, FloatType, with_element
from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.integers import signed, wrap
from mlir_lsp.syntax.tree.form import Form

folds = Folds()

_HALF, _SINGLE = F16.format, F32.format
_LARGEST_BYTE = 127
_OPEN = "GL leaves the rounding, and what becomes of NaNs and subnormals, to the target"


def _result(form: Form, elements: Sequence[int], is_exact: bool) -> Constant:
    held = constant(form.result_type, elements).elements
    return Constant(form.result_type, held, doubt="" if is_exact else _OPEN)


def _joined(parts: Sequence[int], width: int) -> list[int]:
    return [sum(wrap(part, width) << at * width for at, part in enumerate(parts))]


def _split(packed: Known, width: int) -> list[int]:
    return [wrap(bits >> at, width) for bits in listed(packed) or () for at in range(0, 32, width)]


def _is_plain_half(bits: int) -> bool:
    return not encoding.is_nan(bits, _HALF) and not encoding.is_subnormal(bits, _HALF)


@folds.op("spirv.GL.PackHalf2x16")
def pack_halves(form: Form, operands: Sequence[Known]) -> Folded:
    lanes = listed(operands[0]) or ()
    halves = [floats.convert(bits, _SINGLE, _HALF) for bits in lanes]
    is_exact = all(
        _is_plain_half(half) and floats.same_number(bits, _SINGLE, half, _HALF)
        for bits, half in zip(lanes, halves, strict=True)
    )
    return _result(form, _joined(halves, 16), is_exact) if lanes else None


@folds.op("spirv.GL.UnpackHalf2x16")
def unpack_halves(form: Form, operands: Sequence[Known]) -> Folded:
    halves = _split(operands[0], 16)
    lanes = [floats.convert(half, _HALF, _SINGLE) for half in halves]
    return _result(form, lanes, all(map(_is_plain_half, halves))) if halves else None


@folds.op("spirv.GL.PackSnorm4x8")
def pack_bytes(form: Form, operands: Sequence[Known]) -> Folded:
    lanes = listed(operands[0]) or ()
    if not lanes or any(encoding.is_nan(bits, _SINGLE) for bits in lanes):
        return None
    low, high, largest = (floats.from_integer(n, _SINGLE) for n in (-1, 1, _LARGEST_BYTE))
    clamped = (floats.maximum(floats.minimum(bits, high, _SINGLE), low, _SINGLE) for bits in lanes)
    scaled = [floats.to_fraction(floats.multiply(c, largest, _SINGLE), _SINGLE) for c in clamped]
    has_tie = any(number.denominator == 2 for number in scaled)
    return _result(form, _joined([*map(round, scaled)], 8), not has_tie)


@folds.op("spirv.GL.UnpackSnorm4x8")
def unpack_bytes(form: Form, operands: Sequence[Known]) -> Folded:
    numbers = [max(signed(byte, 8), -_LARGEST_BYTE) for byte in _split(operands[0], 8)]
    largest = floats.from_integer(_LARGEST_BYTE, _SINGLE)
    lanes = [floats.divide(floats.from_integer(n, _SINGLE), largest, _SINGLE) for n in numbers]
    return _result(form, lanes, not any(n % _LARGEST_BYTE for n in numbers)) if numbers else None


@folds.op("spirv.GL.FrexpStruct")
def split_exponent(form: Form, operands: Sequence[Known]) -> Folded:
    """A significand of at least a half and less than one, and a power of two."""
    number = operands[0]
    if not isinstance(number, Constant) or not isinstance(number.element, FloatType):
        return None
    fmt, significands, powers = number.element.format, [], []
    if not all(encoding.is_finite(bits, fmt) for bits in number.elements):
        return NoValue("GL leaves the result for NaN and infinity undefined")
    if any(encoding.is_subnormal(bits, fmt) for bits in number.elements):
        return None
    for bits in number.elements:
        exact = floats.to_fraction(bits, fmt)
        power = exact.numerator.bit_length() - exact.denominator.bit_length() + 1 if exact else 0
        part = exact / Fraction(2) ** power
        significands.append(
            encoding.encode(part.numerator, part.denominator, fmt) if part else bits
        )
        powers.append(wrap(power, 32))
    exponents = constant(with_element(number.type, I32), powers)
    return Aggregate((constant(number.type, significands), exponents))
