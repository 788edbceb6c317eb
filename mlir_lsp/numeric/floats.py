"""IEEE arithmetic on the bit patterns of any float format: computed exactly, then rounded once.

The first NaN operand propagates, quieted, with its sign and payload.
"""

from fractions import Fraction
from math import isqrt

from mlir_lsp.numeric import encoding
from mlir_lsp.numeric.encoding import (
    Rounding,
    decode,
    is_finite,
    is_infinite,
    is_nan,
    is_negative,
    is_zero,
)
from mlir_lsp.numeric.formats import FloatFormat
from mlir_lsp.numeric.integers import remainder

Ratio = tuple[int, int]


class UnrepresentableError(ArithmeticError):
    """The result is a kind of value that the format lacks."""

    def __init__(self, fmt: FloatFormat, kind: str) -> None:
        super().__init__(f"{fmt.name} has no {kind}")


def to_fraction(bits: int, fmt: FloatFormat) -> Fraction:
    """The exact value of a finite float."""
    return Fraction(*decode(bits, fmt))


def _nan(fmt: FloatFormat, negative: bool = False) -> int:
    if not fmt.has_nan:
        raise UnrepresentableError(fmt, "NaN")
    return encoding.nan(negative, fmt)


def _infinity(negative: bool, fmt: FloatFormat) -> int:
    if not fmt.has_nan:
        raise UnrepresentableError(fmt, "infinity")
    return encoding.beyond_largest(negative, fmt)


def _rounded(
    value: Ratio, fmt: FloatFormat, negative_zero: bool, mode: Rounding = Rounding.NEAREST_EVEN
) -> int:
    numerator, denominator = value
    if numerator < 0 and not fmt.signed:
        raise UnrepresentableError(fmt, "negative numbers")
    if numerator:
        return encoding.encode(numerator, denominator, fmt, mode)
    if not fmt.has_zero:
        raise UnrepresentableError(fmt, "zero")
    return encoding.zero(negative_zero, fmt)


def _first_nan(fmt: FloatFormat, *operands: int) -> int | None:
    for bits in operands:
        if is_nan(bits, fmt):
            canonical = encoding.is_canonical(bits, fmt)
            return bits | encoding.quiet_bit(fmt) if canonical else _nan(fmt)
    return None


def _sum(a: Ratio, b: Ratio) -> Ratio:
    return a[0] * b[1] + b[0] * a[1], a[1] * b[1]


def _product(a: Ratio, b: Ratio) -> Ratio:
    return a[0] * b[0], a[1] * b[1]


def negate(a: int, fmt: FloatFormat) -> int:
    if not fmt.signed and not is_nan(a, fmt):
        raise UnrepresentableError(fmt, "negative numbers")
    return _with_sign(a, not is_negative(a, fmt), fmt)


def absolute(a: int, fmt: FloatFormat) -> int:
    return _with_sign(a, False, fmt)


def copy_sign(a: int, b: int, fmt: FloatFormat) -> int:
    return _with_sign(a, is_negative(b, fmt), fmt)


def _with_sign(a: int, negative: bool, fmt: FloatFormat) -> int:
    magnitude = a & ~fmt.sign_bit
    if magnitude == 0 and not fmt.has_negative_zero:
        return a  # Here the sign bit is all that tells zero from NaN.
    return magnitude | fmt.sign_bit * negative


def add(a: int, b: int, fmt: FloatFormat) -> int:
    return _add(a, b, False, fmt)


def subtract(a: int, b: int, fmt: FloatFormat) -> int:
    return _add(a, b, True, fmt)


def _add(a: int, b: int, minus: bool, fmt: FloatFormat) -> int:
    if (nan := _first_nan(fmt, a, b)) is not None:
        return nan
    a_negative, b_negative = is_negative(a, fmt), is_negative(b, fmt) != minus
    if is_infinite(a, fmt):
        return _nan(fmt) if is_infinite(b, fmt) and a_negative != b_negative else a
    if is_infinite(b, fmt):
        return _infinity(b_negative, fmt)
    numerator, denominator = decode(b, fmt)
    total = _sum(decode(a, fmt), (-numerator if minus else numerator, denominator))
    return _rounded(total, fmt, a_negative and b_negative)


def multiply(a: int, b: int, fmt: FloatFormat) -> int:
    if (nan := _first_nan(fmt, a, b)) is not None:
        return nan
    negative = is_negative(a ^ b, fmt)
    if is_infinite(a, fmt) or is_infinite(b, fmt):
        return _nan(fmt) if is_zero(a, fmt) or is_zero(b, fmt) else _infinity(negative, fmt)
    return _rounded(_product(decode(a, fmt), decode(b, fmt)), fmt, negative)


def fused_multiply_add(a: int, b: int, c: int, fmt: FloatFormat) -> int:
    if (nan := _first_nan(fmt, a, b, c)) is not None:
        return nan
    if is_infinite(a, fmt) or is_infinite(b, fmt):
        return add(multiply(a, b, fmt), c, fmt)
    if is_infinite(c, fmt):
        return c
    total = _sum(_product(decode(a, fmt), decode(b, fmt)), decode(c, fmt))
    return _rounded(total, fmt, is_negative(a ^ b, fmt) and is_negative(c, fmt))


def divide(a: int, b: int, fmt: FloatFormat) -> int:
    if (nan := _first_nan(fmt, a, b)) is not None:
        return nan
    negative = is_negative(a ^ b, fmt)
    if is_infinite(b, fmt):
        return _nan(fmt) if is_infinite(a, fmt) else encoding.zero(negative, fmt)
    if is_infinite(a, fmt) or is_zero(b, fmt):
        return _nan(fmt) if is_zero(a, fmt) else _infinity(negative, fmt)
    numerator, denominator = decode(b, fmt)
    reciprocal = (-denominator if numerator < 0 else denominator, abs(numerator))
    return _rounded(_product(decode(a, fmt), reciprocal), fmt, negative)


def truncated_remainder(a: int, b: int, fmt: FloatFormat) -> int:
    """C's `fmod`, which has the sign of `a`."""
    if (nan := _first_nan(fmt, a, b)) is not None:
        return nan
    if is_infinite(a, fmt) or is_zero(b, fmt):
        return _nan(fmt)
    if is_infinite(b, fmt):
        return a
    (p, q), (r, s) = decode(a, fmt), decode(b, fmt)
    return _rounded((remainder(p * s, r * q), q * s), fmt, is_negative(a, fmt))


def floored_remainder(a: int, b: int, fmt: FloatFormat) -> int:
    """The remainder that has the sign of `b`."""
    rest = truncated_remainder(a, b, fmt)
    if is_zero(rest, fmt):
        return copy_sign(rest, b, fmt)
    return add(rest, b, fmt) if is_negative(rest ^ b, fmt) else rest


def square_root(a: int, fmt: FloatFormat) -> int:
    if (nan := _first_nan(fmt, a)) is not None:
        return nan
    if is_negative(a, fmt) and not is_zero(a, fmt):
        return _nan(fmt)
    if is_zero(a, fmt) or is_infinite(a, fmt):
        return a
    numerator, denominator = decode(a, fmt)
    extra = fmt.precision + 2
    square = numerator * denominator << 2 * extra
    root = isqrt(square)
    # One more bit, set if anything is left over, rounds as the true root would.
    return encoding.encode(2 * root + (root * root != square), denominator << extra + 1, fmt)


def _rank(a: int, fmt: FloatFormat) -> int:
    """Orders everything but NaN, with -0.0 just below 0.0."""
    magnitude = a & ~fmt.sign_bit
    return -1 - magnitude if is_negative(a, fmt) else magnitude


def compare(a: int, b: int, fmt: FloatFormat) -> int | None:
    """-1, 0 or 1 as `a` is below, equal to or above `b`; None if either is NaN."""
    if is_nan(a, fmt) or is_nan(b, fmt):
        return None
    if a == b or (is_zero(a, fmt) and is_zero(b, fmt)):
        return 0
    return -1 if _rank(a, fmt) < _rank(b, fmt) else 1


def minimum(a: int, b: int, fmt: FloatFormat) -> int:
    nan = _first_nan(fmt, a, b)
    return nan if nan is not None else a if _rank(a, fmt) <= _rank(b, fmt) else b


def maximum(a: int, b: int, fmt: FloatFormat) -> int:
    nan = _first_nan(fmt, a, b)
    return nan if nan is not None else a if _rank(a, fmt) >= _rank(b, fmt) else b


def minimum_number(a: int, b: int, fmt: FloatFormat) -> int:
    return b if is_nan(a, fmt) else a if is_nan(b, fmt) else minimum(a, b, fmt)


def maximum_number(a: int, b: int, fmt: FloatFormat) -> int:
    return b if is_nan(a, fmt) else a if is_nan(b, fmt) else maximum(a, b, fmt)


def round_to_integral(a: int, fmt: FloatFormat, mode: Rounding) -> int:
    if not is_finite(a, fmt):
        return _first_nan(fmt, a) or a
    whole = encoding.round_quotient(*decode(a, fmt), mode)
    bits = _rounded((whole, 1), fmt, is_negative(a, fmt))
    if not equals_integer(bits, fmt, whole):
        raise UnrepresentableError(fmt, str(whole))
    return bits


def convert(
    a: int, source: FloatFormat, target: FloatFormat, mode: Rounding = Rounding.NEAREST_EVEN
) -> int:
    negative = is_negative(a, source)
    if is_nan(a, source):
        nan = _nan(target, negative and source.has_negative_zero)
        if not (source.has_infinity and target.has_infinity):
            return nan
        payload = a & (1 << source.fraction_bits) - 1
        return nan | payload << target.fraction_bits >> source.fraction_bits
    if is_infinite(a, source):
        return _infinity(negative, target)
    return _rounded(decode(a, source), target, negative, mode)


def same_number(a: int, source: FloatFormat, b: int, target: FloatFormat) -> bool:
    """Whether floats of two formats stand for one value. Any NaN stands for any other."""
    if is_finite(a, source) and is_finite(b, target):
        (p, q), (r, s) = decode(a, source), decode(b, target)
        return p * s == r * q
    if is_infinite(a, source) and is_infinite(b, target):
        return is_negative(a, source) == is_negative(b, target)
    return is_nan(a, source) and is_nan(b, target)


def holds_all(wide: FloatFormat, narrow: FloatFormat) -> bool:
    """Whether every value of `narrow` is a value of `wide`."""
    top, bottom = encoding.largest(False, narrow), int(narrow.has_zero)
    return (
        wide.precision >= narrow.precision
        and wide.signed >= narrow.signed
        and wide.has_nan >= narrow.has_nan
        and wide.has_infinity >= narrow.has_infinity
        and wide.has_negative_zero >= narrow.has_negative_zero
        and all(same_number(a, narrow, convert(a, narrow, wide), wide) for a in (top, bottom))
    )


def from_integer(value: int, fmt: FloatFormat, mode: Rounding = Rounding.NEAREST_EVEN) -> int:
    return _rounded((value, 1), fmt, False, mode)


def to_integer(a: int, fmt: FloatFormat) -> int | None:
    """The value without its fraction; None for NaN and the infinities."""
    if not is_finite(a, fmt):
        return None
    return encoding.round_quotient(*decode(a, fmt), Rounding.TOWARD_ZERO)


def equals_integer(a: int, fmt: FloatFormat, value: int) -> bool:
    if not is_finite(a, fmt):
        return False
    numerator, denominator = decode(a, fmt)
    return numerator == value * denominator
