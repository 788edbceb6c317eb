"""The tiles that Intel's GPUs can load, store and multiply."""

from collections.abc import Sequence
from typing import NamedTuple

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.codes.constraints import (
    TYPE_RELATION,
)
from mlir_lsp.codes.hardware import HARDWARE_LIMIT
from mlir_lsp.ir.types import (
    VectorType,
    bit_width,
    element_of,
)
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import has_type, without
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import (
    group,
    length_of,
    result_of,
)
from mlir_lsp.verify.wording import attribute_must, must, needs

rules = Rules()


class _Tiles(NamedTuple):
    widths: Sequence[int]
    heights: Sequence[int] = (1, 2, 4, 8, 16, 32)
    blocks: Sequence[int] = (1, 2, 4, 8)


_STORED_HEIGHTS = (1, 2, 4, 8)
_TILES = {
    "load": {
        8: _Tiles(range(4, 65), blocks=(1, 2, 4)),
        16: _Tiles(range(2, 33), blocks=(1, 2, 4)),
        32: _Tiles(range(1, 17), blocks=(1, 2)),
    },
    "transposed load": {32: _Tiles(range(1, 9), blocks=(1,))},
    "packed load": {
        8: _Tiles((16,), (4, 8, 16, 32), (1, 2, 4)),
        16: _Tiles((16,), (2, 4, 8, 16, 32), (1, 2)),
    },
    "store": {
        8: _Tiles((16, 32), _STORED_HEIGHTS),
        16: _Tiles((16,), _STORED_HEIGHTS),
        32: _Tiles((16,), _STORED_HEIGHTS),
    },
    "prefetch": {8: _Tiles((16, 32)), 16: _Tiles((16,)), 32: _Tiles((8, 16))},
}
"""By the kind of access, and then by the bits of an element."""
_SIZES = ("tile_width", "tile_height", "v_blocks")
_ACCESSES = "xevm.blockload2d xevm.blockstore2d xevm.blockprefetch2d"
_LANES = 16
_MOST_ROW_BITS = 512


def _spell(choices: Sequence[int]) -> str:
    is_range = isinstance(choices, range)
    return f"from {choices[0]} to {choices[-1]}" if is_range else listing(map(str, choices))


@rules.local(HARDWARE_LIMIT, on=_ACCESSES, stepwise=True)
def tile(form: Form) -> Findings:
    kind = form.name.removeprefix("xevm.block").removesuffix("2d")
    if form.integer("transpose"):
        yield from without(form, "pack_register", "with 'transpose'")
        kind = "transposed load"
    elif form.integer("pack_register"):
        kind = "packed load"
    tiles = _TILES[kind].get(form.integer("elem_size_in_bits") or 0)
    if tiles is None:
        wanted = f"be {_spell(list(_TILES[kind]))} for a {kind}"
        yield attribute_must(form, "elem_size_in_bits", wanted)
    for name, choices in zip(_SIZES, tiles or (), strict=False):
        if form.integer(name) not in (None, *choices):
            yield attribute_must(form, name, f"be {_spell(choices)} for this {kind}")


@rules.local(HARDWARE_LIMIT, on="xevm.blockload2d", stepwise=True)
def loaded_tile(form: Form) -> Findings:
    bits, width, height, count = (
        form.integer(name) or 0 for name in ("elem_size_in_bits", *_SIZES)
    )
    if bits * width * count > _MOST_ROW_BITS:
        yield needs(form, f"at most {_MOST_ROW_BITS} bits in a row of all its blocks")
    element, wanted = (
        bit_width(element_of(form.result_type)),
        bits * width * height * count // _LANES,
    )
    if (bits == 32 or form.integer("pack_register")) and element != 32:
        yield must(result_of(form), "have elements of 32 bits")
    if element and element * length_of(form.result_type) != wanted:
        yield must(result_of(form), f"hold one lane's {wanted} bits of the tile")


@rules.contextual(HARDWARE_LIMIT, on=_ACCESSES)
def pitch(op: Op, ctx: Context) -> Findings:
    width, step = (ctx.constant_integer(op.form.operand(f"base_{n}")) for n in ("width", "pitch"))
    if width is not None and step is not None and step < width:
        yield needs(op.form, f"a pitch of at least its width, {width}, but has {step}")


@rules.local(HARDWARE_LIMIT, on="xevm.blockload xevm.blockstore")
def row(form: Form) -> Findings:
    data = result_of(form) if form.result_types else group(form, "val")[0]
    if isinstance(data.type, VectorType):
        lengths = (2, 4, 8, 16) if bit_width(data.type.element) == 8 else (2, 4, 8)
        if length_of(data.type) not in lengths:
            yield must(data, f"have {_spell(lengths)} elements")


@rules.local(TYPE_RELATION, on="xevm.mma")
def accumulator(form: Form) -> Findings:
    for total in group(form, "c"):
        yield from has_type(result_of(form), total.type)
