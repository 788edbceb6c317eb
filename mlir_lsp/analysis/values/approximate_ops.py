"""Functions whose last bits depend on the target's library. They are shown, but never folded."""

import math
from collections.abc import Callable

from mlir_lsp.analysis.values.elementwise import Elementwise, Kernel, Lane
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
_POLES = {"log": (0,), "log2": (0,), "log10": (0,), "log1p": (-1,), "atanh": (-1, 1), "pow": (0,)}


def _host_number(lane: Lane, bits: int, type_: Type) -> float:
    if isinstance(type_, FloatType):
        return to_host_float(bits, type_.format)
    return signed(bits, lane.width_of(type_))


def _as_in_c(name: str, x: float, *more: float) -> float:
    """Python raises at a pole, on overflow and outside a domain, where C gives infinity or NaN."""
    try:
        return _FUNCTIONS[name](x, *more)
    except ValueError:
        if x not in _POLES.get(name, ()):
            return math.nan
    except ArithmeticError:
        pass
    if name.startswith("log"):
        return -math.inf
    is_odd = more[0] % 2 == 1 if name == "pow" else name in ("sinh", "atanh", "rsqrt")
    return math.copysign(math.inf, x) if is_odd else math.inf


def approximate_kernel(name: str) -> Kernel:
    def kernel(lane: Lane, *operands: int) -> int:
        numbers = [_host_number(lane, *pair) for pair in zip(operands, lane.types, strict=True)]
        result = _as_in_c(name, *numbers)
        lane.doubt = APPROXIMATE
        return floats.convert(from_host_float(result, F64.format), F64.format, lane.target_format)

    return kernel


APPROXIMATIONS = {name: Elementwise(approximate_kernel(name)) for name in _FUNCTIONS}
"""By their names in C."""
