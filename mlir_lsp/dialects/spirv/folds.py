"""What SPIR-V's integer, float, logical, comparison and conversion ops compute."""

from collections.abc import Callable

from mlir_lsp.analysis.values import cast_ops, float_ops, identities, integer_ops, shaped_ops
from mlir_lsp.analysis.values.elementwise import Elementwise, Lane
from mlir_lsp.analysis.values.folds import Folds
from mlir_lsp.analysis.values.model import UndefinedError
from mlir_lsp.codes.undefined_behaviour import DIVISION_BY_ZERO, SHIFT_PAST_WIDTH
from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.formats import FloatFormat
from mlir_lsp.numeric.integers import reverse_bits, signed, wrap

folds = Folds()

_ORDERS = {
    "LessThan": "lt",
    "LessThanEqual": "le",
    "GreaterThan": "gt",
    "GreaterThanEqual": "ge",
}
_FLOAT_ORDERS = _ORDERS | {"Equal": "eq", "NotEqual": "ne"}


def _dividing(operation: Elementwise) -> Elementwise:
    """SPIR-V leaves a float division by zero undefined."""

    def check(lane: Lane, divisor: int) -> None:
        if encoding.is_zero(divisor, lane.format):
            raise UndefinedError("the divisor is zero", DIVISION_BY_ZERO, operand=1)

    return Elementwise(operation.kernel, operation.identity, check)


def _remainder(function: Callable[[int, int, FloatFormat], int]) -> Elementwise:
    return _dividing(float_ops.arithmetic(function))


def _field_mask(lane: Lane, offset: int, count: int) -> int:
    if offset + count > lane.width:
        reason = f"the bit field ends at bit {offset + count}, past the width of '{lane.source}'"
        raise UndefinedError(reason, SHIFT_PAST_WIDTH)
    return wrap(-1, count) << offset


def _insert_field(lane: Lane, base: int, field: int, offset: int, count: int) -> int:
    mask = _field_mask(lane, offset, count)
    return base & ~mask | field << offset & mask


def _unsigned_field(lane: Lane, base: int, offset: int, count: int) -> int:
    return (base & _field_mask(lane, offset, count)) >> offset


def _signed_field(lane: Lane, base: int, offset: int, count: int) -> int:
    return signed(_unsigned_field(lane, base, offset, count), count)


_NOT = Elementwise(lambda lane, a: ~a, identities.negated_twice)

folds.each(
    "spirv.",
    {
        "IAdd": integer_ops.ADD,
        "ISub": integer_ops.SUBTRACT,
        "IMul": integer_ops.MULTIPLY,
        "SDiv": integer_ops.DIVIDE_SIGNED,
        "UDiv": integer_ops.DIVIDE_UNSIGNED,
        "SRem": integer_ops.STRICT_REMAINDER_SIGNED,
        "SMod": integer_ops.STRICT_MODULO_SIGNED,
        "UMod": integer_ops.REMAINDER_UNSIGNED,
        "SNegate": Elementwise(lambda lane, a: -a, identities.negated_twice),
        "BitwiseAnd": integer_ops.AND,
        "BitwiseOr": integer_ops.OR,
        "BitwiseXor": integer_ops.XOR,
        "Not": _NOT,
        "ShiftLeftLogical": integer_ops.SHIFT_LEFT,
        "ShiftRightArithmetic": integer_ops.SHIFT_RIGHT_SIGNED,
        "ShiftRightLogical": integer_ops.SHIFT_RIGHT_UNSIGNED,
        "BitCount": integer_ops.COUNT_ONES,
        "BitReverse": Elementwise(lambda lane, a: reverse_bits(a, lane.width)),
        "BitFieldInsert": Elementwise(_insert_field),
        "BitFieldSExtract": Elementwise(_signed_field),
        "BitFieldUExtract": Elementwise(_unsigned_field),
        "FAdd": float_ops.ADD,
        "FSub": float_ops.SUBTRACT,
        "FMul": float_ops.MULTIPLY,
        "VectorTimesScalar": float_ops.MULTIPLY,
        "FDiv": _dividing(float_ops.DIVIDE),
        "FRem": _remainder(floats.truncated_remainder),
        "FMod": _remainder(floats.floored_remainder),
        "FNegate": float_ops.NEGATE,
        "IsNan": float_ops.IS_NAN,
        "IsInf": float_ops.IS_INFINITE,
        "IsFinite": float_ops.IS_FINITE,
        "LogicalAnd": integer_ops.AND,
        "LogicalOr": integer_ops.OR,
        "LogicalNot": _NOT,
        "LogicalEqual": integer_ops.COMPARISONS["eq"],
        "LogicalNotEqual": integer_ops.COMPARISONS["ne"],
        "Select": shaped_ops.select,
        "IEqual": integer_ops.COMPARISONS["eq"],
        "INotEqual": integer_ops.COMPARISONS["ne"],
        **{
            sign.upper() + name: integer_ops.COMPARISONS[sign + order]
            for sign in "su"
            for name, order in _ORDERS.items()
        },
        "Ordered": float_ops.COMPARISONS["ord"],
        "Unordered": float_ops.COMPARISONS["uno"],
        **{
            prefix + name: float_ops.COMPARISONS[letter + order]
            for prefix, letter in (("FOrd", "o"), ("FUnord", "u"))
            for name, order in _FLOAT_ORDERS.items()
        },
        "SConvert": cast_ops.RESIZE_SIGNED,
        "UConvert": cast_ops.RESIZE_UNSIGNED,
        "FConvert": cast_ops.CONVERT_FLOAT,
        "ConvertSToF": cast_ops.SIGNED_TO_FLOAT,
        "ConvertUToF": cast_ops.UNSIGNED_TO_FLOAT,
        "ConvertFToS": cast_ops.FLOAT_TO_SIGNED,
        "ConvertFToU": cast_ops.FLOAT_TO_UNSIGNED,
        "Bitcast": cast_ops.bitcast,
    },
)
