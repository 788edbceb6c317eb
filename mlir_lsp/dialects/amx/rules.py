"""The sizes of tile registers, and what can be loaded into them and multiplied."""

from mlir_lsp.codes.hardware import HARDWARE_LIMIT
from mlir_lsp.codes.shaped_types import INDEX_COUNT
from mlir_lsp.dialects.shared.strides import check_unit_stride
from mlir_lsp.ir.types import MemRefType, bit_width
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.indexing import check_index_count
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import parameter
from mlir_lsp.verify.wording import coded, needs

rules = Rules()

_MOST_ROWS = 16
_ROW_BITS = 512
_WORD_BITS = 32


@rules.local(
    HARDWARE_LIMIT,
    on="amx.tile_zero amx.tile_load amx.tile_store amx.tile_mulf amx.tile_muli",
    when=has_known_elements,
    stepwise=True,
)
def tile_sizes(form: Form) -> Findings:
    for type_ in (*form.operand_types, *form.result_types):
        if shape := parameter(type_, "shape"):
            if len(shape) != 2 or shape[0] > _MOST_ROWS:
                yield needs(
                    form,
                    f"tiles of two dimensions and {_MOST_ROWS} rows at most, but has '{type_}'",
                )
            bits = shape[1] * (bit_width(parameter(type_, "elementType")) or 0)
            if bits > _ROW_BITS or bits % _WORD_BITS:
                yield needs(
                    form, f"rows of whole 32-bit words, {_ROW_BITS} bits at most, but has '{type_}'"
                )


@rules.local(
    HARDWARE_LIMIT, on="amx.tile_load amx.tile_store", when=has_known_elements, stepwise=True
)
def tile_transfer(form: Form) -> Findings:
    base = form.operand("base").type
    yield from coded(INDEX_COUNT, check_index_count(form, "base"))
    if isinstance(base, MemRefType) and not form.group("stride"):
        if base.rank < 2:
            yield needs(form, f"a stride, as '{base}' has no rows to take it from")
        yield from check_unit_stride(form, base)


@rules.local(
    HARDWARE_LIMIT, on="amx.tile_mulf amx.tile_muli", when=has_known_elements, stepwise=True
)
def tile_product(form: Form) -> Findings:
    types = form.operand_types
    a, b, c = (parameter(type_, "shape") for type_ in types)
    if not (a and b and c):
        return
    packed = 2 if form.name == "amx.tile_mulf" else 4
    if (a[0], a[1] // packed, b[1] // packed) != (c[0], b[0], c[1]):
        shown = ", ".join(f"'{type_}'" for type_ in types)
        yield needs(form, f"tiles of M x {packed}K, K x {packed}N and M x N, but has {shown}")
    if parameter(types[0], "elementType") is not parameter(types[1], "elementType"):
        yield needs(form, f"the same element type in '{types[0]}' and '{types[1]}'")
