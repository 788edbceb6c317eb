"""Snippets for the gpu ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import EVERY_VERSION, NEWER, since
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY, function_variants, yielding

actions = Actions()


actions.directive_templates(
    {
        "AllReduceOperation": "$0",
        "AsyncDependencies": "⟦ async⟪⟫⟧⟦ [$1]⟧",
        "LaunchDimType": "",
        "LaunchFuncOperands": "⟦ args($0 : $1)⟧",
        "OffloadingHandler": "⟦ <$0>⟧",
    }
)
actions.templates(
    {
        "gpu.launch": "blocks(%!$bx, %!$by, %!$bz)"
        " in (%!$grid_x = %$blocks_x, %!$grid_y = %$blocks_y, %!$grid_z = %$blocks_z)"
        " threads(%!$tx, %!$ty, %!$tz)"
        " in (%!$block_x = %$threads_x, %!$block_y = %$threads_y, %!$block_z = %$threads_z)"
        " {\n\t$body\n\tgpu.terminator\n}",
        "gpu.module": f"@$sym_name⟦ [$targets]⟧ {BODY}",
        "gpu.warp_execute_on_lane_0": "(%$laneid)[$warp_size]⟦ -> (⟪$result_type⟫)⟧ "
        + yielding("gpu.yield"),
    },
    llvm=EVERY_VERSION,
)
actions.variants(
    "gpu.func",
    {
        "kernel": "@$name(%!$argument: $argument_type) kernel {\n\t$body\n\tgpu.return\n}",
        **function_variants("gpu.return"),
    },
    llvm=EVERY_VERSION,
)
actions.variants(
    "gpu.all_reduce", {"": "$op %$value {} : ($value_type) -> $value_type"}, llvm=EVERY_VERSION
)
actions.variants(
    "gpu.subgroup_reduce", {"": "$op %$value : ($value_type) -> $value_type"}, llvm=EVERY_VERSION
)
actions.templates(
    {
        "gpu.subgroup_mma_load_matrix": "%$srcMemref[%$indices] leadDimension $leadDimension"
        " : $srcMemref_type -> $res_type",
        "gpu.subgroup_mma_store_matrix": "%$src, %$dstMemref[%$indices]"
        " leadDimension $leadDimension : $src_type, $dstMemref_type",
    },
    llvm=since(NEWER),
)
