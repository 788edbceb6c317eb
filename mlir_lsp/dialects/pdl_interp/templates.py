"""Snippets for the pdl_interp ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates(
    {
        "CreateOperationOpAttributes": '⟦ {"$name" = $0}⟧',
        "CreateOperationOpResults": "⟦ -> ($0 : $1)⟧",
        "RangeType": ": $1",
    }
)
