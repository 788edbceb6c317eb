"""Snippets for chlo's hand-written syntax, and its casts, which are StableHLO's."""

from mlir_lsp.dialects.stablehlo.casts import CASTS
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY

actions = Actions()

actions.casts("chlo", CASTS)
actions.templates(
    {
        "chlo.constant": "dense<$value> : $type",
        "chlo.scan": (
            f"(%$inputs) inits (%$inits) dimension = $dimension {BODY}"
            " : ($operand_types) -> ($result_types)"
        ),
    }
)
