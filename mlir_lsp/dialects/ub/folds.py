"""Poison that is written out."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.model import Known, NoValue
from mlir_lsp.analysis.values.registry import Folded, fold
from mlir_lsp.syntax.tree.form import Form


@fold("ub.poison", is_constant=True)
def poison(form: Form, operands: Sequence[Known]) -> Folded:
    # Another dialect's attribute may say that only a part is poison.
    kind = getattr(form.attributes.get("value"), "name", "ub.poison")
    return NoValue("it comes from ub.poison", True, written=True) if kind == "ub.poison" else None
