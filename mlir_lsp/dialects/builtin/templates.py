"""Snippets for the builtin ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY

actions = Actions()

actions.templates(
    {
        "builtin.module": f"⟦@$sym_name ⟧{BODY}",
    },
    llvm=EVERY_VERSION,
)
actions.variants("builtin.module", {"": BODY, "named": f"@$sym_name {BODY}"}, llvm=EVERY_VERSION)
actions.variants(
    "builtin.unrealized_conversion_cast",
    {"": "%$inputs : $inputs_type to $outputs_type"},
    llvm=EVERY_VERSION,
)
