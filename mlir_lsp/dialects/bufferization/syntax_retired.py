"""The ops that the bufferization dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "bufferization.to_memref": Heir("bufferization.to_buffer"),
    }
)
