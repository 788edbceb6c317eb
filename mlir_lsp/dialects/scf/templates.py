"""Snippets for the scf ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY

actions = Actions()

_BOUNDS = "(%$lowerBound) to (%$upperBound) step (%$step)"

actions.templates(
    {
        "scf.for": "%$index = %$lowerBound to %$upperBound step %$step"
        f"⟦ iter_args(%$argument = %$initArgs) -> ($result_types)⟧ {BODY}",
        "scf.forall": f"(%$index) in ($upperBound) {BODY}",
        "scf.if": f"%$condition⟦ -> ($result_types)⟧ {BODY}⟦ else {BODY}⟧",
        "scf.index_switch": "%$arg⟦ -> $result_types⟧ case $value {\n\t$case\n}"
        " default {\n\t$default\n}",
        "scf.parallel": f"(%$index) = {_BOUNDS} {BODY}",
        "scf.while": "(%$argument = %$inits) : ($types) -> ($result_types)"
        " {\n\t$before\n} do {\n\t$after\n}",
    }
)
