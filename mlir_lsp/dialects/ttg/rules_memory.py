"""Allocating, reading and writing buffers in shared memory."""

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.codes.shaped_types import GATHER_MISMATCH
from mlir_lsp.codes.triton import TRITON_MEMORY
from mlir_lsp.dialects.shared.triton.checks import (
    all_or_no_layouts,
    contents,
    follow_pointers,
    same_layouts,
)
from mlir_lsp.dialects.ttg.buffers import SHARED_MEMORY
from mlir_lsp.ir.base import differ
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import equal_shapes, is_axis_of, same_elements, same_ranks
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, parameter, shape_of
from mlir_lsp.verify.wording import must

rules = Rules()


def _is_mutable(buffer: OpValue, reason: str = "to be written") -> Findings:
    if parameter(buffer.type, "mutableMemory") is False:
        yield must(buffer, f"be mutable {reason}")


def _holds(buffer: OpValue, tensor: OpValue) -> Findings:
    held = contents(buffer)
    if shape_of(held) is not None:
        yield from same_elements(held, tensor)
        yield from equal_shapes(held, tensor)


@rules.local(TRITON_MEMORY, on="ttg.local_alloc", stepwise=True)
def allocate(form: Form) -> Findings:
    (buffer,), sources = named(form, "result"), group(form, "src")
    if differ(parameter(buffer.type, "memorySpace"), SHARED_MEMORY):
        yield must(buffer, f"be in '{SHARED_MEMORY}'")
    yield from _holds(buffer, sources[0]) if sources else _is_mutable(buffer, "to start empty")


@rules.local(TRITON_MEMORY, on="ttg.local_load", stepwise=True)
def load(form: Form) -> Findings:
    return _holds(*named(form, "src result"))


@rules.local(TRITON_MEMORY, on="ttg.local_store", stepwise=True)
def store(form: Form) -> Findings:
    buffer, tensor = named(form, "dst src")
    yield from _is_mutable(buffer)
    yield from _holds(buffer, tensor)


@rules.local(TRITON_MEMORY, on="ttg.async_copy_global_to_local", stepwise=True)
def copy(form: Form) -> Findings:
    yield from follow_pointers(form)
    yield from _is_mutable(named(form, "result")[0])


@rules.local(
    GATHER_MISMATCH,
    on="ttg.local_gather ttg.local_scatter ttg.local_atomic_scatter_rmw",
    stepwise=True,
)
def indexed(form: Form) -> Findings:
    is_gather = form.name == "ttg.local_gather"
    buffer, values, indices = named(form, f"{'src result' if is_gather else 'dst values'} indices")
    if form.name == "ttg.local_atomic_scatter_rmw":
        yield from _is_mutable(buffer)
    yield from equal_shapes(indices, values)
    yield from all_or_no_layouts(values, indices)
    yield from same_layouts(values, indices)
    if shape_of(held := contents(buffer)) is not None:
        yield from same_ranks(held, indices)
        yield from is_axis_of(held, "axis")
        yield from same_elements(held, values)
