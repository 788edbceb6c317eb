"""What StableHLO's constants and elementwise ops compute.

The element type says how an integer is read: `i32` is signed, and `ui32` and `i1` are not. Where
the specification leaves a result to the implementation, it is shown at most, and never folded.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod

from mlir_lsp.analysis.values import cast_ops, float_ops, integer_ops, shaped_ops
from mlir_lsp.analysis.values.approximate_ops import APPROXIMATIONS
from mlir_lsp.analysis.values.constants import ConstantOp, read_value
from mlir_lsp.analysis.values.elementwise import Elementwise, Lane
from mlir_lsp.analysis.values.folds import Fold, Folded, Folds
from mlir_lsp.analysis.values.model import Constant, Known, NoValue, constant
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import element_width
from mlir_lsp.ir.types import I1, FloatType, IntegerType, RankedTensorType, element_of
from mlir_lsp.numeric import encoding, floats, integers
from mlir_lsp.syntax.tree.form import Form

folds = Folds()

CONSTANT = ConstantOp("stablehlo.constant", lambda type_: isinstance(type_, RankedTensorType))
folds.writes("stablehlo", CONSTANT)

_UNSPECIFIED = "StableHLO leaves this to the implementation"
_DISPUTED = "XLA computes this otherwise than the specification says"
_ORDERS = ("eq", "ne", "lt", "le", "gt", "ge")


@folds.constant("stablehlo.constant")
def literal(form: Form, operands: Sequence[Known]) -> Folded:
    return read_value(form.attributes.get("value"), form.result_type)


def _kind(type_: Type) -> str:
    element = element_of(type_)
    if isinstance(element, IntegerType):
        return "bool" if element is I1 else "unsigned" if element.sign else "signed"
    return "float" if isinstance(element, FloatType) else ""


def _lines_up(form: Form) -> bool:
    """Whether the result has a static shape, which each operand but a scalar shares."""
    result = form.result_type
    if not isinstance(result, RankedTensorType) or not result.element_count:
        return False
    return all(
        isinstance(type_, RankedTensorType) and type_.shape in ((), result.shape)
        for type_ in form.operand_types
    )


def _run(fold: Fold | None, form: Form, operands: Sequence[Known]) -> Folded:
    found = fold(form, operands) if fold and _lines_up(form) else None
    assert not isinstance(found, tuple)
    if isinstance(found, NoValue) and found.code:
        return NoValue(f"{found.reason}, and {_UNSPECIFIED}")  # It is not poison, as in arith.
    return found


def by_kind(**choices: Fold) -> Fold:
    """By the last operand's elements: `bool`, `signed`, `unsigned` or `float`; else by `other`."""

    def fold(form: Form, operands: Sequence[Known]) -> Folded:
        kind = _kind(form.operands[-1].type)
        return _run(choices.get(kind, choices.get("other")) if kind else None, form, operands)

    return fold


def _wrapping(signed: Elementwise, function: Callable[[int, int], int], **others: Fold) -> Fold:
    unsigned = replace(signed, kernel=lambda lane, a, b: function(a, b))
    return by_kind(signed=signed, unsigned=unsigned, **others)


def _shift(function: Callable[[Lane, int, int], int]) -> Fold:
    def kernel(lane: Lane, a: int, amount: int) -> int:
        if amount >= lane.width:
            lane.doubt = f"The shift is by the whole width or more, and {_UNSPECIFIED}"
        return function(lane, a, min(amount, lane.width))

    return by_kind(other=Elementwise(kernel, integer_ops.SHIFT_LEFT.identity))


def _integer_power(lane: Lane, a: int, b: int) -> int:
    is_signed = _kind(lane.source) == "signed"
    base, exponent = (lane.signed(a), lane.signed(b)) if is_signed else (a, b)
    if exponent < 0 or (exponent >= lane.width and abs(base) > 1):
        lane.doubt = f"The power does not fit '{lane.target}', and {_UNSPECIFIED}"
    return integer_ops.POWER.kernel(lane, a, b) if is_signed else pow(a, b, 1 << lane.width)


def _either(lane: Lane, a: int, b: int) -> int:
    if a and b:
        lane.doubt = _DISPUTED
    return a | b


def _float_sign(lane: Lane, a: int) -> int:
    fmt = lane.format
    if encoding.is_nan(a, fmt) or encoding.is_zero(a, fmt):
        return a
    return floats.from_integer(-1 if encoding.is_negative(a, fmt) else 1, fmt)


def _clamp(larger: Elementwise, smaller: Elementwise) -> Elementwise:
    def kernel(lane: Lane, low: int, a: int, high: int) -> int:
        if lane.source is I1:
            lane.doubt = _DISPUTED
        return smaller.kernel(lane, integers.wrap(larger.kernel(lane, a, low), lane.width), high)

    return Elementwise(kernel)


_LARGER = {
    "signed": integer_ops.MAX_SIGNED,
    "float": float_ops.MAXIMUM,
    "other": integer_ops.MAX_UNSIGNED,
}
_SMALLER = {
    "signed": integer_ops.MIN_SIGNED,
    "float": float_ops.MINIMUM,
    "other": integer_ops.MIN_UNSIGNED,
}


def _compare(form: Form, operands: Sequence[Known]) -> Folded:
    kind = _kind(form.operands[0].type).replace("bool", "unsigned")
    order = (form.keyword("comparison_direction") or "").lower()
    if order not in _ORDERS or form.keyword("compare_type") not in (None, "NOTYPE", kind.upper()):
        return None
    if kind == "float":
        chosen = float_ops.COMPARISONS["une" if order == "ne" else f"o{order}"]
    else:
        chosen = integer_ops.COMPARISONS[order if order in ("eq", "ne") else kind[0] + order]
    return chosen(form, operands)


def _converted(lane: Lane, a: int) -> int:
    source, target = _kind(lane.source), _kind(lane.target)
    if target == "bool":
        return not encoding.is_zero(a, lane.format) if source == "float" else a != 0
    if source == "float" and target != "float":
        cast = cast_ops.FLOAT_TO_SIGNED if target == "signed" else cast_ops.FLOAT_TO_UNSIGNED
        return cast.kernel(lane, a)
    if target == "float":
        casts = {"float": cast_ops.CONVERT_FLOAT, "signed": cast_ops.SIGNED_TO_FLOAT}
        result = casts.get(source, cast_ops.UNSIGNED_TO_FLOAT).kernel(lane, a)
        is_exact = not lane.notes
    else:
        result = lane.signed(a) if source == "signed" else a
        is_exact = integers.fits(result, lane.target_width, target == "signed")
    if not is_exact:
        lane.doubt = f"'{lane.target}' cannot hold the value exactly, and {_UNSPECIFIED}"
    return result


@folds.op("stablehlo.convert")
def convert(form: Form, operands: Sequence[Known]) -> Folded:
    if form.operands[0].type is form.result_type:
        return operands[0]
    is_real = _kind(form.operands[0].type) and _kind(form.result_type)
    return _run(Elementwise(_converted), form, operands) if is_real else None


@folds.op("stablehlo.bitcast_convert")
def bitcast(form: Form, operands: Sequence[Known]) -> Folded:
    is_constant = isinstance(operands[0], Constant)
    return _run(cast_ops.bitcast, form, operands) if is_constant else None


@folds.op("stablehlo.broadcast stablehlo.broadcast_in_dim")
def splat(form: Form, operands: Sequence[Known]) -> Folded:
    """Larger constants would grow the file."""
    source, type_ = operands[0], form.result_type
    if not isinstance(source, Constant) or source.uniform is None:
        return None
    is_static = isinstance(type_, RankedTensorType) and type_.element_count
    return replace(source, type=type_) if is_static else None


@folds.op("stablehlo.iota")
def iota(form: Form, operands: Sequence[Known]) -> Folded:
    type_, dim = form.result_type, form.integer("iota_dimension") or 0
    assert isinstance(type_, RankedTensorType)
    count, kind = shaped_ops.fixed_count(type_), _kind(type_)
    if not count or kind not in ("signed", "unsigned"):
        return None
    length, *inner = (size or 0 for size in type_.shape[dim:])
    if not integers.fits(length - 1, element_width(type_.element) or 0, kind == "signed"):
        return None
    return constant(type_, (at // prod(inner) % length for at in range(count)))


@folds.op("stablehlo.get_dimension_size")
def dimension_size(form: Form, operands: Sequence[Known]) -> Folded:
    type_ = form.operands[0].type
    assert isinstance(type_, RankedTensorType)
    size = type_.shape[form.integer("dimension") or 0]
    is_known = size is not None and integers.fits(size, 32, True)
    return Constant(form.result_type, (size or 0,)) if is_known else None


BINARY = {
    "add": _wrapping(integer_ops.ADD, int.__add__, bool=Elementwise(_either), float=float_ops.ADD),
    "subtract": _wrapping(integer_ops.SUBTRACT, int.__sub__, float=float_ops.SUBTRACT),
    "multiply": _wrapping(
        integer_ops.MULTIPLY, int.__mul__, bool=integer_ops.AND, float=float_ops.MULTIPLY
    ),
    "divide": by_kind(
        signed=integer_ops.DIVIDE_SIGNED,
        unsigned=integer_ops.DIVIDE_UNSIGNED,
        float=float_ops.DIVIDE,
    ),
    "remainder": by_kind(
        signed=integer_ops.STRICT_REMAINDER_SIGNED,
        unsigned=integer_ops.REMAINDER_UNSIGNED,
        float=float_ops.REMAINDER,
    ),
    "power": by_kind(float=APPROXIMATIONS["pow"], other=Elementwise(_integer_power)),
    "atan2": by_kind(float=APPROXIMATIONS["atan2"]),
    "maximum": by_kind(**_LARGER),
    "minimum": by_kind(**_SMALLER),
    "and": by_kind(other=integer_ops.AND),
    "or": by_kind(other=integer_ops.OR),
    "xor": by_kind(other=integer_ops.XOR),
    "shift_left": _shift(lambda lane, a, amount: a << amount),
    "shift_right_arithmetic": _shift(lambda lane, a, amount: lane.signed(a) >> amount),
    "shift_right_logical": _shift(lambda lane, a, amount: a >> amount),
    "compare": by_kind(other=_compare),
}
_APPROXIMATE = {
    "cosine": "cos",
    "sine": "sin",
    "exponential": "exp",
    "exponential_minus_one": "expm1",
    "log_plus_one": "log1p",
    **{name: name for name in ("cbrt", "log", "rsqrt", "tan", "tanh")},
}

folds.each("stablehlo.", BINARY)
folds.each(
    "stablehlo.",
    {
        **{name: by_kind(float=APPROXIMATIONS[c_name]) for name, c_name in _APPROXIMATE.items()},
        "abs": by_kind(signed=integer_ops.ABSOLUTE, float=float_ops.ABSOLUTE),
        "negate": by_kind(float=float_ops.NEGATE, other=Elementwise(lambda lane, a: -a)),
        "sign": by_kind(
            signed=Elementwise(lambda lane, a: max(-1, min(1, lane.signed(a)))),
            float=Elementwise(_float_sign),
        ),
        "not": by_kind(other=Elementwise(lambda lane, a: ~a)),
        "popcnt": by_kind(other=integer_ops.COUNT_ONES),
        "count_leading_zeros": by_kind(
            other=Elementwise(lambda lane, a: integers.leading_zeros(a, lane.width))
        ),
        "ceil": by_kind(float=float_ops.CEIL),
        "floor": by_kind(float=float_ops.FLOOR),
        "round_nearest_afz": by_kind(float=float_ops.ROUND_AWAY),
        "round_nearest_even": by_kind(float=float_ops.ROUND_EVEN),
        "sqrt": by_kind(float=float_ops.SQUARE_ROOT),
        "is_finite": by_kind(float=float_ops.IS_FINITE),
        "clamp": by_kind(**{kind: _clamp(_LARGER[kind], _SMALLER[kind]) for kind in _LARGER}),
        "select": by_kind(other=shaped_ops.select),
        "reshape": shaped_ops.retype,
    },
)
