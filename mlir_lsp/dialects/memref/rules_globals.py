"""Global buffers and the references to them."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.symbols import GLOBAL_MISMATCH, INVALID_GLOBAL
from mlir_lsp.ir.attributes import (
    UNIT,
    DenseElementsAttr,
    DenseResourceAttr,
    DialectAttr,
    SparseElementsAttr,
    TypeAttr,
)
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import MemRefType, RankedType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of
from mlir_lsp.verify.wording import wrong_type

rules = Rules()


@rules.local(INVALID_GLOBAL, on="memref.global")
def definition(form: Form) -> Findings:
    declared, value = form.attributes.get("type"), form.attributes.get("initial_value")
    if not isinstance(declared, TypeAttr) or not isinstance(type_ := declared.value, MemRefType):
        return
    span = form.attribute_span("initial_value")
    if type_.element_count is None:
        message = f"'memref.global' needs a static shape, but is '{type_}'"
        yield Finding(form.attribute_span("type"), message)
    elif isinstance(value, DenseElementsAttr | SparseElementsAttr | DenseResourceAttr):
        found = value.type
        if isinstance(found, RankedType) and (
            found.shape != type_.shape or differ(found.element, type_.element)
        ):
            message = f"the initial value of '{type_}' needs its shape and elements, not '{found}'"
            yield Finding(span, message)
    elif value and value.understood and value is not UNIT and not isinstance(value, DialectAttr):
        message = f"the initial value of '{type_}' must be 'uninitialized' or elements, not {value}"
        yield Finding(span, message)


@rules.contextual(GLOBAL_MISMATCH, on="memref.get_global")
def reference(op: Op, ctx: Context) -> Findings:
    target, findings = ctx.symbol("name")
    yield from findings
    if target is None:
        return
    form, declared = op.form, target.form.attributes.get("type")
    notes = (Note(target.form.attribute_span("type"), "declared here", target),)
    if target.name != "memref.global":
        message = f"'{form.attributes['name']}' must be a 'memref.global', but is a '{target.name}'"
        yield Finding(form.attribute_span("name"), message, notes)
    elif isinstance(declared, TypeAttr) and differ(declared.value, form.result_type):
        why = f", the type of '{form.attributes['name']}'"
        yield wrong_type(result_of(form), declared.value, why)._replace(related=notes)
