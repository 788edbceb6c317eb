"""Global memory, through pointers and through descriptors."""

from math import prod

from mlir_lsp.analysis.declared.op_values import OpValue, results_of
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.codes.triton import TRITON_MEMORY
from mlir_lsp.dialects.shared.triton.checks import contents, follow_pointers, static_shape
from mlir_lsp.dialects.shared.triton.types import loaded
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import IntegerType, bit_width, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type, same_elements, same_sizes
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, result_of, shape_of, size_of
from mlir_lsp.verify.wording import attribute_must, must

rules = Rules()

_ORDERS = {"tt.atomic_load": "acquire", "tt.atomic_poll": "acquire", "tt.atomic_store": "release"}
_LEAST_ROWS, _LEAST_ROW_BITS = 8, 256


@rules.local(
    TRITON_MEMORY,
    on=["tt.load", "tt.store", "tt.atomic_rmw", "tt.atomic_cas", *_ORDERS],
    stepwise=True,
)
def pointers(form: Form) -> Findings:
    yield from follow_pointers(form)
    if form.name in ("tt.load", "tt.atomic_load"):
        yield from has_type(result_of(form), loaded(form.operands[0].type))


@rules.local(ATTRIBUTE_CONSTRAINT, on=_ORDERS)
def memory_order(form: Form) -> Findings:
    if form.keyword("sem") not in (None, "relaxed", _ORDERS[form.name]):
        found = attribute_must(form, "sem", f"be relaxed or {_ORDERS[form.name]}")
        yield found._replace(message=found.message.rpartition(", but")[0])


def _signless(type_: Type) -> Type:
    element = element_of(type_)
    return IntegerType(element.width) if isinstance(element, IntegerType) else element


def _block_and_tensor(form: Form) -> tuple[OpValue, OpValue]:
    block = contents(named(form, "desc")[0])._replace(role="descriptor's block")
    return block, (results_of(form) or group(form, "src"))[0]


@rules.local(
    TRITON_MEMORY, on="tt.descriptor_load tt.descriptor_store tt.descriptor_reduce", stepwise=True
)
def blocks(form: Form) -> Findings:
    block, tensor = _block_and_tensor(form)
    old, new = static_shape(block), static_shape(tensor)
    if old is not None:
        yield from same_elements(block, tensor, element=_signless)
        if new is not None and prod(old) != prod(new):
            yield must(tensor, f"have {prod(old)} elements, like {block}")


@rules.local(TRITON_MEMORY, on="tt.descriptor_gather tt.descriptor_scatter", stepwise=True)
def rows(form: Form) -> Findings:
    (block, tensor), (offsets,) = _block_and_tensor(form), named(form, "x_offsets")
    if shape_of(block) is None:
        return
    for value, rank in ((block, 2), (offsets, 1), (tensor, 2)):
        if (shape := shape_of(value)) is not None and len(shape) != rank:
            yield must(value, f"have rank {rank}")
    if size_of(block, 0) != 1:
        yield must(block, "have one row")
    yield from same_elements(block, tensor, element=_signless)
    yield from same_sizes((offsets, 0), (tensor, 0))
    yield from same_sizes((block, 1), (tensor, 1))
    if (shape := static_shape(tensor)) and (width := bit_width(element_of(tensor.type))):
        if width > 32:
            yield must(tensor, "have elements of at most 32 bits")
        if shape[0] < _LEAST_ROWS or shape[1] * width < _LEAST_ROW_BITS:
            yield must(tensor, f"have at least {_LEAST_ROWS} rows of {_LEAST_ROW_BITS // 8} bytes")
