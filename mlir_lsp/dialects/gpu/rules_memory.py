"""Allocating and copying device memory."""

from collections.abc import Iterator

from mlir_lsp.codes.constraints import TYPE_CONSTRAINT, TYPE_RELATION, WRONG_COUNT
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import DialectAttr, StridedLayoutAttr
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import MemRefType, shapes_conflict
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules

rules = Rules()


@rules.local(WRONG_COUNT, on="gpu.alloc")
def allocation(form: Form) -> Iterator[Finding]:
    memref = form.result_type
    if not isinstance(memref, MemRefType):
        return
    needs = [("dynamicSizes", "dynamic size", memref.shape.count(None))]
    if memref.layout is None or isinstance(memref.layout, AffineMap):
        symbols = memref.layout.symbols if memref.layout and not memref.layout.is_identity else 0
        needs.append(("symbolOperands", "symbol", symbols))
    elif isinstance(layout := memref.layout, StridedLayoutAttr):
        needs.append(("symbolOperands", "symbol", (*layout.strides, layout.offset).count(None)))
    for group, noun, wanted in needs:
        if (given := len(form.group(group))) != wanted:
            message = f"'{memref}' has {counted(wanted, noun)}, but 'gpu.alloc' gives {given}"
            yield Finding(form.result_span(), message)


@rules.local(TYPE_RELATION, on="gpu.memcpy")
def copy(form: Form) -> Iterator[Finding]:
    source, target = form.operand("src").type, form.operand("dst").type
    if not isinstance(source, MemRefType) or not isinstance(target, MemRefType):
        return
    if differ(source.element, target.element) or shapes_conflict(source.shape, target.shape):
        message = f"'gpu.memcpy' needs one shape and element type, not '{target}' and '{source}'"
        yield Finding(form.name_span, message)


@rules.local(TYPE_CONSTRAINT, on="gpu.dynamic_shared_memory")
def shared_memory(form: Form) -> Iterator[Finding]:
    memref = form.result_type
    if isinstance(memref, MemRefType) and memref.understood:
        space = memref.memory_space
        shared = isinstance(space, DialectAttr) and space.get("value") == "workgroup"
        if not shared or None not in memref.shape:
            wanted = "memref<?xi8, #gpu.address_space<workgroup>>"
            yield Finding(form.result_span(), f"'{form.name}' gives '{wanted}', not '{memref}'")
