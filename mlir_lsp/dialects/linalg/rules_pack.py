"""`linalg.pack` and `linalg.unpack`, which were in the tensor dialect before LLVM 21."""

from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.codes.linalg import LINALG_PACK
from mlir_lsp.dialects.linalg.loops import scalar_of, shape_of, spell_shape
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import Shape
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules

rules = Rules()

_OPS = ("linalg.pack", "linalg.unpack")


def _plain_and_packed(form: Form) -> tuple[Operand, Operand]:
    source, dest = form.operand("source"), form.operand("dest")
    return (source, dest) if form.name.endswith(".pack") else (dest, source)


def _tiles(form: Form) -> list[int | None]:
    return [None if size == DYNAMIC else size for size in form.integers("static_inner_tiles") or ()]


def has_dynamic_tiles(form: Form) -> bool:
    return bool(form.group("inner_tiles"))


def _outer_order(form: Form, rank: int) -> Sequence[int]:
    return form.integers("outer_dims_perm") or range(rank)


@rules.local(LINALG_PACK, on=_OPS)
def tiling(form: Form) -> Iterator[Finding]:
    if finding := _list_fault(form) or _shape_fault(form):
        yield finding
    elif padding := form.optional_operand("padding_value"):
        source = form.operand("source")
        element = scalar_of(source.type)
        if differ(padding.type, element):
            message = f"'{form.name}' pads with '{padding.type}', but its source holds '{element}'"
            note = Note(form.type_span(source), "the source")
            yield Finding(padding.span, message, (note,), Cast(padding, element))
    elif not has_dynamic_tiles(form):
        yield from _partial_tiles(form, _tiles(form))


@rules.contextual(LINALG_PACK, on=_OPS, when=has_dynamic_tiles)
def constant_tiles(op: Op, ctx: Context) -> Iterator[Finding]:
    """A tile size that is a constant counts as written out."""
    form, uses = op.form, op.form.group("inner_tiles")
    uses = uses[: _tiles(form).count(None)]
    sizes = [ctx.constant_integer(use) for use in uses]
    if 0 in sizes:
        yield Finding(uses[sizes.index(0)].span, f"'{form.name}' cannot have tiles of size 0")
    elif all(size or _is_known(ctx, use) for size, use in zip(sizes, uses, strict=True)):
        given = iter(sizes)
        yield from _partial_tiles(form, [tile or next(given) for tile in _tiles(form)])


def _is_known(ctx: Context, use: Operand) -> bool:
    """False where an unknown op might be a constant."""
    value = ctx.value(use)
    return bool(value and (not value.is_result or ctx.definition(value)))


def _list_fault(form: Form) -> Finding | None:
    plain, tiles = _plain_and_packed(form)[0], _tiles(form)
    rank, positions = len(shape_of(plain.type)), form.integers("inner_dims_pos") or ()
    order, values = _outer_order(form, rank), len(form.group("inner_tiles"))
    attribute = "static_inner_tiles"
    if 0 in tiles:
        fault = "cannot have tiles of size 0"
    elif tiles.count(None) > values:
        fault = f"has {counted(tiles.count(None), 'dynamic tile size')}, but {values} given"
    elif len(set(positions)) < len(positions) or not all(0 <= at < rank for at in positions):
        attribute = "inner_dims_pos"
        fault = f"tiles distinct dimensions of '{plain.type}', but lists {list(positions)}"
    elif sorted(order) != list(range(rank)):
        attribute = "outer_dims_perm"
        fault = f"must order each dimension of '{plain.type}' once, but lists {list(order)}"
    elif len(tiles) != len(positions):
        fault = f"tiles {counted(len(positions), 'dimension')} with {counted(len(tiles), 'size')}"
    else:
        return None
    return Finding(form.attribute_span(attribute), f"'{form.name}' {fault}")


def _shape_fault(form: Form) -> Finding | None:
    plain, packed = _plain_and_packed(form)
    counts, tiles, found = list(shape_of(plain.type)), _tiles(form), shape_of(packed.type)
    for at, tile in zip(form.integers("inner_dims_pos") or (), tiles, strict=True):
        size = counts[at]
        counts[at] = None if size is None or tile is None else -(-size // tile)
    wanted = (*(counts[at] for at in _outer_order(form, len(counts))), *tiles)
    if _suits(form, wanted, found, len(counts)):
        return None
    message = (
        f"the tiles of '{form.name}' give '{plain.type}' the packed shape {spell_shape(wanted)},"
        f" but found '{packed.type}'"
    )
    return Finding(form.type_span(packed), message)


def _suits(form: Form, wanted: Shape, found: Shape, outer_rank: int) -> bool:
    version = form.catalog.version
    if len(wanted) != len(found):
        return False
    for dim, (size, given) in enumerate(zip(wanted, found, strict=True)):
        is_tile = dim >= outer_rank
        if size is None or given is None:
            if is_tile and size != given and version > 19:
                return False
        # Older versions allow more tiles than are needed.
        elif given < size or (given > size and (is_tile or version > 21)):
            return False
    return True


def _partial_tiles(form: Form, tiles: Sequence[int | None]) -> Iterator[Finding]:
    if not form.name.endswith(".pack") or form.group("padding_value"):
        return
    plain, packed = _plain_and_packed(form)
    shape = shape_of(plain.type)
    counts = dict(zip(_outer_order(form, len(shape)), shape_of(packed.type), strict=False))
    for at, tile in zip(form.integers("inner_dims_pos") or (), tiles, strict=True):
        size, divisor = shape[at], tile or counts[at]
        if size and divisor and size % divisor:
            split = f"tiles of {tile}" if tile else counted(divisor, "tile")
            message = (
                f"'{form.name}' needs a 'padding_value': dimension {at} of '{plain.type}' does not"
                f" split evenly into {split}"
            )
            yield Finding(form.name_span, message)
            return
