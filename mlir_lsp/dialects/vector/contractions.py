"""The loops of a `vector.contract`."""

from mlir_lsp.dialects.vector.shapes import Size, sizes_of
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import ArrayAttr
from mlir_lsp.syntax.tree.form import Form


def indexing_maps(form: Form) -> list[AffineMap] | None:
    """None if one of them is not understood."""
    found = form.attributes.get("indexing_maps")
    if not isinstance(found, ArrayAttr):
        return None
    maps = [item for item in found.items if isinstance(item, AffineMap)]
    return maps if len(maps) == len(found.items) else None


def loop_sizes(form: Form, maps: list[AffineMap]) -> dict[int, Size]:
    """The size of each loop that an input runs along; the second input has the last word."""
    return {
        loop: size
        for operand, each in zip(form.operands[:2], maps, strict=False)
        for loop, size in zip(each.dim_positions or (), sizes_of(operand.type), strict=False)
    }
