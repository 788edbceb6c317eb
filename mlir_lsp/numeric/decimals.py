"""Floats in decimal, for people to read."""

from decimal import Context, Decimal

from mlir_lsp.numeric import encoding
from mlir_lsp.numeric.formats import FloatFormat
from mlir_lsp.numeric.literals import format_float

_MOST_DIGITS = 60


def _special(bits: int, fmt: FloatFormat) -> str | None:
    if encoding.is_nan(bits, fmt):
        return "NaN"
    if encoding.is_infinite(bits, fmt):
        return "-inf" if encoding.is_negative(bits, fmt) else "inf"
    return format_float(bits, fmt) if encoding.is_zero(bits, fmt) else None


def _spell(value: Decimal, ellipsis: str = "") -> str:
    mantissa, e, exponent = format(value, "f" if -5 <= value.adjusted() < 21 else "e").partition(
        "e"
    )
    whole, _, fraction = mantissa.partition(".")
    return f"{whole}.{fraction if ellipsis else fraction.rstrip('0') or '0'}{ellipsis}{e}{exponent}"


def short_decimal(bits: int, fmt: FloatFormat) -> str:
    """`NaN`, `inf`, or enough digits to tell the value from its neighbours."""
    if special := _special(bits, fmt):
        return special
    literal = format_float(bits, fmt)
    if fmt.width <= 64:
        return literal
    digits = Context(prec=fmt.precision * 30103 // 100000 + 2)
    return _spell(digits.divide(*map(Decimal, encoding.decode(bits, fmt))))


def exact_decimal(bits: int, fmt: FloatFormat) -> str:
    """Every digit of the value, or the first 60 and an ellipsis."""
    if special := _special(bits, fmt):
        return special
    digits = Context(prec=_MOST_DIGITS, rounding="ROUND_DOWN")
    value = digits.divide(*map(Decimal, encoding.decode(bits, fmt)))
    numerator, denominator = encoding.decode(bits, fmt)
    shown_numerator, shown_denominator = value.as_integer_ratio()
    return _spell(value, "…" * (shown_numerator * denominator != numerator * shown_denominator))
