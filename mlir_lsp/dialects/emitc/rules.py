"""EmitC's functions, globals and control flow."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.constraints import WRONG_COUNT
from mlir_lsp.codes.control_flow import (
    CALL_MISMATCH,
    REGION_ARGUMENTS,
    RETURN_MISMATCH,
    SWITCH_CASES,
    YIELD_MISMATCH,
)
from mlir_lsp.codes.emitc import EMITC_TYPES
from mlir_lsp.codes.symbols import SYMBOL_KIND
from mlir_lsp.dialects.emitc.c_types import inner_type, is_a
from mlir_lsp.dialects.shared.function_bodies import check_function_bodies
from mlir_lsp.ir.attributes import SymbolRefAttr, TypeAttr, type_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import I1, DialectType, RankedTensorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import check_arguments, check_passed, check_repeated_cases, check_yield
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import check_call, check_return, resolve_symbol, signature_of

rules = Rules()

rules.local(SWITCH_CASES, on="emitc.switch")(check_repeated_cases)


check_function_bodies(rules, "emitc.func", may_declare_public=True)


@rules.local(EMITC_TYPES, on="emitc.func")
def function_type(form: Form) -> Iterator[Finding]:
    signature, span = signature_of(form), form.attribute_span("sym_name")
    if signature is None:
        return
    if any(is_a(type_, "lvalue") for type_ in signature.inputs):
        yield Finding(span, "a C function cannot take an lvalue")
    elif signature.results[1:] or any(is_a(type_, "array") for type_ in signature.results):
        yield Finding(span, "a C function returns one value at most, and no array")


@rules.contextual(RETURN_MISMATCH, on="emitc.return")
def returned_value(op: Op, ctx: Context) -> Iterator[Finding]:
    function = ctx.parent(op)
    if function and function.name == "emitc.func":
        yield from check_return(op, function)


@rules.contextual(CALL_MISMATCH, on="emitc.call")
def call(op: Op, ctx: Context) -> Iterator[Finding]:
    callee, findings = resolve_symbol(op, ctx, "callee", "emitc.func")
    yield from check_call(op, callee) if callee else findings


@rules.contextual(SYMBOL_KIND, on="emitc.declare_func")
def declaration(op: Op, ctx: Context) -> Iterator[Finding]:
    if isinstance(op.form.attributes["sym_name"], SymbolRefAttr):
        yield from resolve_symbol(op, ctx, "sym_name", "emitc.func")[1]


@rules.contextual(EMITC_TYPES, on="emitc.get_global emitc.get_field")
def variable_type(op: Op, ctx: Context) -> Iterator[Finding]:
    is_global, result = op.name == "emitc.get_global", op.form.result_type
    attribute, kind = ("name", "emitc.global") if is_global else ("field_name", "emitc.field")
    variable, findings = resolve_symbol(op, ctx, attribute, kind)
    yield from findings
    if variable and isinstance(declared := variable.form.attributes["type"], TypeAttr):
        as_lvalue = is_global and not is_a(declared.value, "array")
        if differ(inner_type(result) if as_lvalue else result, declared.value) or (
            as_lvalue and is_a(result, "array")
        ):
            message = (
                f"'@{variable.form.symbol}' holds '{declared.value}', so '{result}' cannot be it"
            )
            yield Finding(op.form.result_span(), message)


@rules.contextual(REGION_ARGUMENTS, on="emitc.for")
def loop_counter(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_arguments(op, op.regions[0], [op.form.operands[0].type])


@rules.contextual(YIELD_MISMATCH, on="emitc.yield")
def yielded_value(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name == "emitc.do" and op.region is parent.regions[1]:
        yield from check_passed(op.form, op.form.operands, [I1], "the condition of a loop is")
    elif parent and parent.form.dialect == "emitc" and parent.name != "emitc.func":
        yield from check_yield(op, parent)


@rules.contextual(WRONG_PARENT, on="emitc.expression")
def expression_body(op: Op, ctx: Context) -> Iterator[Finding]:
    for child in op.regions[0]:
        form = child.form
        if form.definition and not (
            form.has_trait("CExpressionInterface") or form.has_trait("IsTerminator")
        ):
            yield Finding(
                form.name_span, f"'{form.name}' cannot be part of a C expression", op=child
            )


@rules.contextual(EMITC_TYPES, on="emitc.do")
def loop_condition(op: Op, ctx: Context) -> Iterator[Finding]:
    forms = [item.form for item in op.regions[1] if item.form.is_op]
    readable = op.regions[1].closed and all(form.parsed for form in forms)
    if readable and [form.name for form in forms] != ["emitc.expression", "emitc.yield"]:
        yield Finding(
            op.form.name_span, "a loop's condition is one 'emitc.expression' and its yield"
        )


@rules.local(EMITC_TYPES, on="emitc.global")
def global_variable(form: Form) -> Iterator[Finding]:
    declared, value = form.attributes["type"], form.attributes.get("initial_value")
    if "static_specifier" in form.attributes and "extern_specifier" in form.attributes:
        yield Finding(form.name_span, "a global cannot be both static and extern")
    elif isinstance(declared, TypeAttr) and value and value.understood:
        wanted = declared.value
        if isinstance(wanted, DialectType) and is_a(wanted, "array"):
            wanted = RankedTensorType(wanted.get("shape"), inner_type(wanted))
        if differ(type_of(value), wanted):
            message = f"a value of '{type_of(value)}' cannot initialize '{declared.value}'"
            yield Finding(form.attribute_span("initial_value"), message)


@rules.contextual(WRONG_PARENT, on="emitc.field")
def field_place(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent.name != "emitc.class" if parent else ctx.is_outside(op, bool):
        yield Finding(op.form.name_span, "'emitc.field' must stand directly in 'emitc.class'")


@rules.local(WRONG_COUNT, on="emitc.verbatim")
def placeholders(form: Form) -> Iterator[Finding]:
    wanted = (form.string("value") or "").replace("{{", "").count("{}")
    if form.operands and wanted != len(form.operands):
        has = f"{counted(wanted, 'placeholder')} for {counted(len(form.operands), 'value')}"
        yield Finding(form.attribute_span("value"), f"this text has {has}")


rules.partial("emitc.expression", "that each op in it is used, and one with effects only once")
rules.partial("emitc.do", "that the condition yields its expression, and the body nothing")
rules.partial("emitc.global", "the kind of its initial value")
rules.partial("emitc.field", "that its name is not empty")
rules.partial("emitc.call_opaque", "its template arguments")
