"""The value of a `linalg.fill`."""

from collections.abc import Iterator

from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.linalg import FILL_NOT_SCALAR, FILL_TYPE_MISMATCH
from mlir_lsp.dialects.linalg.meaning.implicit_casts import converts
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import BaseMemRefType, TensorType, element_of
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Rules

rules = Rules()


@rules.local(FILL_NOT_SCALAR, on="linalg.fill")
def fill_not_scalar(form: Form) -> Iterator[Finding]:
    for value in form.group("inputs"):
        if isinstance(value.type, TensorType | BaseMemRefType):
            message = f"'linalg.fill' needs a scalar value, but found '{value.type}'"
            yield Finding(value.span, message)
            return


@rules.local(FILL_TYPE_MISMATCH, on="linalg.fill", llvm=since(22))
def fill_type_mismatch(form: Form) -> Iterator[Finding]:
    if len(form.operands) != 2 or len(form.group("inputs")) != 1:
        return
    value, output = form.operands
    element = element_of(output.type)
    if not differ(value.type, element):
        return
    had_meaning = converts(value.type, element)
    history = "cast it silently" if had_meaning else "cast some types silently, but not these"
    message = (
        f"'linalg.fill' expected fill value type ('{value.type}') to match output element type"
        f" ('{element}'); LLVM 21 and older {history}"
    )
    note = Note(form.type_span(output), f"the output holds '{element}'")
    yield Finding(value.span, message, (note,), Cast(value, element, had_meaning))
