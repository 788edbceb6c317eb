"""Snippets for the wasmssa ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates({"ElseRegion": "⟦ else $0⟧"})
