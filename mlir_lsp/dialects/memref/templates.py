"""Snippets for the memref ops whose syntax no format declares in full."""

from collections.abc import Sequence

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.ir.base import Type
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import yielding
from mlir_lsp.syntax.tree.ops import Op, Region

actions = Actions()

actions.directive_templates({"GlobalMemrefOpTypeAndInitialValue": "$0⟦ = $1⟧"})
actions.templates(
    {
        "memref.alloca_scope": "⟦ -> (⟪$result_type⟫)⟧ " + yielding("memref.alloca_scope.return"),
        "memref.dma_start": "%$source[%$source_indices], %$target[%$target_indices], %$count,"
        " %$tag[%$tag_indices] : $source_type, $target_type, $tag_type",
        "memref.generic_atomic_rmw": "%$memref[%$indices] : $memref_type"
        " {\n^bb0(%!$old: $result_type):\n\t$body\n\tmemref.atomic_yield %$new : $result_type\n}",
        "memref.prefetch": "%$memref[%$indices], read, locality<$locality>, data : $memref_type",
        "memref.transpose": "%$in ($dimensions) -> ($permutation) : $in_type to $result_type",
    },
    llvm=EVERY_VERSION,
)


@actions.awaited("memref.alloca_scope.return", llvm=EVERY_VERSION)
def results_of_parent(parent: Op, region: Region) -> Sequence[Type]:
    return parent.form.result_types
