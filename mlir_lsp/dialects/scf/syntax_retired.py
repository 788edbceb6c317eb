"""The ops that the scf dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "scf.foreach_thread": Heir("scf.forall", False),
    }
)
