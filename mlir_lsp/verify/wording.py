"""Findings in the words that all rules share."""

from collections.abc import Iterable

from mlir_lsp.codes.model import Code
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings


def needs(form: Form, what: str) -> Finding:
    """About the op as a whole. `what` follows "needs"."""
    return Finding(form.name_span, f"'{form.name}' needs {what}")


def coded(code: Code, findings: Iterable[Finding]) -> Findings:
    """For a step that has another code than its rule."""
    return (finding._replace(code=code) for finding in findings)
