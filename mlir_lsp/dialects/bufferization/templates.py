"""Snippets for the bufferization ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {
        "bufferization.alloc_tensor": "(%$dynamic_sizes)⟦ copy(%$copy)⟧"
        "⟦ size_hint = %$size_hint⟧ : $result_type",
    },
    llvm=EVERY_VERSION,
)
actions.variants(
    "bufferization.dealloc",
    {
        "": " (%$memrefs : $memrefs_type) if (%$conditions)"
        "⟦ retain (⟪%$retained⟫ : ⟪$retained_type⟫)⟧"
    },
    llvm=EVERY_VERSION,
)
