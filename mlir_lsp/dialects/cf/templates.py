"""Snippets for the cf ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {
        "cf.switch": "%$flag : $type, [default: ^$defaultDestination, $value: ^$caseDestination]",
    }
)
