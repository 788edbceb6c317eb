"""The custom syntax of `func.func`."""

from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.hooks import op_syntax

op_syntax("func.func")(function)
