"""The ops that the math dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "math.abs": Heir("math.absf"),
    }
)
