"""Snippets for the vector ops whose syntax no format declares."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {
        "vector.transfer_read": "%$base[%$indices], %$padding⟦, %$mask⟧ : $base_type, $vector_type",
        "vector.transfer_write": "%$valueToStore, %$base[%$indices]⟦, %$mask⟧"
        " : $vector_type, $type",
    },
    llvm=EVERY_VERSION,
)
