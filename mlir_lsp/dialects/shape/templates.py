"""Snippets for the shape ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import yielding

actions = Actions()

actions.templates(
    {
        "shape.assuming": f"%$witness⟦ -> (⟪$result_type⟫)⟧ {yielding('shape.assuming_yield')}",
        "shape.const_shape": " [$sizes] : $result_type",
    }
)
