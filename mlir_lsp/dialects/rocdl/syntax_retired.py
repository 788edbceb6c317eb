"""The ops that the rocdl dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "rocdl.waitcnt": Heir("rocdl.s.waitcnt"),
    }
)
