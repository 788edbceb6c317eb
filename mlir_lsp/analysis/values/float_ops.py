"""The float operations that arith, math and SPIR-V share."""

from collections.abc import Callable, Sequence

from mlir_lsp.analysis.values.elementwise import Elementwise, Identity, Lane
from mlir_lsp.analysis.values.folds import Folded
from mlir_lsp.analysis.values.identities import negated_twice
from mlir_lsp.analysis.values.model import Constant, Known, UndefinedError, same_value
from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.encoding import Rounding
from mlir_lsp.numeric.formats import FloatFormat

Test = Callable[[int, FloatFormat], bool]


def _neutral(is_neutral: Test, commutes: bool, idempotent: bool = False) -> Identity:
    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        for left, right in (operands, operands[::-1])[: 1 + commutes]:
            bits = right.uniform if isinstance(right, Constant) else None
            if bits is not None and is_neutral(bits, lane.format):
                return left
        return operands[0] if idempotent and same_value(*operands) else None

    return identity


def _is_zero(negative: bool) -> Test:
    return lambda a, fmt: encoding.is_zero(a, fmt) and encoding.is_negative(a, fmt) == negative


def _is_infinity(negative: bool) -> Test:
    return lambda a, fmt: fmt.has_infinity and a == encoding.infinity(negative, fmt)


def _is_one(a: int, fmt: FloatFormat) -> bool:
    return floats.equals_integer(a, fmt, 1)


def _is_quiet_nan(a: int, fmt: FloatFormat) -> bool:
    return encoding.is_nan(a, fmt) and a | encoding.quiet_bit(fmt) == a


def arithmetic(function: Callable[..., int], identity: Identity | None = None) -> Elementwise:
    """Lift a function of bit patterns and their format."""

    def kernel(lane: Lane, *operands: int) -> int:
        result = function(*operands, lane.format)
        if encoding.is_nan(result, lane.format):
            lane.note("A run may give a NaN with another sign or payload.")
        return result

    return Elementwise(kernel, identity)


def _ignoring_nan(function: Callable[[int, int, FloatFormat], int]) -> Elementwise:
    plain = arithmetic(function)

    def kernel(lane: Lane, a: int, b: int) -> int:
        fmt = lane.format
        if any(encoding.is_nan(bits, fmt) and not _is_quiet_nan(bits, fmt) for bits in (a, b)):
            lane.doubt = "Some targets give NaN for a signalling NaN"
        return plain.kernel(lane, a, b)

    return Elementwise(kernel, _neutral(_is_quiet_nan, commutes=True, idempotent=True))


def _to_integral(mode: Rounding) -> Elementwise:
    return arithmetic(lambda a, fmt: floats.round_to_integral(a, fmt, mode))


def classify(test: Test) -> Elementwise:
    return Elementwise(lambda lane, a: test(a, lane.format))


# 0.0 is not neutral in a sum, because -0.0 + 0.0 is 0.0.
ADD = arithmetic(floats.add, _neutral(_is_zero(negative=True), commutes=True))
SUBTRACT = arithmetic(floats.subtract, _neutral(_is_zero(negative=False), commutes=False))
MULTIPLY = arithmetic(floats.multiply, _neutral(_is_one, commutes=True))
DIVIDE = arithmetic(floats.divide, _neutral(_is_one, commutes=False))
REMAINDER = arithmetic(floats.truncated_remainder)
MAXIMUM = arithmetic(floats.maximum, _neutral(_is_infinity(negative=True), True, True))
MINIMUM = arithmetic(floats.minimum, _neutral(_is_infinity(negative=False), True, True))
MAXIMUM_NUMBER = _ignoring_nan(floats.maximum_number)
MINIMUM_NUMBER = _ignoring_nan(floats.minimum_number)
FUSED_MULTIPLY_ADD = arithmetic(floats.fused_multiply_add)
SQUARE_ROOT = arithmetic(floats.square_root)
NEGATE = Elementwise(lambda lane, a: floats.negate(a, lane.format), negated_twice)
ABSOLUTE = Elementwise(lambda lane, a: floats.absolute(a, lane.format))
COPY_SIGN = Elementwise(lambda lane, a, b: floats.copy_sign(a, b, lane.format))
CEIL = _to_integral(Rounding.UPWARD)
FLOOR = _to_integral(Rounding.DOWNWARD)
TRUNCATE = _to_integral(Rounding.TOWARD_ZERO)
ROUND_AWAY = _to_integral(Rounding.NEAREST_AWAY)
ROUND_EVEN = _to_integral(Rounding.NEAREST_EVEN)
IS_NAN = classify(encoding.is_nan)
IS_INFINITE = classify(encoding.is_infinite)
IS_FINITE = classify(encoding.is_finite)


def _comparison(*true_for: int | None) -> Elementwise:
    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        possible: set[int | None] = {0, None} if same_value(*operands) else {-1, 0, 1, None}
        for operand in operands:
            bits = operand.uniform if isinstance(operand, Constant) else None
            if bits is not None and encoding.is_nan(bits, lane.format):
                possible = {None}
        answers = {int(order in true_for) for order in possible}
        return Constant(lane.form.result_type, tuple(answers)) if len(answers) == 1 else None

    return Elementwise(lambda lane, a, b: floats.compare(a, b, lane.format) in true_for, identity)


_ORDERS = {"eq": (0,), "ne": (-1, 1), "lt": (-1,), "le": (-1, 0), "gt": (1,), "ge": (0, 1)}

COMPARISONS = {
    "false": _comparison(),
    "true": _comparison(-1, 0, 1, None),
    "ord": _comparison(-1, 0, 1),
    "uno": _comparison(None),
    **{f"o{name}": _comparison(*orders) for name, orders in _ORDERS.items()},
    **{f"u{name}": _comparison(*orders, None) for name, orders in _ORDERS.items()},
}
"""By the predicates of `arith.cmpf`."""


def _clamp(lane: Lane, a: int, low: int, high: int) -> int:
    fmt = lane.format
    if floats.compare(low, high, fmt) not in (-1, 0):
        raise UndefinedError("the bounds are not in order")
    result = floats.maximum(floats.minimum(a, high, fmt), low, fmt)
    if encoding.is_nan(a, fmt) or (result != a and floats.compare(result, a, fmt) == 0):
        lane.doubt = "Lowerings clamp NaN and the two zeros in different ways"
    return result


CLAMP = Elementwise(_clamp)
