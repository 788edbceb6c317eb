"""The ops that the memref dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "memref.buffer_cast": Heir("bufferization.to_buffer", False),
        "memref.tensor_load": Heir("bufferization.to_tensor", False),
        "memref.tensor_store": Heir("bufferization.materialize_in_destination", False),
    }
)
