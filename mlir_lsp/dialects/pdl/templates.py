"""Snippets for the pdl ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates(
    {
        "OperationOpAttributes": '⟦ {"$name" = $0}⟧',
        "RangeType": ": $1",
        "ResultsValueType": "",
    }
)
