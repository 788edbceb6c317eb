"""An op's operands and results alike, with the words and places that messages use."""

from typing import NamedTuple

from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.ir.base import Type
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.spans import Span


class OpValue(NamedTuple):
    """An operand or a result."""

    form: Form
    group: str
    type: Type
    operand: Operand | None
    """None for a result."""
    position: int
    """Its place among all of the op's operands, or results."""
    role: str = ""
    """What messages call it, where its declared name would not do."""

    @property
    def span(self) -> Span:
        if self.operand:
            return self.form.type_span(self.operand)
        return self.form.result_span(self.position)

    def __str__(self) -> str:
        if self.role:
            return f"the {self.role}"
        form = self.form
        kind = "operand" if self.operand else "result"
        groups = (form.groups if self.operand else form.result_groups) or {}
        if not self.operand and len(form.result_types) == 1:
            return "the result"
        if self.group.isidentifier() and len(groups.get(self.group, ())) == 1:
            return f"{kind} '{self.group}'"
        return f"{kind} {self.position}"


def operands_of(form: Form) -> list[OpValue]:
    found = [
        OpValue(form, name, operand.type, operand, operand.index)
        for name, group in (form.groups or {}).items()
        for operand in group
    ]
    return sorted(found, key=lambda value: value.position)


def results_of(form: Form) -> list[OpValue]:
    grouped = [(name, t) for name, group in (form.result_groups or {}).items() for t in group]
    return [OpValue(form, name, type_, None, n) for n, (name, type_) in enumerate(grouped)]


def disagreement(aspect: str, first: OpValue, second: OpValue) -> Finding:
    """Two values that should agree in `aspect`. It points at the second."""
    message = (
        f"'{first.form.name}' needs {first} and {second} to have {aspect},"
        f" but they are '{first.type}' and '{second.type}'"
    )
    remedy = cast_to(second, first.type) if aspect == "the same type" else None
    return Finding(second.span, message, note_on(first, second.span), remedy, TYPE_RELATION)


def cast_to(value: OpValue, wanted: Type) -> Cast | None:
    return Cast(value.operand, wanted) if value.operand else None


def note_on(value: OpValue, finding_span: Span) -> tuple[Note, ...]:
    span = value.span
    return () if span == finding_span else (Note(span, f"{value} is '{value.type}'"),)
