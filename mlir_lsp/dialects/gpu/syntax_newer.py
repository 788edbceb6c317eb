"""How newer LLVM writes these ops."""

from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.newer_keywords("gpu", {"memfence": "address_spaces"})
syntax.newer_sign("gpu.barrier", r"\bnamed\(")
syntax.newer_sign("gpu.launch", r"^[^(]*<%")
