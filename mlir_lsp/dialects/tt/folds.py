"""What the ops of tt compute."""

from collections.abc import Sequence

from mlir_lsp.analysis.values import cast_ops, float_ops, integer_ops, shaped_ops, slice_ops
from mlir_lsp.analysis.values.elementwise import Elementwise, Lane
from mlir_lsp.analysis.values.folds import Folded
from mlir_lsp.analysis.values.model import Constant, Known, constant
from mlir_lsp.analysis.values.runs import Runs, calling
from mlir_lsp.analysis.values.shaped_ops import fixed_count, listed
from mlir_lsp.dialects.shared.triton.types import CONSTANT_OP
from mlir_lsp.ir.types import RankedType
from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.integers import wrap
from mlir_lsp.syntax.tree.form import Form

folds = Runs()

folds.writes("tt", CONSTANT_OP)


def _shape(form: Form) -> list[int]:
    """That of the first operand, which is a constant."""
    type_ = form.operands[0].type
    return [size or 0 for size in type_.shape] if isinstance(type_, RankedType) else []


@folds.constant("tt.make_range")
def make_range(form: Form, operands: Sequence[Known]) -> Folded:
    if fixed_count(form.result_type) is None:
        return None
    numbers = range(form.integer("start") or 0, form.integer("end") or 0)
    return constant(form.result_type, (wrap(number, 32) for number in numbers))


@folds.op("tt.unsplat")
def unsplat(form: Form, operands: Sequence[Known]) -> Folded:
    return shaped_ops.extract(operands[0], [0] * len(_shape(form)), form.result_type, poison=False)


def _is_ordered(source: Known) -> bool:
    return isinstance(source, Constant) and source.uniform is None


@folds.op("tt.reshape")
def reshape(form: Form, operands: Sequence[Known]) -> Folded:
    if "allow_reorder" in form.attributes and _is_ordered(operands[0]):
        return None
    return shaped_ops.retype(form, operands)


@folds.op("tt.trans")
def transpose(form: Form, operands: Sequence[Known]) -> Folded:
    return slice_ops.transpose(form, operands[0], "order")


@folds.op("tt.join")
def join(form: Form, operands: Sequence[Known]) -> Folded:
    left, right = map(listed, operands)
    if left and right and fixed_count(form.result_type):
        return constant(
            form.result_type, (n for pair in zip(left, right, strict=True) for n in pair)
        )
    return shaped_ops.partly_missing(operands)


@folds.op("tt.split")
def split(form: Form, operands: Sequence[Known]) -> tuple[Folded, Folded]:
    if pairs := listed(operands[0]):
        return constant(form.result_type, pairs[::2]), constant(form.result_type, pairs[1::2])
    return None, None


def _convert_float(lane: Lane, a: int) -> int:
    source, target = lane.format, lane.target_format
    result = cast_ops.convert_float(lane, a, source, target)
    is_exact = encoding.is_finite(a, source) and floats.same_number(a, source, result, target)
    if not is_exact and 8 in (source.width, target.width):
        lane.doubt = "Targets differ on 8-bit floats that are rounded, too large or not finite"
    return result


folds.each(
    "tt.",
    {
        "splat": shaped_ops.splat,
        "broadcast": shaped_ops.broadcast,
        "expand_dims": shaped_ops.retype,
        "bitcast": cast_ops.bitcast,
        "fp_to_fp": Elementwise(_convert_float),
        "clampf": float_ops.CLAMP,
        "precise_divf": float_ops.DIVIDE,
        "precise_sqrt": float_ops.SQUARE_ROOT,
        "mulhiui": Elementwise(integer_ops.high_product_unsigned),
    },
)
folds.run("tt.call")(calling("tt.func", "tt.return", lambda call, function: True))
