"""Functions whose last bits depend on the target's library. They are shown, but never folded."""

import math
from collections.abc import Callable

from mlir_lsp.analysis.values.elementwise import Elementwise, Kernel, Lane
from mlir_lsp.analysis.values.model import UndefinedError
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F64, FloatType
from mlir_lsp.numeric import floats
from mlir_lsp.numeric.integers import signed
from mlir_lsp.numeric.literals import from_host_float, to_host_float

APPROXIMATE = "It is approximate"

_FUNCTIONS: dict[str, Callable[..., float]] = {
    "rsqrt": lambda x: 1 / math.sqrt(x),
    "pow": math.pow,
    **{
        name: getattr(math, name)
        for family in (
            "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh",
            "exp exp2 expm1 log log2 log10 log1p sqrt cbrt erf erfc",
        )
        for name in family.split()
    },
}


def _host_number(lane: Lane, bits: int, type_: Type) -> float:
    if isinstance(type_, FloatType):
        return to_host_float(bits, type_.format)
    return signed(bits, lane.width_of(type_))


def approximate_kernel(name: str) -> Kernel:
    function = _FUNCTIONS[name]

    def kernel(lane: Lane, *operands: int) -> int:
        numbers = [_host_number(lane, *pair) for pair in zip(operands, lane.types, strict=True)]
        try:
            result = function(*numbers)
        except (ValueError, ArithmeticError):
            result = math.nan
        if not math.isfinite(result):
            raise UndefinedError(f"{name} gives no finite number here")
        lane.doubt = APPROXIMATE
        return floats.convert(from_host_float(result, F64.format), F64.format, lane.target_format)

    return kernel


APPROXIMATIONS = {name: Elementwise(approximate_kernel(name)) for name in _FUNCTIONS}
"""By their names in C."""
