"""Snippets for the spirv ops whose syntax no format declares."""

from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY

actions = Actions()

_MERGE = "\n^$merge:\n\tspirv.mlir.merge\n}"

actions.templates(
    {
        **dict.fromkeys(ops("GL.FClamp GL.SClamp GL.UClamp GL.Fma"), "%$x, %$y, %$z : $x_type"),
        **dict.fromkeys(
            ops("IAddCarry ISubBorrow SMulExtended UMulExtended"),
            "%$operand1, %$operand2 : !spirv.struct<($operand1_type, $operand1_type)>",
        ),
        "spirv.BranchConditional": "%$condition, ^$trueDest, ^$falseDest",
        "spirv.CompositeExtract": "%$composite[$index : i32] : $composite_type",
        "spirv.CompositeInsert": "%$object, %$composite[$index : i32]"
        " : $object_type into $composite_type",
        "spirv.Constant": "$value : $type",
        "spirv.CopyMemory": '"$target_class" %$target, "$source_class" %$source : $pointee_type',
        "spirv.EntryPoint": '"$execution_model" @$fn',
        "spirv.ExecutionMode": '@$fn "$execution_mode"⟦, $values⟧',
        "spirv.GlobalVariable": "@$sym_name : !spirv.ptr<$pointee_type, $storage_class>",
        "spirv.ImageSampleExplicitLod": '%$image, %$coordinate ["Lod"], %$lod'
        " : $image_type, $coordinate_type, $lod_type -> $result_type",
        "spirv.Load": '"$storage_class" %$ptr : $value_type',
        "spirv.SpecConstant": "@$sym_name = $default_value : $type",
        "spirv.Store": '"$storage_class" %$ptr, %$value : $value_type',
        "spirv.Variable": "⟦ init(%$initializer)⟧ : !spirv.ptr<$pointee_type, Function>",
        "spirv.func": f'@$sym_name($arguments)⟦ -> $result_type⟧ "None" {BODY}',
        "spirv.mlir.loop": "{\n\tspirv.Branch ^$header\n^$header:\n\t$test"
        "\n\tspirv.BranchConditional %$condition, ^$continue, ^$merge"
        f"\n^$continue:\n\t$body\n\tspirv.Branch ^$header{_MERGE}",
        "spirv.mlir.selection": "{\n\tspirv.BranchConditional %$condition, ^$then, ^$merge"
        f"\n^$then:\n\t$body\n\tspirv.Branch ^$merge{_MERGE}",
        "spirv.module": f"$addressing_model $memory_model {BODY}",
    }
)
actions.directive_templates({"ImageOperands": "", "SwitchOpCases": "default: $1, $case: $5"})
