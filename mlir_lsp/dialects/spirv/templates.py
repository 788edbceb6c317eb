"""Snippets for the spirv ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY

actions = Actions()

actions.templates(
    {
        "spirv.Constant": "$value : $type",
        "spirv.func": f'@$sym_name($arguments)⟦ -> $result_type⟧ "None" {BODY}',
    }
)
