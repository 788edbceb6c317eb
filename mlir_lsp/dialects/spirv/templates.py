"""Snippets for the spirv ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY

actions = Actions()

actions.templates(
    {
        "spirv.Constant": "$value : $type",
        "spirv.ImageSampleExplicitLod": '%$image, %$coordinate ["Lod"], %$lod'
        " : $image_type, $coordinate_type, $lod_type -> $result_type",
        "spirv.Load": '"$storage_class" %$ptr : $value_type',
        "spirv.Store": '"$storage_class" %$ptr, %$value : $value_type',
        "spirv.func": f'@$sym_name($arguments)⟦ -> $result_type⟧ "None" {BODY}',
    }
)
actions.directive_templates({"ImageOperands": "", "SwitchOpCases": "default: $1, $case: $5"})
