"""Reading and replacing parts of vectors and tensors."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import prod

from mlir_lsp.analysis.values.folds import Folded
from mlir_lsp.analysis.values.model import (
    Aggregate,
    Constant,
    Known,
    NoValue,
    Variable,
    constant,
    same_value,
)
from mlir_lsp.analysis.values.shaped_ops import extract, fixed_count, integer_of, listed, offset_of
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.form import Form


def mixed_list(form: Form, static: str, dynamic: Sequence[Known]) -> list[int | None] | None:
    """A list whose gaps these operands fill, with None for each that is not known."""
    written = form.integers(static)
    if written is None or written.count(DYNAMIC) != len(dynamic):
        return None
    given = map(integer_of, dynamic)
    return [next(given) if entry == DYNAMIC else entry for entry in written]


def insert(whole: Known, position: Sequence[int | None], part: Known, poison: bool) -> Folded:
    """`whole` with another element or row at `position`, which is as in `extract`."""
    if not isinstance(whole, Constant | Variable) or not isinstance(whole.type, RankedType):
        return None
    if not isinstance(part, Constant | Variable):
        return None
    old = extract(whole, position, part.type, poison)
    if isinstance(old, NoValue):
        return old
    if part.type is whole.type:
        return part
    elements, new, offset = listed(whole), listed(part), offset_of(position, whole.type)
    if not isinstance(old, Constant) or not elements or not new or offset is None:
        return None
    return constant(whole.type, (*elements[:offset], *new, *elements[offset + len(new) :]))


def inserted_at(source: Known, inserts: str, position: Sequence[Known]) -> Known | None:
    """What an op of this name, whose operands are a part, a whole and subscripts, has put there."""
    if not isinstance(source, Variable) or source.op_name != inserts:
        return None
    part, _, *subscripts = source.operands
    is_there = len(subscripts) == len(position) and all(map(same_value, subscripts, position))
    return part if is_there else None


def slice_offsets(type_: Type, lists: Sequence[Sequence[int | None] | None]) -> list[int] | None:
    """Where each element of a slice lies in a small whole, given its offsets, sizes and strides."""
    if not isinstance(type_, RankedType) or any(len(each or ()) != type_.rank for each in lists):
        return None
    axes = []
    for limit, start, size, stride in zip(
        type_.shape, *(each or () for each in lists), strict=True
    ):
        if limit is None or start is None or size is None or not stride or size <= 0:
            return None
        if not 0 <= start < limit or not 0 <= start + (size - 1) * stride < limit:
            return None
        axes.append(range(start, start + size * stride, stride))
    return [offset_of(position, type_) or 0 for position in product(*axes)]


def gathered(source: Constant, offsets: Sequence[int], type_: Type) -> Constant:
    """The elements at these offsets."""
    found = constant(type_, (source.elements[at % len(source.elements)] for at in offsets))
    return replace(found, in_buffer=source.in_buffer)


def shuffle(operands: Sequence[Known], picks: Sequence[int], type_: Type) -> Folded:
    """Picks lanes, or rows, from two vectors laid end to end. A negative pick is poison."""
    count = fixed_count(type_)
    if not count or not picks or count % len(picks):
        return None
    if min(picks) < 0:
        return NoValue("one lane is poison")
    first = 0
    for operand in operands:
        if not isinstance(operand, Constant | Variable) or not isinstance(operand.type, RankedType):
            break
        rows = (operand.type.shape[0] or 0) if operand.type.rank else 1
        if operand.type is type_ and [*picks] == [*range(first, first + rows)]:
            return operand
        first += rows
    row, lanes = count // len(picks), list[int | None]()
    for operand in operands:
        size = fixed_count(operand.type) if isinstance(operand, Constant | Variable) else None
        if size is None and max(picks) * row >= len(lanes):
            return None
        lanes += listed(operand) or [None] * (size or 0)
    picked = [bits for pick in picks for bits in lanes[pick * row : (pick + 1) * row]]
    known = [bits for bits in picked if bits is not None]
    return constant(type_, known) if len(known) == count else None


def transpose(form: Form, source: Known, attribute: str) -> Folded:
    """The attribute lists, for each dimension of the result, that of the source."""
    order, type_ = form.integers(attribute), form.result_type
    if order is None or not isinstance(type_, RankedType) or isinstance(source, Aggregate):
        return None
    if isinstance(source, NoValue):
        return source
    if isinstance(source, Variable):
        inner = (
            source.form.integers(attribute) if source.form and source.op_name == form.name else None
        )
        combined = [inner[at] for at in order] if inner else [*order]
        if combined != sorted(combined):
            return None
        return source.operands[0] if inner else source
    if source.uniform is not None:
        return Constant(type_, source.elements)
    if not isinstance(source.type, RankedType) or not fixed_count(type_):
        return None
    strides = [prod(size or 0 for size in source.type.shape[at + 1 :]) for at in order]
    axes = (
        range(0, (size or 0) * step, step) for size, step in zip(type_.shape, strides, strict=True)
    )
    return constant(type_, (source.elements[sum(steps)] for steps in product(*axes)))
