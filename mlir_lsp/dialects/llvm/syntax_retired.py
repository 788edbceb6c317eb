"""The ops that the llvm dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "llvm.mlir.null": Heir("llvm.mlir.zero"),
        "llvm.intr.experimental.stepvector": Heir("llvm.intr.stepvector"),
    }
)
