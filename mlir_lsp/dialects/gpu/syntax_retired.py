"""The ops that the gpu dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "gpu.module_end": Heir("gpu.module", False, "with no terminator"),
    }
)
