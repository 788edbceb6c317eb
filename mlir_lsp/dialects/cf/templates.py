"""Snippets for the cf ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {
        "cf.switch": "%$flag : $flag_type, [default: ^$default, $value: ^$case]",
    },
    llvm=EVERY_VERSION,
)
actions.variants(
    "cf.br",
    {"": "^$dest", "with values": "^$dest(%$destOperands : $destOperands_type)"},
    llvm=EVERY_VERSION,
)
