"""The dimensions of vectors, which may be scalable, and the widths of their elements."""

from collections.abc import Iterable
from typing import NamedTuple

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import INDEX, ComplexType, VectorType, bit_width
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

INDEX_WIDTHS = (8, 16, 32, 64)
"""The widths that a module's data layout may give to index."""


class Size(NamedTuple):
    length: int
    scalable: bool = False

    def __str__(self) -> str:
        return f"[{self.length}]" if self.scalable else str(self.length)


def sizes_of(type_: Type) -> list[Size]:
    """Empty for a scalar."""
    if not isinstance(type_, VectorType):
        return []
    return [Size(length, dim in type_.scalable) for dim, length in enumerate(type_.shape)]


def vector_of(sizes: Iterable[Size], element: Type) -> VectorType:
    listed = list(sizes)
    scalable = frozenset(dim for dim, size in enumerate(listed) if size.scalable)
    return VectorType(tuple(size.length for size in listed), element, scalable)


def vector_or_scalar(sizes: list[Size], element: Type) -> Type:
    return vector_of(sizes, element) if sizes else element


def operand_name(form: Form, place: int) -> str:
    """That of a group of operands by its place, since versions of LLVM name them otherwise."""
    assert form.definition
    return form.definition.operands[place].name


def least_position(form: Form) -> int:
    """Since LLVM 20, the position -1 gives poison."""
    return -1 if form.catalog.version > 19 else 0


def vector_operand(form: Form, name: str) -> VectorType:
    """The type of an operand that is declared to be a vector."""
    found = form.operand(name).type
    assert isinstance(found, VectorType)
    return found


def vector_result(form: Form) -> VectorType:
    found = form.result_type
    assert isinstance(found, VectorType)
    return found


def has_data_layout(op: Op) -> bool:
    """Whether the op may set the width of index, which is otherwise 64."""
    return any(
        getattr(value, "name", "").startswith("dlti") for value in op.form.attributes.values()
    )


def row_bits(type_: Type, index_width: int) -> int | None:
    """The width of a scalar, or of a vector's innermost row; None where it is not known."""
    if isinstance(type_, VectorType):
        width = row_bits(type_.element, index_width)
        return width and width * (type_.shape[-1] if type_.shape else 1)
    if isinstance(type_, ComplexType):
        width = bit_width(type_.element)
        return 2 * width if width in INDEX_WIDTHS else None
    return index_width if type_ is INDEX else bit_width(type_)
