"""What CHLO's constants and elementwise ops compute."""

from collections.abc import Sequence

from mlir_lsp.analysis.values import float_ops
from mlir_lsp.analysis.values.approximate_ops import APPROXIMATIONS
from mlir_lsp.analysis.values.constants import read_value
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Constant, Known
from mlir_lsp.dialects.stablehlo.folds import BINARY, CONSTANT, by_kind, literal
from mlir_lsp.ir.types import RankedTensorType
from mlir_lsp.numeric import floats
from mlir_lsp.syntax.tree.form import Form

folds = Folds()

_APPROXIMATE = "acos acosh asin asinh atan atanh cosh sinh tan erf erfc"

folds.writes("chlo", CONSTANT)
folds.constant("chlo.constant")(literal)
folds.each("chlo.broadcast_", BINARY)
folds.each(
    "chlo.",
    {
        **{name: by_kind(float=APPROXIMATIONS[name]) for name in _APPROXIMATE.split()},
        "is_inf": by_kind(float=float_ops.IS_INFINITE),
        "square": by_kind(float=float_ops.arithmetic(lambda a, fmt: floats.multiply(a, a, fmt))),
    },
)


@folds.op("chlo.constant_like")
def constant_like(form: Form, operands: Sequence[Known]) -> Folded:
    type_ = form.result_type
    if not isinstance(type_, RankedTensorType) or not type_.element_count:
        return None
    value = read_value(form.attributes.get("value"), type_.element)
    return value and Constant(type_, value.elements)
