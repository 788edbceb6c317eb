"""Sliding windows, as convolutions and pooling use them."""

from collections.abc import Sequence

from mlir_lsp.codes.stablehlo import STABLEHLO_DIMENSION
from mlir_lsp.dialects.stablehlo.numbers import numbers
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.wording import attribute_must

_EACH = "one for each dimension of the window"


def check_window(form: Form, rank: int, factors: str) -> Findings:
    """`factors` names the lists of strides and dilations. Each may be empty or left out."""
    for name in factors.split():
        given = numbers(form, name, [1] * rank)
        yield from given.has_length(rank, _EACH)
        yield from given.are_at_least(1)
    table = type_of(form.attributes.get("padding"))
    if isinstance(table, RankedType) and table.shape not in ((rank, 2), (0, 2)):
        wanted = f"have the shape [{rank}, 2], a pair for each dimension of the window"
        yield attribute_must(form, "padding", wanted)._replace(code=STABLEHLO_DIMENSION)


def written_padding(form: Form) -> Sequence[int]:
    return numbers(form, "padding")


def _dilated(size: int, factor: int) -> int:
    return size and (size - 1) * factor + 1


def window_counts(
    form: Form,
    shape: Sequence[int | None],
    window: Sequence[int | None],
    dilations: tuple[str, str],
    padding: Sequence[int] | None,
) -> list[int | None]:
    """How many places the window takes along each dimension.

    `dilations` names the attributes that spread out the input and the window. `padding` lists
    low and high for each dimension in turn; it is empty for none, and None where it is unknown.
    """
    ones = [1] * len(shape)
    strides, spreads, gaps = (numbers(form, name, ones) for name in ("window_strides", *dilations))
    counts: list[int | None] = []
    for dim, (size, extent) in enumerate(zip(shape, window, strict=True)):
        if size is None or extent is None or padding is None:
            counts.append(None)
            continue
        room = _dilated(size, spreads[dim]) + sum(padding[2 * dim : 2 * dim + 2])
        spare = room - _dilated(extent, gaps[dim])
        counts.append(spare // strides[dim] + 1 if room and spare >= 0 else 0)
    return counts
