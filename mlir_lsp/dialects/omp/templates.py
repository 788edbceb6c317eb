"""Snippets for the omp ops whose syntax no format declares in full."""

from mlir_lsp.dialects.omp.syntax_directives import REGION_DIRECTIVES
from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {
        "omp.canonical_loop": "%!$index : $tripCount_type in range(%$tripCount)"
        " {\n\t$body\n\tomp.terminator\n}",
        "omp.loop_nest": " (%!$index) : $lower_type = (%$lower) to (%$upper) step (%$step)"
        " {\n\t$body\n\tomp.yield\n}",
    }
)
actions.directive_templates(
    {
        **dict.fromkeys(REGION_DIRECTIVES, "$0"),
        "CaptureType": "$map_capture_type",
        "ClauseAttr": "$0",
        "LoopTransformClis": "⟦($0)⟧ <- ($1)",
        "MapClause": "$0",
    }
)
