"""The ops that the tosa dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "tosa.div": Heir("tosa.intdiv"),
        "tosa.int_div": Heir("tosa.intdiv"),
    }
)
