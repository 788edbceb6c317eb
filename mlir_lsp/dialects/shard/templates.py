"""Snippets for the shard ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates({"DimensionList": "$shape"})
