"""Snippets for the builtin ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY

actions = Actions()

actions.templates(
    {
        "builtin.module": f"⟦@$sym_name ⟧{BODY}",
    }
)
