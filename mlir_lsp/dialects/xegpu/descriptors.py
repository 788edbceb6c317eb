"""What the rules ask of a tensor descriptor."""

from typing import NamedTuple

from mlir_lsp.ir.attributes import DenseArrayAttr, DialectAttr, IntegerAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import MemRefType, Shape, bit_width
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.values import parameter
from mlir_lsp.verify.wording import needs

_SETTINGS = ("chunk_size", "array_length", "memory_space")
_SPACES = {"global": 0, "slm": 3}


class Descriptor(NamedTuple):
    type: Type
    shape: Shape
    element: Type
    chunk: int | None
    """None for a block."""
    blocks: int
    space: str
    layout: DialectAttr | None


def descriptor_of(type_: Type) -> Descriptor | None:
    shape, encoding = parameter(type_, "shape"), parameter(type_, "encoding")
    if shape is None:
        return None
    chunk, blocks, space = (parameter(encoding, key) for key in _SETTINGS)
    element, layout = parameter(type_, "elementType"), parameter(type_, "layout")
    return Descriptor(type_, shape, element, chunk, 1 if blocks is None else blocks, space, layout)


def descriptor_fault(type_: Type) -> str | None:
    """Why MLIR refuses this type."""
    found = descriptor_of(type_)
    if found is None:
        return None
    shape, chunk, per_word = found.shape, found.chunk, 32 // (bit_width(found.element) or 32)
    is_whole = chunk and chunk % (per_word or 1) == 0
    if not shape:
        return "a tensor descriptor has at least one dimension"
    if chunk is None and found.space == "slm" and len(shape) > 1:
        return "a block in shared local memory has one dimension"
    if chunk not in (None, 1) and not (len(shape) > 1 and shape[-1] == chunk and is_whole):
        return "a chunk is the last of two or more dimensions, and fills whole 32-bit words"
    for name, sizes in found.layout.params if found.layout else ():
        if isinstance(sizes, DenseArrayAttr) and len(sizes.values) != len(shape):
            return f"'{name}' has {len(sizes.values)} entries, but the rank is {len(shape)}"
    return None


def kind_needs(form: Form, descriptor: Descriptor, scattered: bool) -> Findings:
    if (descriptor.chunk is not None) != scattered:
        yield needs(
            form,
            f"a {'scattered' if scattered else 'block'} descriptor, but has '{descriptor.type}'",
        )


def space_needs(form: Form) -> Findings:
    """A new descriptor is in the memory space of its source."""
    source, result = form.operands[0].type, form.result_type
    space = source.memory_space if isinstance(source, MemRefType) else None
    if space is None or isinstance(space, IntegerAttr):
        found = _SPACES.get(parameter(parameter(result, "encoding"), "memory_space"))
        if found not in (None, space.value if space else 0):
            yield needs(form, f"the same memory space in '{source}' and '{result}'")
