"""What dialects demand of the attributes that they put on modules and on function arguments."""

from collections.abc import Iterator

from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.ir import elements
from mlir_lsp.ir.attributes import (
    FALSE,
    TRUE,
    ArrayAttr,
    DialectAttr,
    DictionaryAttr,
    IntegerAttr,
    StringAttr,
    TypeAttr,
    UnitAttr,
    type_of,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import (
    I64,
    INDEX,
    DialectType,
    FloatType,
    IntegerType,
    VectorType,
    element_of,
    is_signless,
)
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import signature_of

rules = Rules()

_DESCRIPTIONS = ("dlti.dl_spec", "dlti.target_system_spec", "dlti.map")
_ENDIANNESS = [StringAttr(name) for name in ("big", "little")]
_ACCESSES = [StringAttr(name) for name in ("none", "read", "write", "read-write")]
_FLOATS = ("f16", "bf16", "f32", "f64")
_VALUES = {UnitAttr: "no value", TypeAttr: "a type", IntegerAttr: "an integer"}
_LLVM_PARAMETERS = {
    f"llvm.{name}": (value, subject)
    for value, subject, names in (
        (
            UnitAttr,
            "a pointer",
            "noalias readonly readnone writeonly nest nocapture nofree nonnull",
        ),
        (TypeAttr, "a pointer", "sret byval byref elementtype inalloca preallocated"),
        (IntegerAttr, "a pointer", "align dereferenceable dereferenceable_or_null"),
        (UnitAttr, "an integer", "signext zeroext"),
        (UnitAttr, "", "noundef inreg returned"),
        (IntegerAttr, "", "alignstack"),
    )
    for name in names.split()
}


def _layout_fault(key: object, value: Attribute) -> str | None:
    if key is StringAttr("dlti.endianness") and value not in _ENDIANNESS:
        return 'the endianness is "big" or "little"'
    if key is INDEX and not isinstance(value, IntegerAttr):
        return "the layout of 'index' is its width"
    if isinstance(key, IntegerType | FloatType):
        alignments = elements.integers(value) or ()
        if len(alignments) not in (1, 2) or element_of(type_of(value) or INDEX) is not I64:
            return f"the layout of '{key}' is one or two alignments, as dense 'i64' elements"
        if alignments[-1] < alignments[0]:
            return f"the preferred alignment of '{key}' is less than its required one"
    return None


@rules.local(ATTRIBUTE_CONSTRAINT, on="builtin.module")
def data_layout(form: Form) -> Iterator[Finding]:
    for name, found in form.attributes.items():
        span = form.attribute_span(name)
        if name.startswith("dlti.") and name not in ("dlti.", *_DESCRIPTIONS):
            yield Finding(span, f"the dlti dialect has no attribute '{name}'")
        elif name in _DESCRIPTIONS and found.understood and getattr(found, "name", "") != name:
            yield Finding(span, f"'{name}' must be a '#{name}'")
        elif name == "dlti.dl_spec" and isinstance(found, DialectAttr):
            for entry in found.get("entries"):
                value = entry.get("value")
                if value.understood and (fault := _layout_fault(entry.get("key"), value)):
                    yield Finding(span, fault)


def _llvm_kind(type_: Type) -> str | None:
    """None for a type that may yet be converted to any LLVM type."""
    if isinstance(type_, DialectType) and type_.name.startswith("llvm."):
        return "a pointer" if type_.name == "llvm.ptr" else "another LLVM type"
    if isinstance(type_, VectorType):
        return "a vector" if type_.rank == 1 and _llvm_kind(type_.element) else None
    return "an integer" if is_signless(type_) else "a float" if str(type_) in _FLOATS else None


def _parameter_fault(name: str, value: Attribute, type_: Type) -> str | None:
    if name == "bufferization.writable" and value not in (TRUE, FALSE):
        return f"'{name}' is true or false"
    if name == "bufferization.access" and value not in _ACCESSES:
        return f'\'{name}\' is "none", "read", "write" or "read-write"'
    if name in _LLVM_PARAMETERS:
        kind, subject = _LLVM_PARAMETERS[name]
        if not isinstance(value, kind):
            return f"'{name}' takes {_VALUES[kind]}"
        if subject and _llvm_kind(type_) not in (None, subject):
            return f"'{name}' is for {subject}, not for '{type_}'"
    return None


@rules.local(ATTRIBUTE_CONSTRAINT, on="FunctionOpInterface")
def parameter_attributes(form: Form) -> Iterator[Finding]:
    has_any = "arg_attrs" in form.attributes or "res_attrs" in form.attributes
    if not has_any or (signature := signature_of(form)) is None:
        return
    for name, types in (("arg_attrs", signature.inputs), ("res_attrs", signature.results)):
        lists = form.attributes.get(name)
        listed = lists.items if isinstance(lists, ArrayAttr) else ()
        for type_, entries in zip(types, listed, strict=False):
            for key, value in entries.entries if isinstance(entries, DictionaryAttr) else ():
                checked = value.understood and (name == "arg_attrs" or key.startswith("llvm."))
                if checked and (fault := _parameter_fault(key, value, type_)):
                    yield Finding(form.attribute_span("sym_name"), fault)


@rules.local(ATTRIBUTE_CONSTRAINT, on="FunctionOpInterface")
def grid_constants(form: Form) -> Iterator[Finding]:
    lists = form.attributes.get("arg_attrs")
    for entries in lists.items if isinstance(lists, ArrayAttr) else ():
        if isinstance(entries, DictionaryAttr) and (mark := entries.get("nvvm.grid_constant")):
            is_kernel = "nvvm.kernel" in form.attributes
            if not (is_kernel and isinstance(mark, UnitAttr) and entries.get("llvm.byval")):
                message = "'nvvm.grid_constant' marks an 'llvm.byval' argument of an 'nvvm.kernel'"
                yield Finding(form.attribute_span("sym_name"), message)


rules.partial("builtin.module", "the layouts of LLVM's types, and the text of 'llvm.data_layout'")
