"""Snippets for the affine ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY

actions = Actions()

actions.templates(
    {
        "affine.apply": "$map(%$mapOperands)",
        "affine.for": f"%$index = $lowerBound to $upperBound⟦ step $step⟧ {BODY}",
        "affine.if": f"$condition(%$operands) {BODY}⟦ else {BODY}⟧",
        "affine.load": "%$memref[%$indices] : $type",
        "affine.store": "%$value, %$memref[%$indices] : $type",
    }
)
