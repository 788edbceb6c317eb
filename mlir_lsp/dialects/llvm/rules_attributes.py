"""What LLVM demands of targets' types, and of the attributes in which it lists metadata."""

from collections.abc import Callable

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import (
    ATTRIBUTE_CONSTRAINT,
    TYPE_CONSTRAINT,
)
from mlir_lsp.codes.llvm import LLVM_DECLARATION
from mlir_lsp.dialects.llvm import types
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import (
    parameter,
    result_of,
)
from mlir_lsp.verify.wording import attribute_must, must

rules = Rules()


def _is_restricted(type_: Type) -> bool:
    """Of targets' types, only SPIR-V's can be zero or be held by a global."""
    target = as_kind(type_, types.TARGET)
    return target is not None and not target.get("extTypeName").startswith("spirv.")


@rules.local(TYPE_CONSTRAINT, on="llvm.mlir.zero")
def zero_value(form: Form) -> Findings:
    if _is_restricted(form.result_type):
        yield must(result_of(form), "be a type that has a zero")


@rules.local(TYPE_CONSTRAINT, on="llvm.alloca llvm.mlir.global")
def stored_target_type(form: Form) -> Findings:
    name = "elem_type" if form.name == "llvm.alloca" else "global_type"
    stored = form.attributes[name]
    if isinstance(stored, TypeAttr) and _is_restricted(stored.value):
        is_counter = parameter(stored.value, "extTypeName") == "aarch64.svcount"
        if not (is_counter and form.name == "llvm.alloca"):
            yield attribute_must(form, name, "be a type that memory can hold")


@rules.attribute(ATTRIBUTE_CONSTRAINT, on="llvm.data_layout")
def data_layout(form: Form, name: str) -> Findings:
    if form.string(name) is None:
        yield attribute_must(form, name, "be a string")


@rules.local(ATTRIBUTE_CONSTRAINT, on="llvm.module_flags")
def module_flags(form: Form) -> Findings:
    return _lists_only(form, "flags", lambda item: _may_be(item, "llvm.mlir.module_flag"))


@rules.local(ATTRIBUTE_CONSTRAINT, on="llvm.mlir.global_ctors llvm.mlir.global_dtors")
def structor_data(form: Form) -> Findings:
    return _lists_only(
        form, "data", lambda item: isinstance(item, SymbolRefAttr) or _may_be(item, "llvm.zero")
    )


@rules.local(ATTRIBUTE_CONSTRAINT, on="llvm.call llvm.invoke llvm.call_intrinsic")
def bundle_names(form: Form) -> Findings:
    return _lists_only(form, "op_bundle_tags", lambda item: isinstance(item, StringAttr))


def _may_be(item: Attribute, name: str) -> bool:
    return not item.understood or getattr(item, "name", "") == name


def _lists_only(form: Form, name: str, fits: Callable[[Attribute], bool]) -> Findings:
    listed = form.attributes.get(name)
    for item in listed.items if isinstance(listed, ArrayAttr) else ():
        if not fits(item):
            yield Finding(
                form.attribute_span(name), f"'{name}' of '{form.name}' cannot hold '{item}'"
            )
            return


@rules.contextual(LLVM_DECLARATION, on="llvm.blocktag")
def one_block_for_a_tag(op: Op, ctx: Context) -> Findings:
    for other in ctx.walk(op.region):
        if other is op:
            return
        if other.name == op.name and other.form.attributes.get("tag") is op.form.attributes["tag"]:
            notes = (Note(other.form.name_span, "first given here", other),)
            yield Finding(op.form.name_span, "this function has the tag twice", notes)
            return


rules.partial("llvm.call", "that a call in a function with debug information has a location")
rules.partial("llvm.dso_local_equivalent", "that an alias leads to a function")
rules.partial("llvm.mlir.constant", "splats of scalable vectors, and the members of nested structs")
rules.partial("llvm.mlir.global", "that a target's type starts as zero, and 'common' dense values")
rules.partial("llvm.landingpad", "the operand of a bitcast in a clause")
