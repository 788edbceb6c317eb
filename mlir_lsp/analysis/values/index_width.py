"""The width of `index` and the order of bytes, where a data layout declares them."""

from collections.abc import Iterator
from dataclasses import replace

from mlir_lsp.analysis.values.folds import Folded
from mlir_lsp.analysis.values.model import Constant, constant
from mlir_lsp.ir.attributes import DialectAttr, IntegerAttr, StringAttr
from mlir_lsp.ir.elements import INDEX_WIDTH
from mlir_lsp.ir.types import INDEX, element_of
from mlir_lsp.numeric.integers import signed, wrap
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op


def _entries(form: Form) -> Iterator[DialectAttr]:
    for layout in form.attributes.values():
        if isinstance(layout, DialectAttr) and layout.name == "dlti.dl_spec":
            yield from layout.get("entries") or ()


def declared_by(form: Form) -> int | None:
    """The width that an op's `#dlti.dl_spec` declares for its regions."""
    for entry in _entries(form):
        if entry.get("key") is INDEX and isinstance(width := entry.get("value"), IntegerAttr):
            return width.value
    return None


def declares_big_endian(form: Form) -> bool:
    if "E" in (form.string("llvm.data_layout") or "").split("-"):
        return True
    return any(entry.get("value") is StringAttr("big") for entry in _entries(form))


def is_big_endian(op: Op) -> bool:
    holder = op.parent
    while holder and not declares_big_endian(holder.form):
        holder = holder.parent
    return holder is not None


def index_width_of(op: Op) -> int | None:
    """That of the nearest layout around an op. None too for an op that has nothing of `index`."""
    if INDEX not in map(element_of, (*op.form.operand_types, *op.form.result_types)):
        return None
    return declared_around(op)


def declared_around(op: Op) -> int | None:
    holder = op.parent
    while holder and declared_by(holder.form) is None:
        holder = holder.parent
    return declared_by(holder.form) if holder else None


def narrowed(found: Folded, width: int) -> Folded:
    """An index keeps only `width` bits. It is still held in 64, with its sign extended."""
    if not isinstance(found, Constant) or found.element is not INDEX:
        return found
    kept = (wrap(signed(wrap(bits, width), width), INDEX_WIDTH) for bits in found.elements)
    return replace(found, elements=constant(found.type, kept).elements)
