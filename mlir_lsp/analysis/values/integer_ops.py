"""The integer operations that arith, index, math and SPIR-V share."""

import operator
from collections.abc import Callable, Sequence

from mlir_lsp.analysis.values import identities
from mlir_lsp.analysis.values.elementwise import Elementwise, Identity, Lane, brief, together
from mlir_lsp.analysis.values.folds import Folded
from mlir_lsp.analysis.values.model import Constant, Known, UndefinedError
from mlir_lsp.codes.undefined_behaviour import (
    DIVISION_BY_ZERO,
    DIVISION_OVERFLOW,
    SHIFT_PAST_WIDTH,
    VIOLATED_FLAG,
)
from mlir_lsp.numeric import integers
from mlir_lsp.numeric.integers import fits, wrap

Binary = Callable[[int, int], int]

# A power costs a multiplication for each bit of its exponent.
_WIDEST_POWER = 4096


def check_overflow_flags(lane: Lane, as_signed: int, as_unsigned: int) -> None:
    """Raise if a true result does not fit where a flag promises that it does."""
    for flag, reading, value in (("nsw", "signed", as_signed), ("nuw", "unsigned", as_unsigned)):
        if flag in lane.flags and not fits(value, lane.target_width, flag == "nsw"):
            reason = f"{brief(value)} does not fit {reading} '{lane.target}', against '{flag}'"
            raise UndefinedError(reason, VIOLATED_FLAG, poison=True)


def _wrapping(function: Binary, *ways: Identity) -> Elementwise:
    def kernel(lane: Lane, a: int, b: int) -> int:
        result = function(lane.signed(a), lane.signed(b))
        if lane.flags:
            check_overflow_flags(lane, result, function(a, b))
        if lane.width > 1 and not fits(result, lane.width, True):
            lane.note("As a signed number, it wrapped.")
        return result

    return Elementwise(kernel, identities.either(*ways))


def _check_divisor(lane: Lane, divisor: int) -> None:
    if divisor == 0:
        raise UndefinedError("the divisor is zero", DIVISION_BY_ZERO, operand=1)


def _division(function: Binary, is_signed: bool) -> Elementwise:
    def kernel(lane: Lane, a: int, b: int) -> int:
        if is_signed:
            a, b = lane.signed(a), lane.signed(b)
        quotient = function(a, b)
        if not fits(quotient, lane.width, is_signed):
            reason = f"{brief(a)} divided by -1 does not fit '{lane.source}'"
            raise UndefinedError(reason, DIVISION_OVERFLOW)
        if "exact" in lane.flags and quotient * b != a:
            reason = f"{brief(a)} is no multiple of {brief(b)}, against 'exact'"
            raise UndefinedError(reason, VIOLATED_FLAG, poison=True)
        return quotient

    identity = identities.either(
        identities.simple(1),
        identities.quotient_undoes(lambda: MULTIPLY, "nsw" if is_signed else "nuw"),
    )
    return Elementwise(kernel, identity, _check_divisor)


def _remainder(function: Binary, is_signed: bool, may_overflow: bool = False) -> Elementwise:
    def kernel(lane: Lane, a: int, b: int) -> int:
        if is_signed:
            a, b = lane.signed(a), lane.signed(b)
        if may_overflow and b == -1 and not fits(-a, lane.width, True):
            reason = f"{brief(a)} divided by -1 does not fit '{lane.source}'"
            raise UndefinedError(reason, DIVISION_OVERFLOW)
        return function(a, b)

    return Elementwise(kernel, identities.simple(absorbing=(1, 0)), _check_divisor)


def _check_shift(lane: Lane, amount: int) -> None:
    if amount >= lane.width:
        reason = f"the shift is by {brief(amount)}, but '{lane.source}' has {lane.width} bits"
        raise UndefinedError(reason, SHIFT_PAST_WIDTH, poison=True, operand=1)


def _shift_left(lane: Lane, a: int, amount: int) -> int:
    check_overflow_flags(lane, lane.signed(a) << amount, a << amount)
    return a << amount


def _shift_right(is_signed: bool) -> Elementwise:
    def kernel(lane: Lane, a: int, amount: int) -> int:
        if "exact" in lane.flags and wrap(a, amount):
            reason = "bits that are set are shifted out, against 'exact'"
            raise UndefinedError(reason, VIOLATED_FLAG, poison=True)
        return (lane.signed(a) if is_signed else a) >> amount

    return Elementwise(kernel, identities.simple(0), _check_shift)


def _plain(function: Binary, is_signed: bool, identity: Identity) -> Elementwise:
    if is_signed:
        return Elementwise(lambda lane, a, b: function(lane.signed(a), lane.signed(b)), identity)
    return Elementwise(lambda lane, a, b: function(a, b), identity)


def _or(lane: Lane, a: int, b: int) -> int:
    if a & b and "disjoint" in lane.flags:
        raise UndefinedError(
            "both operands have a bit set, against 'disjoint'", VIOLATED_FLAG, True
        )
    return a | b


def _power(lane: Lane, a: int, b: int) -> int:
    base, exponent = lane.signed(a), lane.signed(b)
    if exponent >= 0:
        if lane.width > _WIDEST_POWER and exponent >> 16:
            raise UndefinedError("the power is too large to compute")
        return pow(base, exponent, 1 << lane.width)
    if base == 0:
        raise UndefinedError("zero has no negative power", DIVISION_BY_ZERO, operand=0)
    return 0 if abs(base) > 1 else base if exponent % 2 else 1


ADD: Elementwise = _wrapping(
    operator.add,
    identities.simple(0, commutes=True),
    identities.sum_undoes(lambda: SUBTRACT),
    identities.constants_cancel(operator.add, 0, commutes=True),
    identities.meets_opposite(lambda: MULTIPLY, 0),
)
SUBTRACT: Elementwise = _wrapping(
    operator.sub,
    identities.simple(0, with_itself=0),
    identities.difference_undoes(lambda: ADD),
    identities.constants_cancel(operator.add, 0, commutes=False),
)
MULTIPLY: Elementwise = _wrapping(
    operator.mul,
    identities.simple(1, commutes=True, absorbing=(0, 0)),
    identities.constants_cancel(operator.mul, 1, commutes=True),
)
DIVIDE_SIGNED = _division(integers.divide_toward_zero, True)
DIVIDE_UNSIGNED = _division(operator.floordiv, False)
CEIL_DIVIDE_SIGNED = _division(integers.divide_upward, True)
CEIL_DIVIDE_UNSIGNED = _division(integers.divide_upward, False)
FLOOR_DIVIDE_SIGNED = _division(operator.floordiv, True)
REMAINDER_SIGNED = _remainder(integers.remainder, True)
REMAINDER_UNSIGNED = _remainder(operator.mod, False)
STRICT_REMAINDER_SIGNED = _remainder(integers.remainder, True, may_overflow=True)
STRICT_MODULO_SIGNED = _remainder(operator.mod, True, may_overflow=True)
AND = _plain(
    operator.and_,
    False,
    identities.either(identities.lattice(-1), identities.meets_opposite(lambda: XOR, 0)),
)
OR = Elementwise(
    _or, identities.either(identities.lattice(0), identities.meets_opposite(lambda: XOR, -1))
)
XOR: Elementwise = _plain(
    operator.xor,
    False,
    identities.either(identities.simple(0, commutes=True, with_itself=0), identities.xor_undoes),
)
MAX_SIGNED = _plain(max, True, identities.signed_extremes(True))
MIN_SIGNED = _plain(min, True, identities.signed_extremes(False))
MAX_UNSIGNED = _plain(max, False, identities.lattice(0))
MIN_UNSIGNED = _plain(min, False, identities.lattice(-1))
SHIFT_LEFT = Elementwise(_shift_left, identities.simple(0), _check_shift)
SHIFT_RIGHT_SIGNED = _shift_right(True)
SHIFT_RIGHT_UNSIGNED = _shift_right(False)
POWER = Elementwise(_power)
ABSOLUTE = Elementwise(lambda lane, a: abs(lane.signed(a)))
COUNT_ONES = Elementwise(lambda lane, a: a.bit_count())

_ORDERS: dict[str, Binary] = {
    order: getattr(operator, order) for order in ("eq", "ne", "lt", "le", "gt", "ge")
}


def _comparing(order: str, is_signed: bool) -> Identity:
    plain = identities.simple(with_itself=_ORDERS[order](0, 0))
    if order not in ("eq", "ne"):
        return identities.either(plain, identities.beyond_reach(_ORDERS[order], is_signed))
    return identities.either(plain, identities.tests_truth(order == "eq"))


COMPARISONS = {
    sign + order: _plain(compare, sign == "s", _comparing(order, sign == "s"))
    for order, compare in _ORDERS.items()
    for sign in (("",) if order in ("eq", "ne") else ("s", "u"))
}
"""By the predicates of `arith.cmpi`."""


def high_product_signed(lane: Lane, a: int, b: int) -> int:
    return lane.signed(a) * lane.signed(b) >> lane.width


def high_product_unsigned(lane: Lane, a: int, b: int) -> int:
    return a * b >> lane.width


def low_product(lane: Lane, a: int, b: int) -> int:
    return a * b


def low_sum(lane: Lane, a: int, b: int) -> int:
    return a + b


def carry(lane: Lane, a: int, b: int) -> int:
    return a + b >> lane.width


def _zero_beside(*numbers: int) -> Identity:
    """The second result of an extended op is zero where an operand is one of these."""

    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        is_met = any(isinstance(each, Constant) and each.uniform in numbers for each in operands)
        return Constant(lane.form.result_types[1], (0,)) if is_met else None

    return identity


_LOW_PRODUCT = Elementwise(low_product, identities.simple(1, commutes=True, absorbing=(0, 0)))
ADD_EXTENDED = together(
    Elementwise(low_sum, identities.simple(0, commutes=True)), Elementwise(carry, _zero_beside(0))
)
MULTIPLY_EXTENDED_SIGNED = together(_LOW_PRODUCT, Elementwise(high_product_signed, _zero_beside(0)))
MULTIPLY_EXTENDED_UNSIGNED = together(
    _LOW_PRODUCT, Elementwise(high_product_unsigned, _zero_beside(0, 1))
)
