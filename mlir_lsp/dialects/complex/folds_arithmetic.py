"""Arithmetic on complex numbers, part by part as the lowerings do it."""

import math
from collections.abc import Callable, Sequence

from mlir_lsp.analysis.values import cast_ops
from mlir_lsp.analysis.values.approximate_ops import APPROXIMATE
from mlir_lsp.analysis.values.elementwise import Elementwise, Identity, Lane, format_of
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.identities import negated_twice
from mlir_lsp.analysis.values.model import Known, Shortcut
from mlir_lsp.ir.elements import split_complex
from mlir_lsp.ir.types import F64, ComplexType
from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.floats import add, divide, multiply, negate, subtract
from mlir_lsp.numeric.formats import FloatFormat
from mlir_lsp.numeric.literals import from_host_float, to_host_float
from mlir_lsp.syntax.tree.form import Form

folds = Folds()

Pair = tuple[int, int]


def _parts(lane: Lane, operands: Sequence[int]) -> tuple[FloatFormat, list[int]]:
    type_ = lane.source
    assert isinstance(type_, ComplexType)
    return format_of(type_.element), [p for bits in operands for p in split_complex(bits, type_)]


def _by_parts(function: Callable[..., Pair], identity: Identity | None = None) -> Elementwise:
    """`function` takes the lane, the format, and the two parts of each operand."""

    def kernel(lane: Lane, *operands: int) -> int:
        fmt, parts = _parts(lane, operands)
        real, imaginary = function(lane, fmt, *parts)
        return real | imaginary << fmt.width

    return Elementwise(kernel, identity)


def _multiply(lane: Lane, fmt: FloatFormat, a: int, b: int, c: int, d: int) -> Pair:
    real = subtract(multiply(a, c, fmt), multiply(b, d, fmt), fmt)
    imaginary = add(multiply(b, c, fmt), multiply(a, d, fmt), fmt)
    if encoding.is_nan(real, fmt) and encoding.is_nan(imaginary, fmt):
        lane.doubt = "Some lowerings recover an infinity from two NaNs"
    return real, imaginary


def _divide_scaled(fmt: FloatFormat, a: int, b: int, c: int, d: int) -> Pair:
    """Smith's method, which divides by the larger part first."""
    if floats.compare(floats.absolute(c, fmt), floats.absolute(d, fmt), fmt) == -1:
        ratio = divide(c, d, fmt)
        scale = add(d, multiply(ratio, c, fmt), fmt)
        real = add(multiply(a, ratio, fmt), b, fmt)
        imaginary = subtract(multiply(b, ratio, fmt), a, fmt)
    else:
        ratio = divide(d, c, fmt)
        scale = add(c, multiply(ratio, d, fmt), fmt)
        real = add(a, multiply(b, ratio, fmt), fmt)
        imaginary = subtract(b, multiply(a, ratio, fmt), fmt)
    return divide(real, scale, fmt), divide(imaginary, scale, fmt)


def _divide(lane: Lane, fmt: FloatFormat, a: int, b: int, c: int, d: int) -> Pair:
    """Certain only where the two methods that LLVM offers agree."""
    scaled = _divide_scaled(fmt, a, b, c, d)
    norm = add(multiply(c, c, fmt), multiply(d, d, fmt), fmt)
    plain = tuple(divide(p, norm, fmt) for p in _multiply(lane, fmt, a, b, c, negate(d, fmt)))
    if scaled != plain or not all(encoding.is_finite(part, fmt) for part in scaled):
        lane.doubt = "Lowerings divide complex numbers in different ways"
    return scaled


def _absolute(lane: Lane, operand: int) -> int:
    fmt, parts = _parts(lane, [operand])
    length = math.hypot(*(to_host_float(part, fmt) for part in parts))
    lane.doubt = APPROXIMATE
    return floats.convert(from_host_float(length, F64.format), F64.format, fmt)


def _are_equal(lane: Lane, *operands: int) -> bool:
    fmt, (a, b, c, d) = _parts(lane, operands)
    return floats.compare(a, c, fmt) == floats.compare(b, d, fmt) == 0


@folds.little_endian("complex.bitcast")
def bitcast(form: Form, operands: Sequence[Known]) -> Folded:
    found = cast_ops.bitcast(form, operands)
    # This op cannot go from one real type to another, nor between two complex ones.
    return None if isinstance(found, Shortcut) else found


folds.each(
    "complex.",
    {
        "add": _by_parts(lambda _, f, a, b, c, d: (add(a, c, f), add(b, d, f))),
        "sub": _by_parts(lambda _, f, a, b, c, d: (subtract(a, c, f), subtract(b, d, f))),
        "mul": _by_parts(_multiply),
        "div": _by_parts(_divide),
        "neg": _by_parts(lambda _, f, a, b: (negate(a, f), negate(b, f)), negated_twice),
        "conj": _by_parts(lambda _, f, a, b: (a, negate(b, f)), negated_twice),
        "abs": Elementwise(_absolute),
        "eq": Elementwise(_are_equal),
        "neq": Elementwise(lambda lane, a, b: not _are_equal(lane, a, b)),
    },
)
