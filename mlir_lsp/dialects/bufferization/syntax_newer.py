"""How newer LLVM writes these ops."""

from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.newer_keywords("bufferization.alloc_tensor", {})
