"""Accesses through pointers, arithmetic on them, and conversions to and from memrefs."""

from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, CAST_INCOMPATIBLE, TYPE_RELATION
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import BaseMemRefType, DialectType, ShapedType, with_element
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import equal_shapes
from mlir_lsp.verify.memory_spaces import attributes_differ
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import parameter, result_of, with_type
from mlir_lsp.verify.wording import needs, wrong_type

rules = Rules()

_ACCESSES = "ptr.load ptr.store ptr.gather ptr.scatter ptr.masked_load ptr.masked_store"


def _alignments(form: Form) -> tuple[int, ...]:
    """An optional property is held as a list of one value or none."""
    single = form.integer("alignment")
    return form.integers("alignment") or (() if single is None else (single,))


@rules.local(ATTRIBUTE_CONSTRAINT, on=_ACCESSES, when=has_known_elements, stepwise=True)
def alignment(form: Form) -> Findings:
    for found in _alignments(form):
        if found < 1 or found.bit_count() != 1:
            yield needs(form, f"an alignment that is a power of 2, but has {found}")


@rules.local(ATTRIBUTE_CONSTRAINT, on="ptr.load ptr.store", when=has_known_elements, stepwise=True)
def atomic_ordering(form: Form) -> Findings:
    ordering = form.keyword("ordering") if "ordering" in form.attributes else "not_atomic"
    if ordering in ("acq_rel", "release" if form.name == "ptr.load" else "acquire"):
        yield needs(form, f"another ordering than '{ordering}'")
    if ordering == "not_atomic":
        if "syncscope" in form.attributes:
            yield needs(form, "an atomic ordering to go with 'syncscope'")
    elif ordering and not _alignments(form):
        yield needs(form, "an alignment, as it is atomic")


def _is_pointer(type_: Type) -> bool:
    return isinstance(type_, DialectType) and type_.name == "ptr.ptr"


@rules.local(
    CAST_INCOMPATIBLE, on="ptr.from_ptr ptr.to_ptr", when=has_known_elements, stepwise=True
)
def conversion(form: Form) -> Findings:
    types = form.operands[0].type, form.result_type
    pointer, other = types if form.name == "ptr.from_ptr" else reversed(types)
    if _is_pointer(other):
        yield incompatible(form, "converts between '!ptr.ptr' and another type")
    space = parameter(pointer, "memorySpace")
    if space and isinstance(other, BaseMemRefType) and attributes_differ(space, other.memory_space):
        yield incompatible(form, "cannot change the memory space")


@rules.local(TYPE_RELATION, on="ptr.ptr_add ptr.ptr_diff", when=has_known_elements, stepwise=True)
def containers(form: Form) -> Findings:
    base, result = form.operands[0].type, form.result_type
    other = form.operands[1].type if form.name == "ptr.ptr_add" else result
    if isinstance(base, ShapedType) and isinstance(other, ShapedType):
        if type(base) is not type(other):
            yield needs(form, f"the same kind of type in '{base}' and '{other}'")
        if form.name == "ptr.ptr_add":
            yield from equal_shapes(with_type(form, base), with_type(form, other))
    wanted = base if isinstance(base, ShapedType) else with_element(other, base)
    if form.name == "ptr.ptr_add" and differ(wanted, result):
        yield wrong_type(result_of(form), wanted)
