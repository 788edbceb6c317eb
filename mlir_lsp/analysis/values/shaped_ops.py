"""Building vectors and tensors, taking them apart, and choosing between values."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from math import prod

from mlir_lsp.analysis.values.elementwise import elementwise_of
from mlir_lsp.analysis.values.folds import Folded, maker_of
from mlir_lsp.analysis.values.integer_ops import COMPARISONS
from mlir_lsp.analysis.values.model import (
    Constant,
    Known,
    NoValue,
    Variable,
    constant,
    first_missing,
    same_value,
)
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import MOST_ELEMENTS, element_width
from mlir_lsp.ir.types import I1, INDEX, RankedType, ShapedType, VectorType, element_of
from mlir_lsp.numeric.integers import signed
from mlir_lsp.syntax.tree.form import Form


def integer_of(known: Known) -> int | None:
    """The signed value of a scalar integer constant."""
    if not isinstance(known, Constant) or isinstance(known.type, ShapedType):
        return None
    return signed(known.elements[0], element_width(known.type) or 0)


def index_constant(value: int) -> Constant:
    return Constant(INDEX, (value & (1 << 64) - 1,))


def fixed_count(type_: Type) -> int | None:
    """How many elements a type has, if that is known and few enough to list."""
    if not isinstance(type_, ShapedType):
        return 1
    if not isinstance(type_, RankedType) or (isinstance(type_, VectorType) and type_.scalable):
        return None
    count = type_.element_count
    return count if count is not None and count <= MOST_ELEMENTS else None


def listed(known: Known) -> tuple[int, ...] | None:
    """Every element of a small constant."""
    if not isinstance(known, Constant) or (count := fixed_count(known.type)) is None:
        return None
    return known.elements * count if len(known.elements) == 1 else known.elements


def partly_missing(operands: Sequence[Known]) -> NoValue | None:
    """What a value is that is put together from `operands`, if some of them have no value."""
    missing = first_missing(operands)
    if missing is None or all(isinstance(part, NoValue) and part.poison for part in operands):
        return missing
    return NoValue(f"in some element, {missing.reason}") if missing.poison else missing


def select(form: Form, operands: Sequence[Known]) -> Folded:
    condition, chosen, other = operands
    if isinstance(condition, NoValue):
        return condition
    if not isinstance(condition, Constant):
        return _select_by_variable(form, operands)
    if condition.uniform is not None:
        return chosen if condition.uniform else other
    columns = [listed(operand) or () for operand in operands]
    if not all(columns):
        return None
    return constant(form.result_type, (a if c else b for c, a, b in zip(*columns, strict=True)))


def _arm(known: Known, condition: Known, at: int) -> Known:
    inner = known.operands if isinstance(known, Variable) and maker_of(known) is select else ()
    return inner[at] if inner and same_value(inner[0], condition) else known


def _select_by_variable(form: Form, operands: Sequence[Known]) -> Known | None:
    condition, chosen, other = operands
    # Where an arm is itself chosen by the same condition, that choice is known.
    first, second = (_arm(known, condition, at) for at, known in ((1, chosen), (2, other)))
    if same_value(first, second):
        return first
    for arm, rest in ((chosen, other), (other, chosen)):
        if isinstance(arm, NoValue) and arm.poison and arm.written:
            return rest
    if (chosen, other) == (Constant(form.result_type, (1,)), Constant(form.result_type, (0,))):
        return condition if element_of(form.result_type) is I1 else None
    if not isinstance(condition, Variable) or not condition.form:
        return None
    # Equal addresses may still be different pointers.
    if not element_width(element_of(form.result_type)):
        return None
    test, compared = elementwise_of(condition.form, maker_of(condition)), condition.operands
    if test not in (COMPARISONS["eq"], COMPARISONS["ne"]):
        return None
    if not any(all(map(same_value, compared, pair)) for pair in ((chosen, other), (other, chosen))):
        return None
    return other if test is COMPARISONS["eq"] else chosen


def splat(form: Form, operands: Sequence[Known]) -> Folded:
    """Fills the result with the first operand."""
    value, type_ = operands[0], form.result_type
    if isinstance(value, Constant) and value.type is element_of(type_) is value.element:
        return Constant(type_, () if fixed_count(type_) == 0 else value.elements)
    return value if isinstance(value, NoValue) else None


def concatenate(form: Form, operands: Sequence[Known]) -> Folded:
    """Lists the elements of every operand in turn."""
    type_ = form.result_type
    if missing := partly_missing(operands):
        return missing
    parts = [listed(operand) or () for operand in operands]
    if not all(parts) or sum(map(len, parts)) != fixed_count(type_):
        return None
    if not element_width(element_of(type_)):
        return None
    return constant(type_, (bits for part in parts for bits in part))


def broadcast(form: Form, operands: Sequence[Known]) -> Folded:
    """Repeats a scalar, a vector or a tensor along new leading dimensions and those of size 1."""
    source, old, new = operands[0], form.operands[0].type, form.result_type
    if old is new or isinstance(source, NoValue):
        return source
    if not isinstance(source, Constant) or not isinstance(new, RankedType):
        return None
    if source.uniform is not None:
        return Constant(new, source.elements)
    if not isinstance(old, RankedType) or fixed_count(new) is None or old.rank > new.rank:
        return None
    elements, block = list(source.elements), 1
    for was, size in zip((*old.shape[::-1], *[1] * new.rank), new.shape[::-1], strict=False):
        if size is None or was not in (1, size):
            return None
        if was != size:
            starts = range(0, len(elements), block)
            elements = [bits for at in starts for bits in elements[at : at + block] * size]
        block *= size
    return constant(new, elements)


def extract(source: Known, position: Sequence[int | None], result: Type, poison: bool) -> Folded:
    """The element or row at `position`, where None is a subscript that is not known.

    `poison` says what a subscript out of bounds gives: poison, or undefined behaviour.
    """
    if isinstance(source, NoValue):
        return source if source.poison else None
    if not isinstance(source, Constant | Variable) or not isinstance(source.type, RankedType):
        return None
    type_ = source.type
    if len(position) > type_.rank or element_of(result) is not type_.element:
        return None
    scalable = type_.scalable if isinstance(type_, VectorType) else ()
    for dimension, (at, size) in enumerate(zip(position, type_.shape, strict=False)):
        if at is not None and (at < 0 or (size is not None and at >= size)):
            if at >= 0 and dimension in scalable:
                return None
            return NoValue(f"subscript {at} is outside '{type_}'", poison)
    offset = offset_of(position, type_)
    if isinstance(source, Variable):
        return source if result is type_ else _extract_operand(source, offset, result)
    if source.uniform is not None:
        return Constant(result, source.elements)
    count = fixed_count(result)
    if offset is None or count is None:
        return None
    return constant(result, source.elements[offset : offset + count])


def load(memory: Known, position: Sequence[int | None], result: Type) -> Folded:
    """An element of memory that never changes."""
    contents = memory.contents if isinstance(memory, Variable) else None
    if contents is None or not isinstance(contents.type, RankedType):
        return None
    return (
        extract(contents, position, result, False) if len(position) == contents.type.rank else None
    )


def offset_of(position: Sequence[int | None], type_: RankedType) -> int | None:
    """Where the element or row starts, in row-major order."""
    offset = 0
    for at, size in zip(position, type_.shape, strict=False):
        if at is None or size is None:
            return None
        offset = offset * size + at
    return offset * prod(size or 0 for size in type_.shape[len(position) :])


def _extract_operand(source: Variable, offset: int | None, result: Type) -> Folded:
    """The operand that a vector or tensor was built from."""
    maker, types = maker_of(source), source.form.operand_types if source.form else []
    if isinstance(result, ShapedType) or not types:
        return None
    if maker in (splat, broadcast) and types[0] is result:
        return source.operands[0]
    if maker is concatenate and offset is not None and set(types) == {result}:
        return source.operands[offset] if offset < len(types) else None
    return None


def retype(form: Form, operands: Sequence[Known]) -> Folded:
    """Gives the same elements, in the same order, another shape."""
    source, type_ = operands[0], form.result_type
    if form.operands[0].type is type_ or isinstance(source, NoValue):
        return source
    if not isinstance(source, Constant):
        return undone(form, source, form.name)
    fits = source.uniform is not None or fixed_count(type_) == len(source.elements)
    return replace(source, type=type_, sizes=()) if fits else None


def reshape(form: Form, operands: Sequence[Known]) -> Folded:
    """As `retype`, for ops that may also change sizes which the types leave open."""
    source, type_ = operands[0], form.result_type
    if not isinstance(type_, RankedType) or type_.shape.count(None) > 1:
        if isinstance(source, Constant) and source.uniform is not None:
            return replace(source, type=type_, sizes=())
        return None
    if isinstance(source, Variable) and maker_of(source) is reshape and 0 not in type_.shape:
        return undone(form, source, source.op_name)
    return retype(form, operands) if 0 not in type_.shape else None


def undone(form: Form, middle: Known, cast: str) -> Known | None:
    """The value that a lossless op of this name made `middle` from, if this op gives its type."""
    start = middle.operands[0] if isinstance(middle, Variable) and middle.op_name == cast else None
    is_back = isinstance(start, Constant | Variable) and start.type is form.result_type
    return start if is_back else None


def dimension(form: Form, operands: Sequence[Known]) -> Folded:
    type_, at = form.operands[0].type, integer_of(operands[1])
    if not isinstance(type_, RankedType) or at is None:
        return None
    if not 0 <= at < type_.rank:
        return NoValue(f"'{type_}' has no dimension {at}")
    size = type_.shape[at]
    return (
        index_constant(size) if size is not None else next(iter(sizes_of(operands[0])[at:]), None)
    )


def sizes_of(known: Known) -> Sequence[Known | None]:
    """What is known of each dimension. Empty where the rank is not."""
    if not isinstance(known, Constant | Variable) or not isinstance(known.type, RankedType):
        return ()
    pairs = zip_longest(known.type.shape, known.sizes[: known.type.rank])
    return [given if size is None else index_constant(size) for size, given in pairs]


def rank(form: Form, operands: Sequence[Known]) -> Folded:
    type_ = form.operands[0].type
    return index_constant(type_.rank) if isinstance(type_, RankedType) else None
