"""The function-like ops of ml_program."""

from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.op("ml_program.func ml_program.subgraph")(function)
