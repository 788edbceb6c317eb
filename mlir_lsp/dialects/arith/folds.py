"""What arith's ops compute."""

from collections.abc import Sequence

from mlir_lsp.analysis.values import cast_ops, float_ops, integer_ops, shaped_ops
from mlir_lsp.analysis.values.constants import ConstantOp, read_value
from mlir_lsp.analysis.values.elementwise import Elementwise, Lane, by_keyword, format_of
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known, UndefinedError
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import ComplexType, IntegerType, element_of
from mlir_lsp.numeric import floats
from mlir_lsp.numeric.formats import FORMATS, FloatFormat
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.constant("arith.constant")
def constant(form: Form, operands: Sequence[Known]) -> Folded:
    return read_value(form.attributes.get("value"), form.result_type)


def _holds(type_: Type) -> bool:
    element = element_of(type_)
    has_sign = isinstance(element, IntegerType) and element.sign
    return not has_sign and not isinstance(type_, ComplexType)


folds.writes("arith", ConstantOp("arith.constant", _holds))


def _scale(lane: Lane, bits: int, target: FloatFormat) -> int:
    """A scale, which passes through f8E8M0FNU on its way to `target`."""
    source, power = format_of(lane.types[1]), FORMATS["f8E8M0FNU"]
    exponent = floats.convert(bits, source, power)
    if not floats.same_number(bits, source, exponent, power):
        raise UndefinedError("the scale is no power of two, and lowerings round it differently")
    return floats.convert(exponent, power, target)


def _scaling_extf(lane: Lane, a: int, scale: int) -> int:
    fmt = lane.target_format
    return floats.multiply(floats.convert(a, lane.format, fmt), _scale(lane, scale, fmt), fmt)


def _scaling_truncf(lane: Lane, a: int, scale: int) -> int:
    scaled = floats.divide(a, _scale(lane, scale, lane.format), lane.format)
    return cast_ops.convert_float(lane, scaled, lane.format, lane.target_format)


folds.each(
    "arith.",
    {
        "addi": integer_ops.ADD,
        "subi": integer_ops.SUBTRACT,
        "muli": integer_ops.MULTIPLY,
        "divsi": integer_ops.DIVIDE_SIGNED,
        "divui": integer_ops.DIVIDE_UNSIGNED,
        "ceildivsi": integer_ops.CEIL_DIVIDE_SIGNED,
        "ceildivui": integer_ops.CEIL_DIVIDE_UNSIGNED,
        "floordivsi": integer_ops.FLOOR_DIVIDE_SIGNED,
        "remsi": integer_ops.REMAINDER_SIGNED,
        "remui": integer_ops.REMAINDER_UNSIGNED,
        "andi": integer_ops.AND,
        "ori": integer_ops.OR,
        "xori": integer_ops.XOR,
        "shli": integer_ops.SHIFT_LEFT,
        "shrsi": integer_ops.SHIFT_RIGHT_SIGNED,
        "shrui": integer_ops.SHIFT_RIGHT_UNSIGNED,
        "maxsi": integer_ops.MAX_SIGNED,
        "maxui": integer_ops.MAX_UNSIGNED,
        "minsi": integer_ops.MIN_SIGNED,
        "minui": integer_ops.MIN_UNSIGNED,
        "addui_extended": integer_ops.ADD_EXTENDED,
        "mulsi_extended": integer_ops.MULTIPLY_EXTENDED_SIGNED,
        "mului_extended": integer_ops.MULTIPLY_EXTENDED_UNSIGNED,
        "cmpi": by_keyword("predicate", integer_ops.COMPARISONS),
        "addf": float_ops.ADD,
        "subf": float_ops.SUBTRACT,
        "mulf": float_ops.MULTIPLY,
        "divf": float_ops.DIVIDE,
        "remf": float_ops.REMAINDER,
        "negf": float_ops.NEGATE,
        "maximumf": float_ops.MAXIMUM,
        "minimumf": float_ops.MINIMUM,
        "maxnumf": float_ops.MAXIMUM_NUMBER,
        "minnumf": float_ops.MINIMUM_NUMBER,
        "cmpf": by_keyword("predicate", float_ops.COMPARISONS),
        "extsi": cast_ops.RESIZE_SIGNED,
        "extui": cast_ops.RESIZE_UNSIGNED,
        "trunci": cast_ops.TRUNCATE,
        "index_cast": cast_ops.RESIZE_SIGNED,
        "index_castui": cast_ops.RESIZE_UNSIGNED,
        "extf": cast_ops.CONVERT_FLOAT,
        "truncf": cast_ops.CONVERT_FLOAT,
        "scaling_extf": Elementwise(_scaling_extf),
        "scaling_truncf": Elementwise(_scaling_truncf),
        "sitofp": cast_ops.SIGNED_TO_FLOAT,
        "uitofp": cast_ops.UNSIGNED_TO_FLOAT,
        "fptosi": cast_ops.FLOAT_TO_SIGNED,
        "fptoui": cast_ops.FLOAT_TO_UNSIGNED,
        "bitcast": cast_ops.bitcast,
        "select": shaped_ops.select,
    },
)
