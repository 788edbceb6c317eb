"""How newer LLVM writes these ops."""

from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.newer_sign(
    "transform.apply_conversion_patterns.gpu transform.apply_patterns.gpu", r"\barch\s*="
)
syntax.newer_sign(
    "transform.structured.fuse transform.structured.tile_using_for",
    r"\*\(%|\binner_tile_alignments\b",
)
