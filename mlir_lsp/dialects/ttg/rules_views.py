"""Views of buffers."""

from math import prod

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.codes.shaped_types import VIEW_MISMATCH
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.dialects.shared.triton.checks import contents, permuted, static_shape
from mlir_lsp.dialects.shared.triton.layouts import is_power_of_two, rank_of
from mlir_lsp.dialects.shared.triton.types import MEMDESC
from mlir_lsp.ir.base import differ
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_shape, same_elements, same_ranks
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, parameter
from mlir_lsp.verify.wording import attribute_must, mismatch, must

rules = Rules()


def _knows_buffers(form: Form) -> bool:
    return all(as_kind(value.type, MEMDESC) for value in named(form, "src result"))


def _contents(form: Form) -> list[OpValue]:
    return [*map(contents, named(form, "src result"))]


@rules.local(VIEW_MISMATCH, on="MemDescViewTrait", when=_knows_buffers, stepwise=True)
def kept(form: Form) -> Findings:
    source, result = named(form, "src result")
    if form.name != "ttg.memdesc_reinterpret":
        yield from same_elements(*_contents(form))
    layouts = (parameter(value.type, "encoding") for value in (source, result))
    if form.name == "ttg.memdesc_subslice" and differ(*layouts):
        yield mismatch("the same layout", source, result)


@rules.local(VIEW_MISMATCH, on="ttg.memdesc_index", when=_knows_buffers)
def index(form: Form) -> Findings:
    source, result = _contents(form)
    shape = static_shape(source) or ()
    if len(shape) > 1:
        yield from has_shape(result, shape[1:], "its source's without the first size")


@rules.local(VIEW_MISMATCH, on="ttg.memdesc_subslice", when=_knows_buffers, stepwise=True)
def subslice(form: Form) -> Findings:
    source, result = _contents(form)
    old, new, offsets = (
        static_shape(source) or (),
        static_shape(result) or (),
        form.integers("offsets") or (),
    )
    yield from same_ranks(source, result)
    if len(offsets) != len(old):
        yield attribute_must(form, "offsets", f"have {len(old)} entries, one for each dimension")
    if old == new:
        return
    # A dimension before those of the layout counts buffers, and may be cut anywhere.
    rank = rank_of(parameter(form.result_type, "encoding")) or 0
    for dim, (size, part, offset) in enumerate(zip(old, new, offsets, strict=True)):
        if not 0 <= offset <= size - part:
            yield attribute_must(form, "offsets", f"keep the view inside dimension {dim}")
        if dim >= len(old) - rank and is_power_of_two(part) and offset % part:
            yield attribute_must(form, "offsets", f"have a multiple of {part} in dimension {dim}")


@rules.local(VIEW_MISMATCH, on="ttg.memdesc_trans", when=_knows_buffers, stepwise=True)
def transpose(form: Form) -> Findings:
    source, result = _contents(form)
    shape = static_shape(source) or ()
    yield from permuted(source)
    yield from has_shape(result, [shape[d] for d in form.integers("order") or ()], "by its 'order'")


@rules.local(VIEW_MISMATCH, on="ttg.memdesc_reshape", when=_knows_buffers)
def reshape(form: Form) -> Findings:
    source, result = _contents(form)
    if (count := prod(static_shape(source) or ())) != prod(static_shape(result) or ()):
        yield must(result, f"have {count} elements, like {source}")
