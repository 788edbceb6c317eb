"""Snippets for the tensor ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.rewrite.actions import Actions

actions = Actions()

_YIELD = "{\n^bb0(%!$index: index):\n\t$body\n\ttensor.yield %$value : $value_type\n}"

actions.templates(
    {
        "tensor.generate": f"%$dynamicExtents {_YIELD} : $result_type",
        "tensor.pad": f"%$source⟦ nofold⟧ low[$low] high[$high] {_YIELD}"
        " : $source_type to $result_type",
    },
    llvm=EVERY_VERSION,
)
actions.variants(
    "tensor.scatter",
    {
        "": "%$source into %$dest[%$indices] scatter_dims([$scatter_dims]) unique"
        " : ($operand_types) -> $result_type"
    },
    llvm=EVERY_VERSION,
)
