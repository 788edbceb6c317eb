"""The custom syntax of `func.func`."""

from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.op("func.func")(function)
