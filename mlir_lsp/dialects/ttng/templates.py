"""Snippets for the ttng ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates({"BarriersAndPreds": "⟦, $0[$1]⟧", "Token": "⟦[$0]⟧"})
