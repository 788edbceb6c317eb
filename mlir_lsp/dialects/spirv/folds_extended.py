"""What the elementwise ops of SPIR-V's GL and CL instruction sets compute."""

from fractions import Fraction

from mlir_lsp.analysis.values import float_ops, integer_ops
from mlir_lsp.analysis.values.approximate_ops import APPROXIMATE, APPROXIMATIONS
from mlir_lsp.analysis.values.elementwise import Elementwise, Lane
from mlir_lsp.analysis.values.folds import Folds
from mlir_lsp.analysis.values.model import UndefinedError
from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.integers import signed

folds = Folds()


def _without_nan(operation: Elementwise) -> Elementwise:
    def kernel(lane: Lane, *operands: int) -> int:
        if any(encoding.is_nan(bits, lane.format) for bits in operands):
            raise UndefinedError("GL leaves the result for NaN undefined")
        return operation.kernel(lane, *operands)

    return Elementwise(kernel)


def _clamp(maximum: Elementwise, minimum: Elementwise) -> Elementwise:
    def kernel(lane: Lane, a: int, low: int, high: int) -> int:
        if maximum.kernel(lane, low, high) != maximum.kernel(lane, high, high):
            raise UndefinedError("the bounds are not in order")
        raised = maximum.kernel(lane, a, low) % (1 << lane.width)
        return minimum.kernel(lane, raised, high)

    return Elementwise(kernel)


def _round(lane: Lane, a: int) -> int:
    if _is_half(lane, a):
        lane.doubt = "GL may round a half either way"
    return float_ops.ROUND_EVEN.kernel(lane, a)


def _is_half(lane: Lane, a: int) -> bool:
    if not encoding.is_finite(a, lane.format):
        return False
    numerator, denominator = encoding.decode(a, lane.format)
    return numerator % denominator * 2 == denominator


def _maybe_fused(lane: Lane, *operands: int) -> int:
    lane.doubt = APPROXIMATE
    return float_ops.FUSED_MULTIPLY_ADD.kernel(lane, *operands)


def _sign(lane: Lane, a: int) -> int:
    fmt = lane.format
    if encoding.is_zero(a, fmt):
        if encoding.is_negative(a, fmt):
            lane.doubt = "GL leaves the sign of a zero open"
        return a
    return floats.from_integer(-1 if encoding.is_negative(a, fmt) else 1, fmt)


def _fraction(lane: Lane, a: int) -> int:
    return floats.subtract(a, float_ops.FLOOR.kernel(lane, a), lane.format)


def _highest_signed_bit(lane: Lane, a: int) -> int:
    number = lane.signed(a)
    return (~number if number < 0 else number).bit_length() - 1


def _scale(lane: Lane, a: int, exponent: int) -> int:
    fmt, power = lane.format, signed(exponent, lane.width_of(lane.types[1]))
    if not encoding.is_finite(a, fmt) or power > fmt.bias + 1:
        raise UndefinedError("GL leaves the result undefined beyond the type's range")
    if power < 1 - fmt.bias or encoding.is_subnormal(a, fmt):
        lane.doubt = "GL may flush it to zero"
    if encoding.is_zero(a, fmt):
        return a
    scaled = floats.to_fraction(a, fmt) * Fraction(2) ** max(power, -4 * fmt.bias - 64)
    result = encoding.encode(scaled.numerator, scaled.denominator, fmt)
    if not encoding.is_finite(result, fmt):
        raise UndefinedError("GL leaves the result undefined beyond the type's range")
    if encoding.is_subnormal(result, fmt):
        lane.doubt = "GL may flush it to zero"
    return result


_IN_BOTH = "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp log pow sqrt"

folds.each(
    "spirv.GL.",
    {
        **{name.title(): APPROXIMATIONS[name] for name in [*_IN_BOTH.split(), "exp2", "log2"]},
        "InverseSqrt": APPROXIMATIONS["rsqrt"],
        "Fma": Elementwise(_maybe_fused),
        "FAbs": float_ops.ABSOLUTE,
        "Ceil": float_ops.CEIL,
        "Floor": float_ops.FLOOR,
        "Round": Elementwise(_round),
        "RoundEven": float_ops.ROUND_EVEN,
        "FMax": _without_nan(float_ops.MAXIMUM),
        "FMin": _without_nan(float_ops.MINIMUM),
        "FClamp": _without_nan(_clamp(float_ops.MAXIMUM, float_ops.MINIMUM)),
        "FSign": _without_nan(Elementwise(_sign)),
        "Fract": Elementwise(_fraction),
        "Ldexp": Elementwise(_scale),
        "FindILsb": Elementwise(lambda lane, a: (a & -a).bit_length() - 1),
        "FindUMsb": Elementwise(lambda lane, a: a.bit_length() - 1),
        "FindSMsb": Elementwise(_highest_signed_bit),
        "SAbs": integer_ops.ABSOLUTE,
        "SSign": Elementwise(lambda lane, a: max(-1, min(1, lane.signed(a)))),
        "SMax": integer_ops.MAX_SIGNED,
        "SMin": integer_ops.MIN_SIGNED,
        "UMax": integer_ops.MAX_UNSIGNED,
        "UMin": integer_ops.MIN_UNSIGNED,
        "SClamp": _clamp(integer_ops.MAX_SIGNED, integer_ops.MIN_SIGNED),
        "UClamp": _clamp(integer_ops.MAX_UNSIGNED, integer_ops.MIN_UNSIGNED),
    },
)

folds.each(
    "spirv.CL.",
    {
        **{name: APPROXIMATIONS[name] for name in [*_IN_BOTH.split(), "atan2", "erf", "rsqrt"]},
        "fma": float_ops.FUSED_MULTIPLY_ADD,
        "fabs": float_ops.ABSOLUTE,
        "ceil": float_ops.CEIL,
        "floor": float_ops.FLOOR,
        "round": float_ops.ROUND_AWAY,
        "rint": float_ops.ROUND_EVEN,
        "fmax": float_ops.MAXIMUM_NUMBER,
        "fmin": float_ops.MINIMUM_NUMBER,
        "s_abs": integer_ops.ABSOLUTE,
        "s_max": integer_ops.MAX_SIGNED,
        "s_min": integer_ops.MIN_SIGNED,
        "u_max": integer_ops.MAX_UNSIGNED,
        "u_min": integer_ops.MIN_UNSIGNED,
    },
)
