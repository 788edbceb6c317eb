"""The ops that the arith dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "arith.maxf": Heir("arith.maximumf"),
        "arith.minf": Heir("arith.minimumf"),
        "arith.addui_carry": Heir("arith.addui_extended"),
    }
)
