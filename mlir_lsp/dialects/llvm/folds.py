"""What the llvm dialect's constants, arithmetic, comparisons and casts compute."""

from collections.abc import Callable, Sequence

from mlir_lsp.analysis.values import cast_ops, float_ops, integer_ops, shaped_ops, slice_ops
from mlir_lsp.analysis.values.approximate_ops import APPROXIMATIONS
from mlir_lsp.analysis.values.constants import ConstantOp, read_constant, typed_literal
from mlir_lsp.analysis.values.elementwise import Elementwise, Kernel, Lane, by_keyword
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Constant, Known, NoValue, UndefinedError, constant
from mlir_lsp.analysis.values.shaped_ops import fixed_count
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.elements import element_width
from mlir_lsp.ir.types import (
    INDEX,
    FloatType,
    IntegerType,
    ShapedType,
    VectorType,
    element_of,
    is_signless,
)
from mlir_lsp.numeric import integers
from mlir_lsp.numeric.integers import signed, wrap
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


def _is_number(type_: Type) -> bool:
    scalar = type_.element if isinstance(type_, VectorType) else type_
    return bool(element_width(scalar)) and (is_signless(scalar) or isinstance(scalar, FloatType))


def read_as(attribute: Attribute | None, type_: Type) -> Constant | None:
    """The attribute may be of another type than the value: `1 : index` for an i64."""
    written, element = read_constant(attribute), element_of(type_)
    if written is None or isinstance(written.type, ShapedType) != isinstance(type_, ShapedType):
        return None
    if written.uniform is None and fixed_count(type_) != len(written.elements):
        return None
    old, width = element_width(written.element) or 0, element_width(element) or 0
    if written.element is element or (isinstance(element, IntegerType) and old == width):
        return Constant(type_, written.elements)
    if isinstance(written.element, FloatType) or not is_signless(element):
        return None
    numbers = [signed(bits, old) for bits in written.elements]
    # Versions differ on how a boolean or an unsigned number is widened.
    is_signed = written.element is INDEX or (is_signless(written.element) and old > 1)
    if not is_signed and min(numbers, default=0) < 0:
        return None
    return constant(type_, (wrap(number, width) for number in numbers))


@folds.constant("llvm.mlir.constant", llvm=EVERY_VERSION)
def constant_value(form: Form, operands: Sequence[Known]) -> Folded:
    type_ = form.result_type
    return read_as(form.attributes.get("value"), type_) if _is_number(type_) else None


@folds.constant("llvm.mlir.zero", llvm=EVERY_VERSION)
def zero(form: Form, operands: Sequence[Known]) -> Folded:
    return Constant(form.result_type, (0,)) if _is_number(form.result_type) else None


@folds.constant("llvm.mlir.poison", llvm=EVERY_VERSION)
def poison(form: Form, operands: Sequence[Known]) -> Folded:
    return NoValue("it comes from llvm.mlir.poison", True, written=True)


def _spell(value: Constant, type_text: str) -> str:
    return f"({typed_literal(value, type_text)}) : {type_text}"


folds.writes("llvm", ConstantOp("llvm.mlir.constant", _is_number, _spell, is_sole=True, space=""))


@folds.op("llvm.freeze", llvm=EVERY_VERSION)
def freeze(form: Form, operands: Sequence[Known]) -> Folded:
    return operands[0] if isinstance(operands[0], Constant) else None


def _lane_number(known: Known) -> list[int | None]:
    """LLVM reads it as unsigned."""
    return [known.uniform if isinstance(known, Constant) else None]


@folds.pick("llvm.extractelement", llvm=EVERY_VERSION)
def extract(form: Form, operands: Sequence[Known]) -> Folded:
    return shaped_ops.extract(operands[0], _lane_number(operands[1]), form.result_type, True)


@folds.op("llvm.insertelement", llvm=EVERY_VERSION)
def insert(form: Form, operands: Sequence[Known]) -> Folded:
    return slice_ops.insert(operands[0], _lane_number(operands[2]), operands[1], True)


@folds.op("llvm.shufflevector", llvm=EVERY_VERSION)
def shuffle(form: Form, operands: Sequence[Known]) -> Folded:
    return slice_ops.shuffle(operands, form.integers("mask") or (), form.result_type)


def _poison_at(flag: str, is_edge: Callable[[Lane, int], bool], kernel: Kernel) -> Elementwise:
    """An intrinsic whose attribute may rule out one operand."""

    def checked(lane: Lane, a: int) -> int:
        if lane.form.integer(flag) and is_edge(lane, a):
            raise UndefinedError(f"'{flag}' rules out {lane.signed(a)}", poison=True)
        return kernel(lane, a)

    return Elementwise(checked)


def _count_zeros(count: Callable[[int, int], int]) -> Elementwise:
    return _poison_at("is_zero_poison", lambda _, a: a == 0, lambda lane, a: count(a, lane.width))


def _saturating(sign: int, is_signed: bool) -> Elementwise:
    def kernel(lane: Lane, a: int, b: int) -> int:
        low = -(1 << lane.width - 1) if is_signed else 0
        total = lane.signed(a) + sign * lane.signed(b) if is_signed else a + sign * b
        return max(low, min(total, low + (1 << lane.width) - 1))

    return Elementwise(kernel)


def _swap_bytes(lane: Lane, a: int) -> int:
    if lane.width % 16:
        raise UndefinedError("only an even number of bytes can be swapped")
    return int.from_bytes(a.to_bytes(lane.width // 8, "little"), "big")


folds.little_endian("llvm.bitcast", llvm=EVERY_VERSION)(cast_ops.bitcast)
folds.each(
    "llvm.",
    {
        "add": integer_ops.ADD,
        "sub": integer_ops.SUBTRACT,
        "mul": integer_ops.MULTIPLY,
        "sdiv": integer_ops.DIVIDE_SIGNED,
        "udiv": integer_ops.DIVIDE_UNSIGNED,
        "srem": integer_ops.STRICT_REMAINDER_SIGNED,
        "urem": integer_ops.REMAINDER_UNSIGNED,
        "and": integer_ops.AND,
        "or": integer_ops.OR,
        "xor": integer_ops.XOR,
        "shl": integer_ops.SHIFT_LEFT,
        "ashr": integer_ops.SHIFT_RIGHT_SIGNED,
        "lshr": integer_ops.SHIFT_RIGHT_UNSIGNED,
        "icmp": by_keyword("predicate", integer_ops.COMPARISONS),
        "fadd": float_ops.ADD,
        "fsub": float_ops.SUBTRACT,
        "fmul": float_ops.MULTIPLY,
        "fdiv": float_ops.DIVIDE,
        "frem": float_ops.REMAINDER,
        "fneg": float_ops.NEGATE,
        "fcmp": by_keyword(
            "predicate",
            float_ops.COMPARISONS
            | {f"_{name}": float_ops.COMPARISONS[name] for name in ("true", "false")},
        ),
        "sext": cast_ops.RESIZE_SIGNED,
        "zext": cast_ops.RESIZE_UNSIGNED,
        "trunc": cast_ops.TRUNCATE,
        "fpext": cast_ops.CONVERT_FLOAT,
        "fptrunc": cast_ops.CONVERT_FLOAT,
        "sitofp": cast_ops.SIGNED_TO_FLOAT,
        "uitofp": cast_ops.UNSIGNED_TO_FLOAT,
        "fptosi": cast_ops.FLOAT_TO_SIGNED,
        "fptoui": cast_ops.FLOAT_TO_UNSIGNED,
        "select": shaped_ops.select,
    },
    llvm=EVERY_VERSION,
)
folds.each(
    "llvm.intr.",
    {
        "smax": integer_ops.MAX_SIGNED,
        "smin": integer_ops.MIN_SIGNED,
        "umax": integer_ops.MAX_UNSIGNED,
        "umin": integer_ops.MIN_UNSIGNED,
        "abs": _poison_at(
            "is_int_min_poison",
            lambda lane, a: a == 1 << lane.width - 1,
            integer_ops.ABSOLUTE.kernel,
        ),
        "ctpop": integer_ops.COUNT_ONES,
        "ctlz": _count_zeros(integers.leading_zeros),
        "cttz": _count_zeros(integers.trailing_zeros),
        "bitreverse": Elementwise(lambda lane, a: integers.reverse_bits(a, lane.width)),
        "bswap": Elementwise(_swap_bytes),
        "fshl": Elementwise(
            lambda lane, a, b, by: (a << lane.width | b) << by % lane.width >> lane.width
        ),
        "fshr": Elementwise(lambda lane, a, b, by: (a << lane.width | b) >> by % lane.width),
        "sadd.sat": _saturating(1, True),
        "ssub.sat": _saturating(-1, True),
        "uadd.sat": _saturating(1, False),
        "usub.sat": _saturating(-1, False),
        "fabs": float_ops.ABSOLUTE,
        "copysign": float_ops.COPY_SIGN,
        "ceil": float_ops.CEIL,
        "floor": float_ops.FLOOR,
        "trunc": float_ops.TRUNCATE,
        "round": float_ops.ROUND_AWAY,
        "roundeven": float_ops.ROUND_EVEN,
        "fma": float_ops.FUSED_MULTIPLY_ADD,
        "sqrt": float_ops.SQUARE_ROOT,
        "maximum": float_ops.MAXIMUM,
        "minimum": float_ops.MINIMUM,
        "maxnum": float_ops.MAXIMUM_NUMBER,
        "minnum": float_ops.MINIMUM_NUMBER,
        **{
            name: APPROXIMATIONS[name]
            for name in ("sin", "cos", "exp", "exp2", "log", "log2", "log10", "pow")
        },
    },
    llvm=EVERY_VERSION,
)
