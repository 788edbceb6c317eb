"""The layouts of MLIR's float types."""

from enum import Enum, auto


class Specials(Enum):
    """Which bit patterns are not numbers."""

    IEEE = auto()
    """The top exponent holds the infinities and NaNs."""
    NAN_IS_ALL_ONES = auto()
    NAN_IS_NEGATIVE_ZERO = auto()
    NONE = auto()


class FloatFormat:
    """A sign, an exponent and a fraction, from the highest bit down."""

    def __init__(
        self,
        name: str,
        exponent_bits: int,
        fraction_bits: int,
        specials: Specials = Specials.IEEE,
        *,
        bias: int | None = None,
        signed: bool = True,
        stores_leading_bit: bool = False,
    ) -> None:
        self.name = name
        self.exponent_bits = exponent_bits
        self.fraction_bits = fraction_bits
        self.precision = fraction_bits + 1
        self.specials = specials
        self.bias = (1 << exponent_bits - 1) - 1 if bias is None else bias
        self.signed = signed
        self.stores_leading_bit = stores_leading_bit
        self.width = signed + exponent_bits + stores_leading_bit + fraction_bits
        self.sign_bit = 1 << self.width - 1 if signed else 0
        self.has_infinity = specials is Specials.IEEE
        self.has_nan = specials is not Specials.NONE
        # With no fraction there are no subnormals, and the lowest pattern is a power of two.
        self.has_zero = fraction_bits > 0
        self.has_negative_zero = signed and specials is not Specials.NAN_IS_NEGATIVE_ZERO
        self.min_exponent = self.has_zero - self.bias

    def __repr__(self) -> str:
        return self.name


FORMATS: dict[str, FloatFormat] = {
    fmt.name: fmt
    for fmt in (
        FloatFormat("f16", 5, 10),
        FloatFormat("bf16", 8, 7),
        FloatFormat("tf32", 8, 10),
        FloatFormat("f32", 8, 23),
        FloatFormat("f64", 11, 52),
        FloatFormat("f80", 15, 63, stores_leading_bit=True),
        FloatFormat("f128", 15, 112),
        FloatFormat("f8E5M2", 5, 2),
        FloatFormat("f8E4M3", 4, 3),
        FloatFormat("f8E3M4", 3, 4),
        FloatFormat("f8E4M3FN", 4, 3, Specials.NAN_IS_ALL_ONES),
        FloatFormat("f8E5M2FNUZ", 5, 2, Specials.NAN_IS_NEGATIVE_ZERO, bias=16),
        FloatFormat("f8E4M3FNUZ", 4, 3, Specials.NAN_IS_NEGATIVE_ZERO, bias=8),
        FloatFormat("f8E4M3B11FNUZ", 4, 3, Specials.NAN_IS_NEGATIVE_ZERO, bias=11),
        FloatFormat("f8E8M0FNU", 8, 0, Specials.NAN_IS_ALL_ONES, signed=False),
        FloatFormat("f6E2M3FN", 2, 3, Specials.NONE),
        FloatFormat("f6E3M2FN", 3, 2, Specials.NONE),
        FloatFormat("f4E2M1FN", 2, 1, Specials.NONE),
    )
}
