"""Between a float's bit pattern and the exact number that it stands for."""

from enum import Enum

from mlir_lsp.numeric.formats import FloatFormat, Specials


class Rounding(Enum):
    """The values are the keywords of `arith.truncf`."""

    NEAREST_EVEN = "to_nearest_even"
    NEAREST_AWAY = "to_nearest_away"
    DOWNWARD = "downward"
    UPWARD = "upward"
    TOWARD_ZERO = "toward_zero"


def _all_ones(fmt: FloatFormat) -> int:
    return (1 << fmt.width - fmt.signed) - 1


def _exponent_field(bits: int, fmt: FloatFormat) -> int:
    return (bits & ~fmt.sign_bit) >> fmt.fraction_bits + fmt.stores_leading_bit


def _pack(field: int, fraction: int, fmt: FloatFormat) -> int:
    if fmt.stores_leading_bit:
        field = field << 1 | (field != 0)
    return field << fmt.fraction_bits | fraction


def is_canonical(bits: int, fmt: FloatFormat) -> bool:
    """False for the f80 patterns whose leading bit contradicts their exponent."""
    if not fmt.stores_leading_bit:
        return True
    return bits >> fmt.fraction_bits & 1 == (_exponent_field(bits, fmt) != 0)


def is_nan(bits: int, fmt: FloatFormat) -> bool:
    if fmt.specials is Specials.IEEE:
        if bits & ~fmt.sign_bit > infinity(False, fmt):
            return True
        return not is_canonical(bits, fmt) and _exponent_field(bits, fmt) != 0
    if fmt.specials is Specials.NAN_IS_ALL_ONES:
        return bits & ~fmt.sign_bit == _all_ones(fmt)
    return fmt.has_nan and bits == fmt.sign_bit


def is_infinite(bits: int, fmt: FloatFormat) -> bool:
    return fmt.has_infinity and bits & ~fmt.sign_bit == infinity(False, fmt)


def is_finite(bits: int, fmt: FloatFormat) -> bool:
    return not is_nan(bits, fmt) and not is_infinite(bits, fmt)


def is_negative(bits: int, fmt: FloatFormat) -> bool:
    """Whether the sign bit is set."""
    return bits & fmt.sign_bit != 0


def is_zero(bits: int, fmt: FloatFormat) -> bool:
    return fmt.has_zero and (bits == 0 or (bits == fmt.sign_bit and fmt.has_negative_zero))


def is_subnormal(bits: int, fmt: FloatFormat) -> bool:
    return fmt.has_zero and _exponent_field(bits, fmt) == 0 and bits & ~fmt.sign_bit != 0


def quiet_bit(fmt: FloatFormat) -> int:
    """The bit that makes a NaN quiet; 0 in formats with no signalling NaNs."""
    return 1 << fmt.fraction_bits - 1 if fmt.specials is Specials.IEEE else 0


def zero(negative: bool, fmt: FloatFormat) -> int:
    return fmt.sign_bit if negative and fmt.has_negative_zero else 0


def infinity(negative: bool, fmt: FloatFormat) -> int:
    """For formats that have it."""
    return _pack((1 << fmt.exponent_bits) - 1, 0, fmt) | fmt.sign_bit * negative


def nan(negative: bool, fmt: FloatFormat) -> int:
    """The quiet NaN with no payload, for formats that have one."""
    if fmt.specials is Specials.IEEE:
        return infinity(negative, fmt) | quiet_bit(fmt)
    if fmt.specials is Specials.NAN_IS_ALL_ONES:
        return _all_ones(fmt) | fmt.sign_bit * negative
    return fmt.sign_bit


def largest(negative: bool, fmt: FloatFormat) -> int:
    """The finite value that is furthest from zero."""
    if fmt.specials is Specials.IEEE:
        magnitude = _pack((1 << fmt.exponent_bits) - 2, (1 << fmt.fraction_bits) - 1, fmt)
    else:
        magnitude = _all_ones(fmt) - (fmt.specials is Specials.NAN_IS_ALL_ONES)
    return magnitude | fmt.sign_bit * negative


def beyond_largest(negative: bool, fmt: FloatFormat) -> int:
    """What an overflow gives: infinity, else NaN, else the largest value."""
    if fmt.has_infinity:
        return infinity(negative, fmt)
    return nan(negative, fmt) if fmt.has_nan else largest(negative, fmt)


def decode(bits: int, fmt: FloatFormat) -> tuple[int, int]:
    """A finite value as a signed numerator, and a denominator that is a power of two."""
    field = _exponent_field(bits, fmt)
    significand = bits & (1 << fmt.fraction_bits + fmt.stores_leading_bit) - 1
    if field or not fmt.has_zero:
        significand |= 1 << fmt.fraction_bits
    if bits & fmt.sign_bit:
        significand = -significand
    scale = max(field - fmt.bias, fmt.min_exponent) - fmt.fraction_bits
    return (significand << scale, 1) if scale >= 0 else (significand, 1 << -scale)


def round_quotient(numerator: int, denominator: int, mode: Rounding) -> int:
    """The integer that `mode` picks for a quotient with a positive denominator."""
    floor, rest = divmod(numerator, denominator)
    if rest == 0 or mode is Rounding.DOWNWARD:
        return floor
    if mode is Rounding.UPWARD:
        return floor + 1
    if mode is Rounding.TOWARD_ZERO:
        return floor + (numerator < 0)
    if 2 * rest != denominator:
        return floor + (2 * rest > denominator)
    return floor + (floor & 1 if mode is Rounding.NEAREST_EVEN else numerator > 0)


def encode(
    numerator: int, denominator: int, fmt: FloatFormat, mode: Rounding = Rounding.NEAREST_EVEN
) -> int:
    """A quotient with a positive denominator, rounded once. An unsigned format drops the sign."""
    if numerator == 0:
        return 0
    negative, magnitude = numerator < 0, abs(numerator)
    exponent = magnitude.bit_length() - denominator.bit_length()
    if magnitude << max(-exponent, 0) < denominator << max(exponent, 0):
        exponent -= 1
    exponent = max(exponent, fmt.min_exponent)
    scale = exponent - fmt.fraction_bits
    significand = abs(
        round_quotient(numerator << max(-scale, 0), denominator << max(scale, 0), mode)
    )
    if significand == 0:
        return zero(negative, fmt)
    # Adding the significand lets its leading bit, or a carry out of it, raise the exponent.
    ordinal = (exponent + fmt.bias - 1 << fmt.fraction_bits) + significand
    bits = _pack(*divmod(ordinal, 1 << fmt.fraction_bits), fmt)
    if bits <= largest(False, fmt):
        return bits | fmt.sign_bit * negative
    if mode in (Rounding.TOWARD_ZERO, Rounding.UPWARD if negative else Rounding.DOWNWARD):
        return largest(negative, fmt)
    return beyond_largest(negative, fmt)
