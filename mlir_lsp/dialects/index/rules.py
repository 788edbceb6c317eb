"""The casts of the index dialect."""

from collections.abc import Iterator

from mlir_lsp.codes.constraints import CAST_INCOMPATIBLE
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.ir.types import INDEX
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Rules

rules = Rules()


@rules.local(CAST_INCOMPATIBLE, on="index.casts index.castu")
def cast(form: Form) -> Iterator[Finding]:
    source, target = form.operands[0].type, form.result_type
    if source.understood and target.understood and (source is INDEX) == (target is INDEX):
        yield incompatible(form, "converts between index and an integer")
