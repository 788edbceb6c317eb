"""Snippets for the irdl ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates(
    {
        "AttributesOp": '⟦ {"$name" = $0}⟧',
        "NamedValueList": "($name: $0)",
        "NamedValueListWithVariadicity": "($name: $0)",
        "SingleBlockRegion": "$0",
    }
)
