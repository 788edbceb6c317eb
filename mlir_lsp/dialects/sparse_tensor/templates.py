"""Snippets for the sparse_tensor ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates({"LevelRange": "$0⟦ to $1⟧"})
