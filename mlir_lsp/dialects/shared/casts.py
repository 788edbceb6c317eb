"""The finding that cast ops of several dialects share."""

from mlir_lsp.analysis.remedies import WrongCast
from mlir_lsp.codes.constraints import CAST_INCOMPATIBLE
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form


def incompatible(form: Form, reason: str) -> Finding:
    source, target = form.operands[0].type, form.result_type
    message = (
        f"operand type '{source}' and result type '{target}' are cast incompatible: "
        f"'{form.name}' {reason}"
    )
    return Finding(form.result_span(), message, remedy=WrongCast(), code=CAST_INCOMPATIBLE)
