"""Findings about one operand or result that has the wrong type, or the wrong origin."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand


def cast_fault(form: Form, reason: str, remedy: object = None) -> Finding:
    source = form.operands[0]
    message = f"'{form.name}' from '{source.type}' to '{form.result_type}': {reason}"
    note = Note(form.type_span(source), "the operand's type")
    return Finding(form.result_span(), message, (note,), remedy)


def bad_operand(form: Form, operand: Operand, role: str, wanted: str) -> Finding:
    message = f"the {role} of '{form.name}' must be {wanted}, but is '{operand.type}'"
    return Finding(form.type_span(operand), message)


def bad_result(form: Form, wanted: str) -> Finding:
    message = f"the result of '{form.name}' must be {wanted}, but is '{form.result_type}'"
    return Finding(form.result_span(), message)


def check_operand(
    form: Form, operand: Operand, role: str, wanted: Type | None
) -> Iterator[Finding]:
    if wanted and differ(operand.type, wanted):
        found = bad_operand(form, operand, role, f"'{wanted}'")
        yield found._replace(span=operand.span, remedy=Cast(operand, wanted))


def check_result(form: Form, wanted: Type | None) -> Iterator[Finding]:
    if differ(form.result_type, wanted):
        yield bad_result(form, f"'{wanted}'")


def is_computed(ctx: Context, operand: Operand, *constant_ops: str) -> bool:
    """Whether a value certainly comes from none of `constant_ops`."""
    value = ctx.value(operand)
    if value is None or not value.op.form.parsed:
        return False
    return not value.is_result or value.op.name not in constant_ops
