"""The custom syntax of `func.func`."""

from mlir_lsp.syntax.functions import function
from mlir_lsp.syntax.hooks import op_syntax

op_syntax("func.func")(function)
