"""Snippets for the linalg ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import INS_OUTS

actions = Actions()

actions.templates(
    {
        "linalg.broadcast": "ins(%$input : $input_type) outs(%$init : $type)"
        " dimensions = [$dimensions]",
        "linalg.fill": "ins(%$inputs : $element_type) outs(%$outputs : $type)⟦ -> $type⟧",
        "linalg.generic": "{indexing_maps = [$indexing_maps], iterator_types = [$iterator_types]}"
        f" {INS_OUTS} {{\n^bb0($arguments):\n\tlinalg.yield %$values : $types\n}}"
        "⟦ -> $result_types⟧",
        "linalg.map": f"{{ $payload_op }} {INS_OUTS}",
        "linalg.reduce": "{ $payload_op } ins(%$inputs : $input_types) outs(%$inits : $types)"
        " dimensions = [$dimensions]",
        "linalg.transpose": "ins(%$input : $input_type) outs(%$init : $type)"
        " permutation = [$permutation]",
        "linalg.elementwise": f"kind=$kind {INS_OUTS}⟦ -> $output_types⟧",
        "linalg.contract": f"indexing_maps = [$indexing_maps] {INS_OUTS}⟦ -> $output_types⟧",
        "linalg.yield": "%$values : $types",
    }
)
