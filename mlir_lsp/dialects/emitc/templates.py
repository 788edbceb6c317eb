"""Snippets for the emitc ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY

actions = Actions()

actions.directive_templates(
    {
        "EmitCFieldOpTypeAndInitialValue": "$0⟦ = $1⟧",
        "EmitCGlobalOpTypeAndInitialValue": "$0⟦ = $1⟧",
        "SwitchCases": "case $value $1",
    }
)
actions.templates(
    {
        "emitc.for": f"%!$index = %$lowerBound to %$upperBound step %$step {BODY}",
        "emitc.if": f"%$condition {BODY}⟦ else {BODY}⟧",
        "emitc.include": '<"$include">',
    }
)
