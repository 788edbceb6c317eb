"""Accesses through pointers, arithmetic on them, and conversions to and from memrefs."""

from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.dialects.shared.shaped import attributes_differ, check_same_shape, wrong_result
from mlir_lsp.dialects.shared.targets import Needs, needs, parameter
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import BaseMemRefType, DialectType, ShapedType, with_element
from mlir_lsp.syntax.tree.form import Form

_ACCESSES = "ptr.load ptr.store ptr.gather ptr.scatter ptr.masked_load ptr.masked_store"


def _alignments(form: Form) -> tuple[int, ...]:
    """An optional property is held as a list of one value or none."""
    single = form.integer("alignment")
    return form.integers("alignment") or (() if single is None else (single,))


@needs(_ACCESSES, "attribute-constraint")
def alignment(form: Form) -> Needs:
    for found in _alignments(form):
        if found < 1 or found.bit_count() != 1:
            yield f"an alignment that is a power of 2, but has {found}"


@needs("ptr.load ptr.store", "attribute-constraint")
def atomic_ordering(form: Form) -> Needs:
    ordering = form.keyword("ordering") if "ordering" in form.attributes else "not_atomic"
    if ordering in ("acq_rel", "release" if form.name == "ptr.load" else "acquire"):
        yield f"another ordering than '{ordering}'"
    if ordering == "not_atomic":
        if "syncscope" in form.attributes:
            yield "an atomic ordering to go with 'syncscope'"
    elif ordering and not _alignments(form):
        yield "an alignment, as it is atomic"


def _is_pointer(type_: Type) -> bool:
    return isinstance(type_, DialectType) and type_.name == "ptr.ptr"


@needs("ptr.from_ptr ptr.to_ptr", "cast-incompatible")
def conversion(form: Form) -> Needs:
    types = form.operands[0].type, form.result_type
    pointer, other = types if form.name == "ptr.from_ptr" else reversed(types)
    if _is_pointer(other):
        yield incompatible(form, "converts between '!ptr.ptr' and another type")
    space = parameter(pointer, "memorySpace")
    if space and isinstance(other, BaseMemRefType) and attributes_differ(space, other.memory_space):
        yield incompatible(form, "cannot change the memory space")


@needs("ptr.ptr_add ptr.ptr_diff", "type-relation")
def containers(form: Form) -> Needs:
    base, result = form.operands[0].type, form.result_type
    other = form.operands[1].type if form.name == "ptr.ptr_add" else result
    if isinstance(base, ShapedType) and isinstance(other, ShapedType):
        if type(base) is not type(other):
            yield f"the same kind of type in '{base}' and '{other}'"
        if form.name == "ptr.ptr_add":
            yield from check_same_shape(form, base, other)
    wanted = base if isinstance(base, ShapedType) else with_element(other, base)
    if form.name == "ptr.ptr_add" and differ(wanted, result):
        yield wrong_result(form, wanted)
