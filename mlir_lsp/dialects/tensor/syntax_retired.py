"""The ops that the tensor dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "tensor.pack": Heir("linalg.pack"),
        "tensor.unpack": Heir("linalg.unpack"),
    }
)
