"""Reading and writing number literals as mlir-opt does."""

from math import copysign, isinf
from struct import Struct

from mlir_lsp.numeric import encoding
from mlir_lsp.numeric.formats import FORMATS, FloatFormat

_F32, _F64 = FORMATS["f32"], FORMATS["f64"]
_pack_f32, _pack_f64 = Struct(">f").pack, Struct(">d").pack

# Python can be set to refuse conversions of more than 640 digits.
_SAFE_DIGITS = 600
_SAFE_BITS = 1900
# Writing decimals takes quadratic time, so wider integers are written in hex.
_WIDEST_DECIMAL = 1 << 16
# A value that this many digits give exactly is written in full: 448.0, though 450.0 reads alike.
_EXACT_DIGITS = 7
_EXACT_INTEGERS = 1e16


def from_host_float(value: float, fmt: FloatFormat) -> int:
    """The bits nearest to a Python float that is not NaN."""
    if fmt is _F64:
        return int.from_bytes(_pack_f64(value))
    if fmt is _F32 and -3.4e38 < value < 3.4e38:
        return int.from_bytes(_pack_f32(value))
    if isinf(value) and fmt.has_nan:
        return encoding.beyond_largest(value < 0, fmt)
    # MLIR stores an infinity as zero where the format has neither it nor NaN.
    if value == 0 or isinf(value):
        return encoding.zero(copysign(1, value) < 0, fmt)
    return encoding.encode(*value.as_integer_ratio(), fmt)


def to_host_float(bits: int, fmt: FloatFormat) -> float:
    """The nearest Python float, which is exact for every format but f80 and f128."""
    sign = -1.0 if encoding.is_negative(bits, fmt) else 1.0
    if encoding.is_nan(bits, fmt):
        return float("nan")
    if encoding.is_infinite(bits, fmt):
        return sign * float("inf")
    numerator, denominator = encoding.decode(bits, fmt)
    try:
        return copysign(numerator / denominator, sign)
    except OverflowError:
        return sign * float("inf")


def parse_float(text: str, fmt: FloatFormat) -> int:
    """The bits of a decimal literal. MLIR rounds it to f64 first, and then to its type."""
    return from_host_float(float(text), fmt)


def format_bits(bits: int, width: int) -> str:
    """A bit pattern in upper-case hex, padded to its width."""
    return f"0x{bits:0{(width + 3) // 4}X}"


def format_float(bits: int, fmt: FloatFormat) -> str:
    """A short literal that reads back as `bits`: a decimal where one does, else hex."""
    value = to_host_float(bits, fmt)
    if value != value or isinf(value) or from_host_float(value, fmt) != bits:
        return format_bits(bits, fmt.width)
    in_full = value.is_integer() and abs(value) < _EXACT_INTEGERS
    if not in_full and 8 < fmt.width < 64 and float(f"{value:.{_EXACT_DIGITS}g}") != value:
        shorter = (float(f"{value:.{digits}g}") for digits in range(1, 18))
        value = next(near for near in shorter if from_host_float(near, fmt) == bits)
    mantissa, e, exponent = repr(value).partition("e")
    return f"{mantissa}{'' if '.' in mantissa else '.0'}{e}{exponent}"


def parse_integer(text: str) -> int:
    """The value of a decimal or `0x` literal of any length, with an optional minus."""
    if "x" in text:
        return int(text, 16)
    if len(text) <= _SAFE_DIGITS:
        return int(text)
    if text[0] == "-":
        return -parse_integer(text[1:])
    low = len(text) // 2
    scale: int = 10**low
    return parse_integer(text[:-low]) * scale + parse_integer(text[-low:])


def format_integer(value: int) -> str:
    """A literal for an integer of any size: decimal up to 65,536 bits, and hex beyond."""
    length = value.bit_length()
    if length <= _SAFE_BITS:
        return str(value)
    if value < 0:
        return "-" + format_integer(-value)
    if length > _WIDEST_DECIMAL:
        return f"0x{value:X}"
    digits = length * 3 // 20
    high, low = divmod(value, 10**digits)
    return format_integer(high) + format_integer(low).zfill(digits)


def integer_fits(value: int, negative: bool, width: int, sign: str) -> bool:
    """Whether a literal is in range for its type.

    `negative` says that a minus was written, and `sign` is "", "s", "u" or "index".
    """
    magnitude = abs(value)
    if negative:
        return sign != "u" and magnitude != 0 and (magnitude - 1).bit_length() < width
    return magnitude == 0 or magnitude.bit_length() <= width - (sign in ("s", "index"))
