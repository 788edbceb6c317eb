"""Snippets for the llvm ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {
        "llvm.getelementptr": "%$base[$dynamicIndices] : ($operand_types) -> $type, $elem_type",
    }
)
