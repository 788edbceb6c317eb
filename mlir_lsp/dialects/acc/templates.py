"""Snippets for the acc ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.directive_templates(
    {"AccVar": "accPtr($0 : $1)", "LoopControl": "$0", "Var": "varPtr($0", "VarPtrType": "$0)"}
)
