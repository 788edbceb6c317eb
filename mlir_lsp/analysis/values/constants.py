"""Constants from attributes, and back to the text of a constant op."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from mlir_lsp.analysis.values.model import MOST_BITS, Aggregate, Constant, constant
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.ir.attributes import DenseElementsAttr, FloatAttr, IntegerAttr, SparseElementsAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.elements import (
    INDEX_WIDTH,
    MOST_ELEMENTS,
    blank_comments,
    decode,
    element_width,
    integers,
    spell_element,
    spell_elements,
)
from mlir_lsp.ir.types import (
    I1,
    INDEX,
    FloatType,
    RankedTensorType,
    RankedType,
    VectorType,
    element_of,
)
from mlir_lsp.numeric import encoding
from mlir_lsp.numeric.integers import wrap
from mlir_lsp.syntax.parser.dense import sparse_entries


def read_constant(attribute: Attribute | None) -> Constant | None:
    """None for an attribute that holds no numbers, or too many."""
    if isinstance(attribute, FloatAttr):
        return Constant(attribute.type, (attribute.bits,))
    if not isinstance(attribute, IntegerAttr | DenseElementsAttr | SparseElementsAttr):
        return None
    width = element_width(element_of(attribute.type))
    if not width or width > MOST_BITS:
        return None
    if isinstance(attribute, IntegerAttr):
        return Constant(attribute.type, (wrap(attribute.value, width),))
    if isinstance(attribute, SparseElementsAttr):
        return _read_sparse(attribute)
    elements = decode(attribute)
    return None if elements is None else Constant(attribute.type, elements)


def _read_sparse(attribute: SparseElementsAttr) -> Constant | None:
    type_, element = attribute.type, element_of(attribute.type)
    if not isinstance(type_, RankedType) or not (count := type_.element_count):
        return None
    if isinstance(element, FloatType) and not element.format.has_zero:
        return None
    if not blank_comments(attribute.literal).strip():
        return Constant(type_, (0,))
    if count > MOST_ELEMENTS or not (entries := sparse_entries(attribute.literal, type_)):
        return None
    places = product(*(range(size or 0) for size in type_.shape))
    return constant(type_, (entries.get(place, 0) for place in places))


def read_extents(attribute: Attribute | None) -> Aggregate | None:
    """A list of sizes, for a dialect's own type of shapes."""
    sizes = integers(attribute)
    if sizes is None:
        return None
    return Aggregate(tuple(Constant(INDEX, (wrap(size, INDEX_WIDTH),)) for size in sizes))


def read_value(attribute: Attribute | None, type_: Type) -> Constant | None:
    """As `read_constant`, for an attribute that must be of this type."""
    found = read_constant(attribute)
    return found if found and found.type is type_ else None


def spell_literal(value: Constant) -> str:
    """The attribute without its type."""
    if isinstance(value.type, RankedType):
        return f"dense<{spell_elements(value.elements, value.type)}>"
    text = spell_element(value.elements[0], value.element)
    return text if value.type is value.element else f"dense<{text}>"


def typed_literal(value: Constant, type_text: str) -> str:
    return spell_literal(value) if value.type is I1 else f"{spell_literal(value)} : {type_text}"


class ConstantOp(NamedTuple):
    """An op that a fold may write."""

    name: str
    holds: Callable[[Type], bool] = lambda type_: True
    spell: Callable[[Constant, str], str] = typed_literal
    """What follows the name, given the text of the type."""
    takes_encodings: bool = False
    is_sole: bool = False
    """Whether the dialect's code is translated as it stands, and so takes no standard op."""
    space: str = " "
    """What follows the name at once."""


CONSTANT_OP = Hook[ConstantOp]("folds")

_STANDARD = ("complex", "arith")


def constant_op(value: Constant, dialect: str, catalog: Catalog) -> ConstantOp | None:
    """The op that can hold `value`: the first that `dialect` supplies, or else a standard one."""
    if value.doubt or not _has_literal(value):
        return None
    encoded = isinstance(value.type, RankedTensorType) and value.type.encoding is not None
    for name in (dialect, *_STANDARD):
        for op in catalog.supplied(CONSTANT_OP, name, name):
            if op.holds(value.type) and (op.takes_encodings or not encoded):
                return op
            if op.is_sole:
                return None
    return None


def _has_literal(value: Constant) -> bool:
    type_, element = value.type, value.element
    # MLIR reads these patterns as other ones.
    if isinstance(element, FloatType) and not all(
        encoding.is_canonical(bits, element.format) for bits in value.elements
    ):
        return False
    if isinstance(type_, VectorType):
        return not type_.scalable or value.uniform is not None
    if isinstance(type_, RankedTensorType):
        return type_.element_count is not None
    return type_ is element
