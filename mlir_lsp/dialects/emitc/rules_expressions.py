"""The types that C's operators and initializers allow."""

from collections.abc import Iterator

from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.codes.constraints import INVALID_CONSTANT
from mlir_lsp.codes.emitc import EMITC_TYPES
from mlir_lsp.dialects.emitc.c_types import inner_type, is_a, may_be_integer
from mlir_lsp.ir.attributes import ArrayAttr, IntegerAttr, StringAttr, type_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import INDEX, DialectType, IntegerType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules

rules = Rules()

_SIZES = ("size_t", "ssize_t", "ptrdiff_t")


@rules.local(EMITC_TYPES, on="emitc.add emitc.sub")
def pointer_arithmetic(form: Form) -> Iterator[Finding]:
    left, right = form.operand_types
    if not (left.understood and right.understood and (is_a(left, "ptr") or is_a(right, "ptr"))):
        return
    subtracts, result = form.name == "emitc.sub", form.result_type
    if subtracts and is_a(left, "ptr") and is_a(right, "ptr"):
        fits = isinstance(result, IntegerType) or is_a(result, "opaque", "ptrdiff_t")
    else:
        offset = right if subtracts or is_a(left, "ptr") else left
        fits = isinstance(offset, IntegerType) or is_a(offset, "opaque")
    if not fits:
        yield Finding(
            form.name_span, f"'{form.name}' of '{left}' and '{right}' cannot give '{result}'"
        )


@rules.local(EMITC_TYPES, on="emitc.apply")
def unary_operator(form: Form) -> Iterator[Finding]:
    operator, operand = form.string("applicableOperator"), form.operands[0].type
    if operator not in ("&", "*"):
        yield Finding(form.attribute_span("applicableOperator"), "the operator is '&' or '*'")
    elif form.catalog.version == 19:
        return
    elif operand.understood and not is_a(operand, "lvalue" if operator == "&" else "ptr"):
        wanted = "an lvalue" if operator == "&" else "a pointer"
        yield Finding(form.operands[0].span, f"'{operator}' needs {wanted}, not '{operand}'")
    elif operator == "&" and form.result_type.understood and not is_a(form.result_type, "ptr"):
        yield Finding(form.result_span(), f"'&' gives a pointer, not '{form.result_type}'")


@rules.local(EMITC_TYPES, on="emitc.address_of emitc.dereference")
def indirection(form: Form) -> Iterator[Finding]:
    source, result = form.operands[0].type, form.result_type
    if differ(inner_type(source), inner_type(result)):
        yield Finding(form.result_span(), f"'{form.name}' of '{source}' cannot give '{result}'")


@rules.local(EMITC_TYPES, on="emitc.assign")
def assignment(form: Form) -> Iterator[Finding]:
    variable, value = form.operands
    if differ(wanted := inner_type(variable.type), value.type):
        message = f"'{variable.type}' cannot be assigned '{value.type}'"
        yield Finding(value.span, message, remedy=Cast(value, wanted))


@rules.local(EMITC_TYPES, on="emitc.subscript")
def subscript(form: Form) -> Iterator[Finding]:
    base, *indices = form.operand_types
    if not isinstance(base, DialectType) or not is_a(base, "array", "ptr"):
        return
    rank = len(base.get("shape")) if is_a(base, "array") else 1
    if len(indices) != rank:
        yield Finding(
            form.name_span, f"'{base}' takes {counted(rank, 'subscript')}, not {len(indices)}"
        )
    elif not all(map(may_be_integer, indices)):
        yield Finding(form.name_span, f"the subscripts of '{base}' must be integers")
    elif differ(inner_type(base), inner_type(form.result_type)):
        yield Finding(form.result_span(), f"an element of '{base}' is not '{form.result_type}'")


@rules.local(INVALID_CONSTANT, on="emitc.constant emitc.variable emitc.literal")
def initial_value(form: Form) -> Iterator[Finding]:
    value, span, result = form.attributes["value"], form.attribute_span("value"), form.result_type
    held, written = inner_type(result) if is_a(result, "lvalue") else result, type_of(value)
    if form.name == "emitc.literal":
        if form.string("value") == "":
            yield Finding(span, "a literal cannot be empty")
    elif isinstance(value, StringAttr):
        yield Finding(span, "C text is written #emitc.opaque<...>, not as a string")
    elif (
        value.understood
        and differ(written, held)
        and not (written is INDEX and is_a(held, *_SIZES))
    ):
        yield Finding(span, f"a value of '{written}' cannot initialize '{result}'")


@rules.local(EMITC_TYPES, on="emitc.call_opaque")
def opaque_call(form: Form) -> Iterator[Finding]:
    arguments = form.attributes.get("args")
    if not form.string("callee"):
        yield Finding(form.attribute_span("callee"), "the callee needs a name")
    elif any(is_a(type_, "array") for type_ in form.result_types):
        yield Finding(form.result_span(), "a C function cannot return an array")
    for item in arguments.items if isinstance(arguments, ArrayAttr) else ():
        if not isinstance(item, IntegerAttr) or item.type is not INDEX:
            continue
        if not 0 <= item.value < len(form.operands):
            message = f"'{form.name}' has no operand at {item.value}"
            yield Finding(form.attribute_span("args"), message)
