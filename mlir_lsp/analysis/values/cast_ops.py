"""Conversions between integers, indices and floats, and bitcasts."""

from collections.abc import Sequence
from math import lcm

from mlir_lsp.analysis.values.elementwise import (
    NARROW_INDEX_WIDTH,
    Elementwise,
    Lane,
    brief,
    heeds,
)
from mlir_lsp.analysis.values.folds import Folded, fold_for, maker_of
from mlir_lsp.analysis.values.integer_ops import check_overflow_flags
from mlir_lsp.analysis.values.model import (
    MOST_BITS,
    Constant,
    Known,
    NoValue,
    Shortcut,
    UndefinedError,
    Variable,
    constant,
)
from mlir_lsp.analysis.values.shaped_ops import fixed_count
from mlir_lsp.codes.undefined_behaviour import FLOAT_OUT_OF_RANGE, VIOLATED_FLAG
from mlir_lsp.ir.elements import element_width
from mlir_lsp.ir.types import INDEX, FloatType, element_of, is_signless
from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.decimals import short_decimal
from mlir_lsp.numeric.encoding import Rounding
from mlir_lsp.numeric.formats import FloatFormat
from mlir_lsp.numeric.integers import fits, wrap
from mlir_lsp.syntax.tree.form import Form

_ROUNDINGS = {mode.value: mode for mode in Rounding} | {
    "RTE": Rounding.NEAREST_EVEN,
    "RTZ": Rounding.TOWARD_ZERO,
    "RTP": Rounding.UPWARD,
    "RTN": Rounding.DOWNWARD,
    "rtne": Rounding.NEAREST_EVEN,
    "rtz": Rounding.TOWARD_ZERO,
}


def _rounding(form: Form) -> Rounding:
    """The mode that arith's or Triton's attribute, or SPIR-V's decoration, asks for."""
    for name in ("roundingmode", "fp_rounding_mode", "rounding"):
        if heeds(form, name):
            if mode := _ROUNDINGS.get(form.keyword(name) or ""):
                return mode
            raise UndefinedError("the rounding mode is not understood")
    return Rounding.NEAREST_EVEN


def _trip_start(lane: Lane, middle: Known, *casts: Elementwise) -> Variable | None:
    """The value that one of `casts` made `middle` from, if this op returns to its type."""
    if not isinstance(middle, Variable) or maker_of(middle) not in casts:
        return None
    start = middle.operands[0]
    return start if isinstance(start, Variable) and start.type is lane.form.result_type else None


def _integer_chain(lane: Lane, operands: Sequence[Known]) -> Folded:
    casts, middle = (RESIZE_SIGNED, RESIZE_UNSIGNED, TRUNCATE), operands[0]
    portable = lane.form.dialect == "index" and lane.source is INDEX
    width = NARROW_INDEX_WIDTH if portable and not lane.form.index_width else lane.width
    if width >= lane.target_width and (start := _trip_start(lane, middle, *casts)):
        return start
    if not isinstance(middle, Variable) or not (start := _chain_start(lane, middle, *casts)):
        return None
    source, inner = element_of(start.type), maker_of(middle)
    if not is_signless(source) or not is_signless(lane.source):
        return None
    first, last = lane.width_of(source), lane.target_width
    if first < width and inner is fold_for(lane.form) and (lane.target is INDEX or last > first):
        return Shortcut(start)
    if not is_signless(lane.target):
        return None
    if last < min(first, width):
        return Shortcut(start)
    # Above the source's bits stands what the first cast put there, and zeros extend as zeros.
    if first < min(last, width) and (last < width or inner is RESIZE_UNSIGNED):
        return Shortcut(start, middle.form)
    return None


def _chain_start(lane: Lane, middle: Variable, *casts: Elementwise) -> Variable | None:
    """As `_trip_start`, for any type. A flag of this op need not hold for that value."""
    if maker_of(middle) not in casts or lane.form.attributes:
        return None
    start, is_kin = middle.operands[0], middle.form and middle.form.dialect == lane.form.dialect
    return start if isinstance(start, Variable) and is_kin else None


def _float_chain(lane: Lane, operands: Sequence[Known]) -> Folded:
    middle = operands[0]
    start = _trip_start(lane, middle, CONVERT_FLOAT)
    if start and floats.holds_all(lane.format, lane.target_format):
        return start
    if not isinstance(middle, Variable) or not (start := _chain_start(lane, middle, CONVERT_FLOAT)):
        return None
    source, last = element_of(start.type), lane.target_width
    if not isinstance(source, FloatType) or not floats.holds_all(lane.format, source.format):
        return None
    if source.width < lane.width < last or last < min(source.width, lane.width):
        return Shortcut(start)
    is_exact = source.width < last and floats.holds_all(lane.target_format, source.format)
    plain = middle.form and not middle.form.attributes and source.width < lane.width
    return Shortcut(start, middle.form) if is_exact and plain else None


def _check_not_negative(lane: Lane, a: int) -> None:
    if "nneg" in lane.flags and lane.signed(a) < 0:
        reason = f"{brief(lane.signed(a))} is negative, against 'nneg'"
        raise UndefinedError(reason, VIOLATED_FLAG, poison=True)


def _resize(is_signed: bool) -> Elementwise:
    def kernel(lane: Lane, a: int) -> int:
        _check_not_negative(lane, a)
        value = lane.signed(a) if is_signed else a
        if not fits(value, lane.target_width, is_signed):
            lane.note("The cast wrapped: high bits were dropped.")
        return value

    return Elementwise(kernel, _integer_chain, resizes=True)


def _truncate(lane: Lane, a: int) -> int:
    check_overflow_flags(lane, lane.signed(a), a)
    if not fits(lane.signed(a), lane.target_width, True):
        dropped = a >> lane.target_width
        lane.note(
            f"The cast wrapped: {'high bits were dropped' if dropped else 'the sign changed'}."
        )
    return a


def _note_rounding(lane: Lane, result: int, fmt: FloatFormat) -> None:
    lane.note("The cast rounded." if encoding.is_finite(result, fmt) else "The cast overflowed.")
    if not fmt.has_zero:
        lane.doubt = f"Lowerings round to {fmt.name} in different ways"


def convert_float(lane: Lane, a: int, source: FloatFormat, target: FloatFormat) -> int:
    result = floats.convert(a, source, target, _rounding(lane.form))
    if not floats.same_number(a, source, result, target):
        _note_rounding(lane, result, target)
    return result


def _to_float(is_signed: bool) -> Elementwise:
    def kernel(lane: Lane, a: int) -> int:
        _check_not_negative(lane, a)
        value, fmt = lane.signed(a) if is_signed else a, lane.target_format
        result = floats.from_integer(value, fmt, _rounding(lane.form))
        if not floats.equals_integer(result, fmt, value):
            _note_rounding(lane, result, fmt)
        return result

    return Elementwise(kernel)


def _to_integer(is_signed: bool) -> Elementwise:
    def kernel(lane: Lane, a: int) -> int:
        value = floats.to_integer(a, lane.format)
        if value is None or not fits(value, lane.target_width, is_signed):
            reading = "signed" if is_signed else "unsigned"
            reason = f"{short_decimal(a, lane.format)} does not fit {reading} '{lane.target}'"
            raise UndefinedError(reason, FLOAT_OUT_OF_RANGE, poison=True, operand=0)
        if not floats.equals_integer(a, lane.format, value):
            lane.note("The cast rounded toward zero.")
        return value

    return Elementwise(kernel)


RESIZE_SIGNED = _resize(True)
RESIZE_UNSIGNED = _resize(False)
TRUNCATE = Elementwise(_truncate, _integer_chain)
CONVERT_FLOAT = Elementwise(
    lambda lane, a: convert_float(lane, a, lane.format, lane.target_format), _float_chain
)
SIGNED_TO_FLOAT = _to_float(True)
UNSIGNED_TO_FLOAT = _to_float(False)
FLOAT_TO_SIGNED = _to_integer(True)
FLOAT_TO_UNSIGNED = _to_integer(False)


def bitcast(form: Form, operands: Sequence[Known]) -> Folded:
    """Keeps every bit. Where the number of lanes changes, lower lanes hold lower bits."""
    source, target = operands[0], form.result_type
    if isinstance(source, Constant):
        return _reinterpret(source, form)
    if not isinstance(source, Variable):
        return source if isinstance(source, NoValue) else None
    start = source.operands[0] if source.op_name == form.name else source
    if not isinstance(start, Variable):
        start = source
    if target in (source.type, start.type):
        return start if start.type is target else source
    return None if start is source else Shortcut(start)


def _reinterpret(source: Constant, form: Form) -> Constant | None:
    target = form.result_type
    old_width, width = element_width(source.element), element_width(element_of(target))
    if not old_width or not width:
        return None
    count = fixed_count(target)
    if old_width == width:
        fits_target = source.uniform is not None or count == len(source.elements)
        return Constant(target, source.elements) if fits_target else None
    # The lanes repeat their alignment after so many bits.
    period = lcm(old_width, width)
    old_count = fixed_count(source.type)
    if period > MOST_BITS or (old_count and count and old_count * old_width != count * width):
        return None
    group = period // old_width
    lanes = source.elements * group if source.uniform is not None else source.elements
    elements: list[int] = []
    for start in range(0, len(lanes), group):
        whole = sum(bits << at * old_width for at, bits in enumerate(lanes[start : start + group]))
        elements += (wrap(whole >> at, width) for at in range(0, period, width))
    if len(set(elements)) == 1:
        return Constant(target, (elements[0],))
    return constant(target, elements * (count // len(elements))) if count and elements else None
