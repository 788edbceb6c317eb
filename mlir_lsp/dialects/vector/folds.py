"""Elements of vectors, masks and reductions."""

from collections.abc import Sequence
from functools import reduce
from itertools import product

from mlir_lsp.analysis.values import cast_ops, float_ops, integer_ops, shaped_ops, slice_ops
from mlir_lsp.analysis.values.elementwise import Lane
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import (
    Constant,
    Known,
    NoValue,
    UndefinedError,
    Variable,
    constant,
    first_missing,
    is_too_large,
)
from mlir_lsp.analysis.values.shaped_ops import fixed_count, integer_of, listed
from mlir_lsp.catalog.versions import EVERY_VERSION, until
from mlir_lsp.ir.types import FloatType, VectorType
from mlir_lsp.numeric import encoding
from mlir_lsp.numeric.floats import UnrepresentableError
from mlir_lsp.numeric.integers import wrap
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.pick("vector.extract", llvm=EVERY_VERSION)
def extract(form: Form, operands: Sequence[Known]) -> Folded:
    source, position = operands[0], slice_ops.mixed_list(form, "static_position", operands[1:])
    if position is None:
        return None
    found = shaped_ops.extract(source, position, form.result_type, poison=True)
    maker = source.form if isinstance(source, Variable) else None
    if (
        not found
        and maker
        and maker.integers("static_position") == form.integers("static_position")
    ):
        return slice_ops.inserted_at(source, "vector.insert", operands[1:])
    return found


@folds.op("vector.insert", llvm=EVERY_VERSION)
def insert(form: Form, operands: Sequence[Known]) -> Folded:
    position = slice_ops.mixed_list(form, "static_position", operands[2:])
    return None if position is None else slice_ops.insert(operands[1], position, operands[0], True)


@folds.op("vector.shuffle", llvm=EVERY_VERSION)
def shuffle(form: Form, operands: Sequence[Known]) -> Folded:
    return slice_ops.shuffle(operands, form.integers("mask") or (), form.result_type)


@folds.op("vector.transpose", llvm=EVERY_VERSION)
def transpose(form: Form, operands: Sequence[Known]) -> Folded:
    return slice_ops.transpose(form, operands[0], "permutation")


@folds.op("vector.step", llvm=EVERY_VERSION)
def step(form: Form, operands: Sequence[Known]) -> Folded:
    count = fixed_count(form.result_type)
    return constant(form.result_type, range(count)) if count else None


def _mask(form: Form, sizes: Sequence[int | None]) -> Constant | None:
    """True in the corner of these sizes. A vector of no dimensions has one size."""
    type_ = form.result_type
    if any(size is not None and size <= 0 for size in sizes):
        return Constant(type_, (0,))
    if not isinstance(type_, VectorType) or None in sizes or not fixed_count(type_):
        return None
    axes = (
        [at < (size or 0) for at in range(limit)]
        for size, limit in zip(sizes, type_.shape, strict=False)
    )
    return constant(type_, (int(all(lane)) for lane in product(*axes)))


@folds.op("vector.constant_mask", llvm=EVERY_VERSION)
def constant_mask(form: Form, operands: Sequence[Known]) -> Folded:
    sizes, type_ = form.integers("mask_dim_sizes"), form.result_type
    # Here the size of a scalable dimension stands for all of it.
    if isinstance(type_, VectorType) and sizes == type_.shape:
        return Constant(type_, (1,))
    return _mask(form, sizes) if sizes else None


@folds.op("vector.create_mask", llvm=EVERY_VERSION)
def create_mask(form: Form, operands: Sequence[Known]) -> Folded:
    return _mask(form, [*map(integer_of, operands)])


_ON_INTEGERS = {
    "add": integer_ops.ADD,
    "mul": integer_ops.MULTIPLY,
    "minsi": integer_ops.MIN_SIGNED,
    "minui": integer_ops.MIN_UNSIGNED,
    "maxsi": integer_ops.MAX_SIGNED,
    "maxui": integer_ops.MAX_UNSIGNED,
    "and": integer_ops.AND,
    "or": integer_ops.OR,
    "xor": integer_ops.XOR,
}
_ON_FLOATS = {
    "add": float_ops.ADD,
    "mul": float_ops.MULTIPLY,
    "minimumf": float_ops.MINIMUM,
    "maximumf": float_ops.MAXIMUM,
    "minnumf": float_ops.MINIMUM_NUMBER,
    "maxnumf": float_ops.MAXIMUM_NUMBER,
}


@folds.op("vector.reduction", llvm=EVERY_VERSION)
def reduction(form: Form, operands: Sequence[Known]) -> Folded:
    """From the accumulator through the lanes in order, as the lowering to LLVM does."""
    lane, kind, vector = Lane(form), form.keyword("kind") or "", operands[0]
    is_float = isinstance(lane.target, FloatType)
    operation = (_ON_FLOATS if is_float else _ON_INTEGERS).get(kind)
    parts = [listed(operand) or () for operand in operands[::-1]]
    if not operation or not all(parts) or not isinstance(vector, Constant):
        return first_missing(operands)
    if is_too_large(Constant(vector.type, parts[-1])):
        return None
    try:
        bits = reduce(
            lambda a, b: wrap(operation.kernel(lane, a, b), lane.width),
            (wrap(bits, lane.width) for part in parts for bits in part),
        )
    except (UndefinedError, UnrepresentableError) as error:
        return NoValue(str(error))
    if is_float and kind in ("add", "mul") and "reassoc" in lane.flags:
        lane.doubt = "The lanes may be combined in any order"
    elif is_float and kind == "add" and len(operands) == 1:
        is_minus_zero = encoding.is_zero(bits, lane.format) and encoding.is_negative(
            bits, lane.format
        )
        lane.doubt = "A lowering may start the sum from +0.0" if is_minus_zero else ""
    return Constant(form.result_type, (bits,), doubt=lane.doubt)


@folds.op("vector.load", llvm=EVERY_VERSION)
def load(form: Form, operands: Sequence[Known]) -> Folded:
    contents = operands[0].contents if isinstance(operands[0], Variable) else None
    type_, starts = form.result_type, [*map(integer_of, operands[1:])]
    if (
        contents is None
        or not isinstance(type_, VectorType)
        or type_.element is not contents.element
    ):
        return None
    sizes = [*[1] * (len(starts) - type_.rank), *type_.shape]
    if not fixed_count(type_):
        return None
    offsets = slice_ops.slice_offsets(contents.type, [starts, sizes, [1] * len(starts)])
    return slice_ops.gathered(contents, offsets, type_) if offsets else None


folds.each(
    "vector.",
    {
        "broadcast": shaped_ops.broadcast,
        "from_elements": shaped_ops.concatenate,
        "shape_cast": shaped_ops.retype,
    },
    llvm=EVERY_VERSION,
)
folds.little_endian("vector.bitcast", llvm=EVERY_VERSION)(cast_ops.bitcast)
folds.op("vector.splat", llvm=until(21))(shaped_ops.broadcast)
