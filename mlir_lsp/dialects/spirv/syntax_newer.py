"""How newer LLVM writes these ops."""

from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.newer_keywords("spirv.ARM.GraphConstant", {"id": "graph_constant_id"})
