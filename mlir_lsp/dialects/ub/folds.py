"""Poison that is written out."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known, NoValue
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.constant("ub.poison")
def poison(form: Form, operands: Sequence[Known]) -> Folded:
    # Another dialect's attribute may say that only a part is poison.
    kind = getattr(form.attributes.get("value"), "name", "ub.poison")
    return NoValue("it comes from ub.poison", True, written=True) if kind == "ub.poison" else None
