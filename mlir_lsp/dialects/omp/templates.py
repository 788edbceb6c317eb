"""Snippets for the omp ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

_REGIONS = (
    "InReductionPrivateReductionRegion",
    "InReductionPrivateRegion",
    "PrivateReductionRegion",
    "PrivateRegion",
    "TargetOpRegion",
    "TaskReductionRegion",
    "UseDeviceAddrUseDevicePtrRegion",
)

actions.directive_templates(
    {
        **dict.fromkeys(_REGIONS, "$0"),
        "CaptureType": "$map_capture_type",
        "ClauseAttr": "$0",
        "LoopTransformClis": "⟦($0)⟧ <- ($1)",
        "MapClause": "$0",
    }
)
