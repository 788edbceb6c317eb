"""Addressing, and atomic accesses."""

from collections.abc import Iterator

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT, TYPE_RELATION
from mlir_lsp.codes.llvm import LLVM_AGGREGATE, LLVM_ATOMIC
from mlir_lsp.dialects.llvm import types
from mlir_lsp.dialects.shared.dialect_types import BadIndex, as_kind
from mlir_lsp.ir.attributes import TypeAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import (
    I1,
    IntegerType,
    OpaqueType,
    VectorType,
    bit_width,
    element_of,
    with_element,
)
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import result_of, value_of
from mlir_lsp.verify.wording import must

rules = Rules()

_FLOAT_UPDATES = ("fadd", "fsub", "fmin", "fmax", "fminimum", "fmaximum")
_TOO_WEAK = ("not_atomic", "unordered")
_BANNED_ORDERINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "llvm.load": {"ordering": ("release", "acq_rel")},
    "llvm.store": {"ordering": ("acquire", "acq_rel")},
    "llvm.fence": {"ordering": (*_TOO_WEAK, "monotonic")},
    "llvm.atomicrmw": {"ordering": _TOO_WEAK},
    "llvm.cmpxchg": {
        "success_ordering": _TOO_WEAK,
        "failure_ordering": (*_TOO_WEAK, "release", "acq_rel"),
    },
}
_ATOMIC_TYPES = "a pointer, or an integer or float of 8, 16, 32, 64... bits"


def _step(type_: Type, index: int) -> Type:
    if isinstance(type_, VectorType):
        return type_.element
    if array := as_kind(type_, types.ARRAY):
        element: Type = array.get("elementType")
        return element
    if index == types.DYNAMIC_INDEX and as_kind(type_, types.STRUCT):
        raise BadIndex(f"an index into '{type_}' must be a literal")
    return types.member_at(type_, [index])


@rules.local(LLVM_AGGREGATE, on="llvm.getelementptr", llvm=EVERY_VERSION)
def address_indices(form: Form) -> Iterator[Finding]:
    indices, span = form.integers("rawConstantIndices"), form.attribute_span("rawConstantIndices")
    pointee = form.attributes["elem_type"]
    if indices is None or not isinstance(pointee, TypeAttr):
        return
    wanted, given = indices.count(types.DYNAMIC_INDEX), len(form.operands) - 1
    if wanted != given:
        yield Finding(span, f"'{form.name}' has {counted(wanted, 'place')} for its {given} indices")
        return
    reached = pointee.value
    try:
        # The first index steps over whole pointees.
        for index in indices[1:]:
            reached = _step(reached, index)
    except BadIndex as fault:
        yield Finding(span, f"in '{form.name}', {fault}")
    flags = form.keywords("noWrapFlags") or frozenset()
    if flags == {"inbounds_flag"}:
        yield Finding(form.attribute_span("noWrapFlags"), "write 'inbounds', not 'inbounds_flag'")


@rules.local(LLVM_ATOMIC, on=list(_BANNED_ORDERINGS))
def ordering(form: Form) -> Iterator[Finding]:
    for name, banned in _BANNED_ORDERINGS[form.name].items():
        if (word := form.keyword(name)) in banned:
            role = name.replace("_", " ")
            yield Finding(
                form.attribute_span(name), f"'{form.name}' cannot have the {role} '{word}'"
            )


def _may_be_atomic(type_: Type) -> bool:
    if isinstance(type_, IntegerType) or types.is_float(type_):
        width = bit_width(type_) or 128
        return width >= 8 and width.bit_count() == 1
    return isinstance(type_, OpaqueType) or as_kind(type_, types.POINTER) is not None


@rules.local(LLVM_ATOMIC, on="llvm.load llvm.store")
def atomic_access(form: Form) -> Iterator[Finding]:
    if form.keyword("ordering") in (None, "not_atomic"):
        if "syncscope" in form.attributes:
            yield Finding(
                form.attribute_span("syncscope"), "only an atomic access has a 'syncscope'"
            )
    elif form.result_types and not _may_be_atomic(form.result_type):
        yield must(result_of(form), f"be {_ATOMIC_TYPES}")
    elif not form.result_types and not _may_be_atomic(form.operands[0].type):
        yield must(value_of(form, form.operands[0], "atomic value"), f"be {_ATOMIC_TYPES}")
    elif "alignment" not in form.attributes:
        yield Finding(
            form.attribute_span("ordering"), f"an atomic '{form.name}' needs an 'alignment'"
        )


@rules.local(LLVM_ATOMIC, on="llvm.atomicrmw llvm.cmpxchg")
def atomic_update(form: Form) -> Iterator[Finding]:
    value, update = form.operand("val"), form.keyword("bin_op")
    type_ = value.type
    if update in _FLOAT_UPDATES:
        is_vector = isinstance(type_, VectorType) and not type_.scalable
        if not types.is_float(element_of(type_) if is_vector else type_):
            yield must(
                value_of(form, value, "value"), f"be a float or a vector of floats for '{update}'"
            )
    elif update in (None, "xchg"):
        if not _may_be_atomic(type_):
            yield must(value_of(form, value, "value"), f"be {_ATOMIC_TYPES}")
    elif not isinstance(type_, IntegerType) or type_.width not in (8, 16, 32, 64):
        yield must(value_of(form, value, "value"), f"be i8, i16, i32 or i64 for '{update}'")


@rules.local(TYPE_RELATION, on="llvm.intr.masked.gather llvm.intr.masked.scatter")
def masked_access(form: Form) -> Iterator[Finding]:
    pointers = form.operand("ptrs")
    data = form.result_type if form.result_types else form.operands[0].type
    if differ(with_element(pointers.type, I1), with_element(data, I1)):
        yield must(value_of(form, pointers, "pointers"), f"be one for each lane of '{data}'")


@rules.local(TYPE_CONSTRAINT, on="llvm.load")
def dereferenceable(form: Form) -> Iterator[Finding]:
    if "dereferenceable" in form.attributes and not as_kind(form.result_type, types.POINTER):
        yield must(result_of(form), "be a pointer, as it is 'dereferenceable'")
