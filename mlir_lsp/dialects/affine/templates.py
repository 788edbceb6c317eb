"""Snippets for the affine ops whose syntax no format declares in full."""

from collections.abc import Sequence

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.ir.base import Type
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import yielding
from mlir_lsp.syntax.tree.ops import Op, Region

actions = Actions()

_CARRIED = "⟦ iter_args(⟪%!$carried = %$initial⟫) -> (⟪$initial_type⟫)⟧"
_THEN = f"$condition(%$operands)⟦ -> (⟪$result_type⟫)⟧ {yielding('affine.yield', body='then')}"
_ELSE = yielding("affine.yield", body="else")
_ELEMENT = "%$memref[$indices]"

actions.templates(
    {
        **dict.fromkeys(["affine.apply", "affine.max", "affine.min"], "$map(%$operands)"),
        "affine.dma_start": "%$source[$source_indices], %$target[$target_indices],"
        " %$tag[$tag_indices], %$count : $source_type, $target_type, $tag_type",
        "affine.dma_wait": "%$tag[$indices], %$count : $tag_type",
        "affine.for": f"%!$index = $lowerBound to $upperBound⟦ step $step⟧{_CARRIED} "
        + yielding("affine.yield", "initial_type"),
        "affine.if": f"{_THEN}⟦ else {_ELSE}⟧",
        "affine.load": f"{_ELEMENT} : $memref_type",
        "affine.parallel": " (%!$index) = ($lowerBounds) to ($upperBounds)⟦ step ($steps)⟧"
        '⟦ reduce (⟪"$kind"⟫) -> (⟪$result_type⟫)⟧ ' + yielding("affine.yield"),
        "affine.prefetch": f"{_ELEMENT}, read, locality<$locality>, data : $memref_type",
        "affine.store": f"%$value, {_ELEMENT} : $memref_type",
        "affine.vector_load": f"{_ELEMENT} : $memref_type, $result_type",
        "affine.vector_store": f"%$value, {_ELEMENT} : $memref_type, $value_type",
    },
    llvm=EVERY_VERSION,
)


@actions.awaited("affine.yield", llvm=EVERY_VERSION)
def results_of_parent(parent: Op, region: Region) -> Sequence[Type]:
    return parent.form.result_types
