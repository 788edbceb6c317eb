"""Conversions between integers, indices and floats, and bitcasts."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.elementwise import (
    NARROW_INDEX_WIDTH,
    Elementwise,
    Lane,
    heeds,
)
from mlir_lsp.analysis.values.folds import Folded, maker_of
from mlir_lsp.analysis.values.integer_ops import check_overflow_flags
from mlir_lsp.analysis.values.model import (
    Constant,
    Known,
    NoValue,
    Shortcut,
    UndefinedError,
    Variable,
    constant,
)
from mlir_lsp.codes.undefined_behaviour import FLOAT_OUT_OF_RANGE
from mlir_lsp.ir.elements import element_width
from mlir_lsp.ir.types import INDEX, VectorType, element_of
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


def _integer_round_trip(lane: Lane, operands: Sequence[Known]) -> Folded:
    portable = lane.form.dialect == "index" and lane.source is INDEX
    if (
        NARROW_INDEX_WIDTH if portable and not lane.form.index_width else lane.width
    ) < lane.target_width:
        return None
    return _trip_start(lane, operands[0], RESIZE_SIGNED, RESIZE_UNSIGNED, TRUNCATE)


def _float_round_trip(lane: Lane, operands: Sequence[Known]) -> Folded:
    start = _trip_start(lane, operands[0], CONVERT_FLOAT)
    return start if start and floats.holds_all(lane.format, lane.target_format) else None


def _resize(is_signed: bool) -> Elementwise:
    def kernel(lane: Lane, a: int) -> int:
        value = lane.signed(a) if is_signed else a
        if not fits(value, lane.target_width, is_signed):
            lane.note("The cast wrapped: high bits were dropped.")
        return value

    return Elementwise(kernel, _integer_round_trip)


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
TRUNCATE = Elementwise(_truncate, _integer_round_trip)
CONVERT_FLOAT = Elementwise(
    lambda lane, a: convert_float(lane, a, lane.format, lane.target_format), _float_round_trip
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
    if old_width == width:
        return Constant(target, source.elements)
    old_count, count = (
        t.shape[0] if isinstance(t, VectorType) else 1 for t in (source.type, target)
    )
    if old_count * old_width != count * width:
        return None
    lanes = source.elements * (old_count // len(source.elements))
    whole = sum(bits << at * old_width for at, bits in enumerate(lanes))
    return constant(target, (wrap(whole >> at * width, width) for at in range(count)))


def undone(form: Form, middle: Known, *casts: str) -> Variable | None:
    """The value that one of these lossless ops made `middle` from, if this op returns to its type."""
    start = middle.operands[0] if isinstance(middle, Variable) and middle.op_name in casts else None
    return start if isinstance(start, Variable) and start.type is form.result_type else None
