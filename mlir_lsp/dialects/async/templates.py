"""Snippets for the async ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates({"AwaitResultType": "$0"})
actions.templates(
    {
        "async.execute": "⟦ [%$dependencies]⟧ {\n\t$body\n\tasync.yield\n}",
    }
)
