"""What math's ops compute."""

from mlir_lsp.analysis.values import float_ops, integer_ops
from mlir_lsp.analysis.values.approximate_ops import APPROXIMATIONS, approximate_kernel
from mlir_lsp.analysis.values.elementwise import Elementwise, together
from mlir_lsp.analysis.values.folds import Folds
from mlir_lsp.numeric import encoding, integers
from mlir_lsp.numeric.formats import FloatFormat

folds = Folds()


def _is_normal(a: int, fmt: FloatFormat) -> bool:
    tiny = encoding.is_zero(a, fmt) or encoding.is_subnormal(a, fmt)
    return encoding.is_finite(a, fmt) and not tiny


folds.each(
    "math.",
    {
        **{name: fold for name, fold in APPROXIMATIONS.items() if name != "pow"},
        "powf": APPROXIMATIONS["pow"],
        "fpowi": APPROXIMATIONS["pow"],
        "sincos": together(approximate_kernel("sin"), approximate_kernel("cos")),
        "absi": integer_ops.ABSOLUTE,
        "ipowi": integer_ops.POWER,
        "ctpop": integer_ops.COUNT_ONES,
        "ctlz": Elementwise(lambda lane, a: integers.leading_zeros(a, lane.width)),
        "cttz": Elementwise(lambda lane, a: integers.trailing_zeros(a, lane.width)),
        "absf": float_ops.ABSOLUTE,
        "copysign": float_ops.COPY_SIGN,
        "ceil": float_ops.CEIL,
        "floor": float_ops.FLOOR,
        "trunc": float_ops.TRUNCATE,
        "round": float_ops.ROUND_AWAY,
        "roundeven": float_ops.ROUND_EVEN,
        "fma": float_ops.FUSED_MULTIPLY_ADD,
        "sqrt": float_ops.SQUARE_ROOT,
        "clampf": float_ops.CLAMP,
        "isnan": float_ops.IS_NAN,
        "isinf": float_ops.IS_INFINITE,
        "isfinite": float_ops.IS_FINITE,
        "isnormal": float_ops.classify(_is_normal),
    },
)
