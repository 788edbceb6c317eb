"""A function's signature and attributes."""

from collections.abc import Callable, Iterator

from mlir_lsp.analysis.context import Context
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.dialect_types import as_kind
from mlir_lsp.dialects.llvm import keywords, types
from mlir_lsp.dialects.signatures import signature_of
from mlir_lsp.ir.attributes import ArrayAttr, DictionaryAttr, IntegerAttr, TypeAttr, UnitAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import IntegerType
from mlir_lsp.syntax.finding import Finding
from mlir_lsp.syntax.form import Form, Reading
from mlir_lsp.syntax.tree import Op

_VALUES = {UnitAttr: "no value", TypeAttr: "a type", IntegerAttr: "an integer"}
_FITS: dict[str, Callable[[Type], object]] = {
    "": lambda _: True,
    "a pointer": lambda type_: as_kind(type_, types.POINTER),
    "an integer": lambda type_: isinstance(type_, IntegerType),
}
_PARAMETER_ATTRIBUTES = {
    f"llvm.{name}": (value, holder)
    for value, holder, names in (
        (
            UnitAttr,
            "a pointer",
            "noalias readonly readnone writeonly nest nocapture nofree nonnull",
        ),
        (TypeAttr, "a pointer", "sret byval byref elementtype inalloca preallocated"),
        (UnitAttr, "an integer", "signext zeroext"),
        (IntegerAttr, "a pointer", "align dereferenceable dereferenceable_or_null"),
        (UnitAttr, "", "noundef inreg returned"),
        (IntegerAttr, "", "alignstack"),
    )
    for name in names.split()
}
_NOT_ON_RESULTS = frozenset(
    f"llvm.{name}"
    for name in [
        "allocalign",
        "allocptr",
        "byval",
        "byref",
        "inalloca",
        "nest",
        "nocapture",
        "nofree",
        "preallocated",
        "readnone",
        "readonly",
        "returned",
        "alignstack",
        "sret",
        "writeonly",
    ]
)


@rule("llvm-declaration", on="llvm.func")
def function_header(form: Form) -> Iterator[Finding]:
    """A function, global or alias of the llvm dialect has a type, linkage or attribute it cannot.

    Wrong:
        llvm.func internal @f(i32)

    Right:
        llvm.func @f(i32)
    """
    signature = signature_of(form)
    # In the generic form, LLVM lets a declaration have any types.
    is_checked = form.reading is Reading.CUSTOM
    for type_ in signature.inputs + signature.results if signature and is_checked else ():
        if types.is_incompatible(type_) or as_kind(type_, "llvm.void", types.FUNCTION):
            span = next(iter(form.spans_of(type_)), form.attribute_span("function_type"))
            yield Finding(span, f"'{form.name}' cannot take or return '{type_}'")
            return
    if keywords.keyword_of(form, "linkage") == "common":
        yield Finding(form.attribute_span("linkage"), "a function cannot have 'common' linkage")


@context_rule("llvm-declaration", on="llvm.func")
def function_kind(op: Op, ctx: Context) -> Iterator[Finding]:
    form, body = op.form, op.regions[0]
    linkage, attributes = keywords.keyword_of(form, "linkage"), form.attributes
    if body.first is None and not body.shape.arguments:
        # Text that could not be read after the header may be its body.
        is_declaration = body.closed and not (op.next and not op.next.form.name)
        if is_declaration and linkage not in (None, "external", "extern_weak"):
            message = f"'@{form.symbol}' has no body, so its linkage cannot be '{linkage}'"
            yield Finding(form.attribute_span("linkage"), message)
    elif "no_inline" in attributes and "always_inline" in attributes:
        yield Finding(
            form.attribute_span("always_inline"), "'always_inline' contradicts 'no_inline'"
        )
    elif "optimize_none" in attributes and "no_inline" not in attributes:
        yield Finding(form.attribute_span("optimize_none"), "'optimize_none' needs 'no_inline'")


def _parameter_fault(name: str, value: Attribute, type_: Type) -> str | None:
    if name == "llvm.range" and value.exact and getattr(value, "name", "") != "llvm.constant_range":
        return "takes a '#llvm.constant_range'"
    if name not in _PARAMETER_ATTRIBUTES:
        return None
    kind, holder = _PARAMETER_ATTRIBUTES[name]
    if value.exact and not isinstance(value, kind):
        return f"takes {_VALUES[kind]}"
    return f"is for {holder}, not '{type_}'" if type_.exact and not _FITS[holder](type_) else None


@rule("llvm-declaration", on="llvm.func")
def parameter_attributes(form: Form) -> Iterator[Finding]:
    signature, span = signature_of(form), form.attribute_span("function_type")
    if signature is None:
        return
    for group, holders in (("arg_attrs", signature.inputs), ("res_attrs", signature.results)):
        lists = form.attributes.get(group)
        for entries, type_ in zip(
            lists.items if isinstance(lists, ArrayAttr) else (), holders, strict=False
        ):
            for name, value in entries.entries if isinstance(entries, DictionaryAttr) else ():
                if group == "res_attrs" and name in _NOT_ON_RESULTS:
                    yield Finding(span, f"'{name}' is for arguments, not for a result")
                elif fault := _parameter_fault(name, value, type_):
                    yield Finding(span, f"'{name}' {fault}")
