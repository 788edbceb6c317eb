"""Snippets for the vector ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import EVERY_VERSION, NEWER, since, until
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import yielding

actions = Actions()

actions.templates(
    {
        "vector.contract": "{indexing_maps = [$indexing_maps], iterator_types = [$iterator_types]}"
        " %$lhs, %$rhs, %$acc : $lhs_type, $rhs_type into $acc_type",
        "vector.mask": "%$mask⟦, %$passthru⟧ { $masked_op } : $mask_type⟦ -> (⟪$result_type⟫)⟧",
        "vector.outerproduct": "%$lhs, %$rhs⟦, %$acc⟧ : $lhs_type, $rhs_type",
        "vector.transfer_read": "%$base[%$indices], %$padding⟦, %$mask⟧ : $base_type, $vector_type",
        "vector.transfer_write": "%$valueToStore, %$base[%$indices]⟦, %$mask⟧"
        " : $valueToStore_type, $base_type",
    },
    llvm=EVERY_VERSION,
)
actions.templates(
    {
        "vector.warp_execute_on_lane_0": "(%$laneid)[$warp_size]⟦ -> (⟪$result_type⟫)⟧ "
        + yielding("vector.yield")
    },
    llvm=until(19),
)
actions.variants(
    "vector.print", {"": "%$source : $source_type", "a string": 'str "$text"'}, llvm=EVERY_VERSION
)
actions.templates(
    {
        "vector.extract_strided_slice": "%$source offsets = [$offsets], sizes = [$sizes],"
        " strides = [$strides] : $source_type to $result_type",
        "vector.insert_strided_slice": "%$valueToStore, %$dest offsets = [$offsets],"
        " strides = [$strides] : $valueToStore_type into $dest_type",
        "vector.scan": "<$kind>, %$source, %$initial_value reduction_dim = $reduction_dim,"
        " inclusive = $inclusive : $source_type, $initial_value_type",
    },
    llvm=since(NEWER),
)
