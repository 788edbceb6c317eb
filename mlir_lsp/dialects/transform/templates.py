"""Snippets for the transform ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {"transform.structured.split": "%$target after $size {dimension = $dimension} : $target_type"}
)
actions.directive_templates(
    {
        "ContinuousTileSizeTypes": "($0) -> $1",
        "ForeachMatchSymbols": "@$matcher -> @$action",
        "MultitileSizesTypes": "($0) -> $1",
        "SemiFunctionType": "($0) -> $1",
        "SequenceOpOperands": "⟦ $0 : $1⟧",
        "TransformMatchDims": "$positions",
    }
)
