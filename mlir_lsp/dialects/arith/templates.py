"""Snippets for the arith ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {
        "arith.select": "%$condition, %$true_value, %$false_value : $type",
    }
)
