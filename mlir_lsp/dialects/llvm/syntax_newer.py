"""How newer LLVM writes these ops."""

from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.newer_keywords("llvm llvm.fcmp", {"fastmath": "fastmathFlags", "weights": "branch_weights"})
syntax.newer_sign("llvm.intr.masked", r"^\s*\(")
syntax.newer_sign("llvm.atomicrmw", r"\bf(min|max)imumnum\b")
syntax.newer_sign("llvm.mlir.global llvm.mlir.alias", r"\bthread_local\(")
