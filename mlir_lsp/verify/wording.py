"""Findings in the words that all rules share."""

from collections.abc import Iterable

from mlir_lsp.analysis.declared.op_values import OpValue, disagreement
from mlir_lsp.analysis.remedies import Cast, Retype
from mlir_lsp.codes.model import Code
from mlir_lsp.ir.base import Type
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.verify.rules import Findings


def needs(form: Form, what: str) -> Finding:
    """About the op as a whole. `what` follows "needs"."""
    return Finding(form.name_span, f"'{form.name}' needs {what}")


def coded(code: Code, findings: Iterable[Finding]) -> Findings:
    """For a step that has another code than its rule."""
    return (finding._replace(code=code) for finding in findings)


def must(value: OpValue, wanted: str) -> Finding:
    """`wanted` follows "must"."""
    message = f"{value} of '{value.form.name}' must {wanted}, but is '{value.type}'"
    return Finding(value.span, message)


def attribute_must(form: Form, name: str, wanted: str) -> Finding:
    numbers, number = form.integers(name), form.integer(name)
    shown = str(form.attributes.get(name) if number is None else number)
    shown = shown if numbers is None else str(list(numbers))
    message = f"'{name}' of '{form.name}' must {wanted}, but is {shown}"
    return Finding(form.attribute_span(name), message)


def mismatch(aspect: str, first: OpValue, second: OpValue) -> Finding:
    return disagreement(aspect, first, second)._replace(code=None)


def bad_cast(form: Form, reason: str, remedy: object = None) -> Finding:
    source = form.operands[0]
    message = f"'{form.name}' from '{source.type}' to '{form.result_type}': {reason}"
    note = Note(form.type_span(source), "the operand's type")
    return Finding(form.result_span(), message, (note,), remedy)


def spell_size(size: int | None) -> str:
    return "?" if size is None else str(size)


def wrong_length(form: Form, name: str, wanted: int, found: int, span: Span) -> Finding:
    entries = "1 entry" if wanted == 1 else f"{wanted} entries"
    return Finding(span, f"'{form.name}' needs {entries} in '{name}', but has {found}")


def wrong_type(value: OpValue, wanted: Type, why: str = "", span: Span | None = None) -> Finding:
    """With a fix: a cast for an operand, and the right type for a result. `why` follows that."""
    found = must(value, f"be '{wanted}'{why}")
    if value.operand:
        return found._replace(span=value.operand.span, remedy=Cast(value.operand, wanted))
    found = found._replace(span=span or found.span)
    if found.span == value.form.name_span or not wanted.understood:
        return found
    return found._replace(remedy=Retype(found.span, wanted))
