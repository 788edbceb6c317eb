"""Shapes, elements and slices of tensors."""

from collections.abc import Sequence
from dataclasses import replace

from mlir_lsp.analysis.values import cast_ops, shaped_ops, sizes, slice_ops
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Constant, Known, constant
from mlir_lsp.analysis.values.shaped_ops import fixed_count, integer_of, listed
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.pick("tensor.extract")
def extract(form: Form, operands: Sequence[Known]) -> Folded:
    position = [*map(integer_of, operands[1:])]
    found = shaped_ops.extract(operands[0], position, form.result_type, poison=False)
    return found or slice_ops.inserted_at(operands[0], "tensor.insert", operands[1:])


@folds.op("tensor.insert")
def insert(form: Form, operands: Sequence[Known]) -> Folded:
    position = [*map(integer_of, operands[2:])]
    return slice_ops.insert(operands[1], position, operands[0], poison=False)


def _slice(form: Form, operands: Sequence[Known]) -> list[list[int | None] | None]:
    return [
        slice_ops.mixed_list(form, f"static_{name}", [operands[u.index] for u in form.group(name)])
        for name in ("offsets", "sizes", "strides")
    ]


@folds.op("tensor.extract_slice")
def extract_slice(form: Form, operands: Sequence[Known]) -> Folded:
    source, type_, lists = operands[0], form.result_type, _slice(form, operands)
    if isinstance(type_, RankedType) and form.operands[0].type is type_ and None not in type_.shape:
        is_whole = lists == [[0] * type_.rank, [*type_.shape], [1] * type_.rank]
        if is_whole:
            return source
    if not isinstance(source, Constant) or fixed_count(type_) == 0:
        return None
    if source.uniform is not None:
        return replace(source, type=type_, sizes=())
    offsets = slice_ops.slice_offsets(source.type, lists)
    if offsets is None or len(offsets) != fixed_count(type_):
        return None
    return slice_ops.gathered(source, offsets, type_)


@folds.op("tensor.insert_slice")
def insert_slice(form: Form, operands: Sequence[Known]) -> Folded:
    part, whole = (listed(operand) for operand in operands[:2])
    if not part or not whole:
        return None
    offsets = slice_ops.slice_offsets(form.result_type, _slice(form, operands))
    if offsets is None or len(offsets) != len(part):
        return None
    new = dict(zip(offsets, part, strict=True))
    return constant(form.result_type, (new.get(at, bits) for at, bits in enumerate(whole)))


folds.pick("tensor.dim")(shaped_ops.dimension)
folds.pick("tensor.rank")(shaped_ops.rank)
folds.each(
    "tensor.",
    {
        "splat": shaped_ops.splat,
        "from_elements": shaped_ops.concatenate,
        "cast": shaped_ops.retype,
        "reshape": shaped_ops.reshape,
        "expand_shape": shaped_ops.reshape,
        "collapse_shape": shaped_ops.reshape,
        "bitcast": cast_ops.bitcast,
    },
)

folds.needs(
    "tensor.insert_slice", lambda form: form.operands if fixed_count(form.result_type) else None
)
folds.outputs("tensor.insert tensor.insert_slice", lambda form: form.group("dest"), EVERY_VERSION)
folds.sizes("tensor.empty tensor.splat", sizes.given_by("dynamicSizes"), EVERY_VERSION)
folds.sizes("tensor.generate", sizes.given_by("dynamicExtents"), EVERY_VERSION)
folds.sizes("tensor.extract_slice", sizes.given_by("sizes", "static_sizes"), EVERY_VERSION)
folds.sizes(
    "tensor.expand_shape", sizes.given_by("output_shape", "static_output_shape"), EVERY_VERSION
)
folds.sizes("tensor.cast tensor.bitcast", sizes.like_source, EVERY_VERSION)
