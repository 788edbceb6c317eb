"""Snippets for the arith ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {
        "arith.select": "%$condition, %$true_value, %$false_value"
        " : ⟦$condition_type, ⟧$true_value_type",
        "arith.constant": "$value : $result_type",
    },
    llvm=EVERY_VERSION,
)
actions.variants(
    "arith.constant",
    {
        "": "$value : $result_type",
        "dense": "dense<$value> : $result_type",
        "true": "true",
        "false": "false",
    },
    llvm=EVERY_VERSION,
)
