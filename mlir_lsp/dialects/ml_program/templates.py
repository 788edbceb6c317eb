"""Snippets for the ml_program ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates(
    {
        "SymbolVisibility": "private",
        "TokenOrdering": "ordering($0 -> $1)",
        "TypedInitialValue": "⟦($1)⟧ : $0",
    }
)
