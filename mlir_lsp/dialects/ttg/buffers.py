"""The type `!ttg.memdesc`."""

from collections.abc import Iterator

from mlir_lsp.dialects.shared.triton import layouts
from mlir_lsp.dialects.shared.triton.layouts import as_layout
from mlir_lsp.dialects.shared.triton.types import MEMDESC
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute, Type, differ
from mlir_lsp.ir.types import DialectType, Shape

SHARED_MEMORY = DialectAttr("ttg.shared_memory")


def make_buffer(
    shape: Shape, element: Type, layout: Attribute, space: Attribute, mutable: bool, whole: Shape
) -> DialectType:
    """`whole` is the shape of the allocation, of which the buffer may be a part."""

    def spell(sizes: Shape) -> list[str]:
        return ["?" if size is None else str(size) for size in sizes]

    words = ["x".join([*spell(shape), element.exact_text]), layout.exact_text, space.exact_text]
    words += ["mutable"] * mutable + ["x".join(spell(whole))] * (whole != shape)
    params = {
        "shape": shape,
        "elementType": element,
        "encoding": layout,
        "memorySpace": space,
        "mutableMemory": mutable,
        "allocShape": whole,
    }
    return DialectType(MEMDESC, tuple(params.items()), f"<{', '.join(words)}>")


def buffer_faults(buffer: DialectType) -> Iterator[str]:
    """What the type must be or do, but does not."""
    shape, whole, layout = map(buffer.get, ("shape", "allocShape", "encoding"))
    if not all(shape):
        yield "have static sizes above 0"
    if len(whole) < len(shape):
        yield "have no more dimensions than its allocation"
    if as_layout(layout, *layouts.DISTRIBUTED):
        yield "have a layout for memory, not one that spreads a tensor over threads"
    if as_layout(layout) and differ(buffer.get("memorySpace"), SHARED_MEMORY):
        yield f"be in '{SHARED_MEMORY}', as it has a shared layout"
