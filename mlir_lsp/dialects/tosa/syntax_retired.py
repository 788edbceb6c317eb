"""The ops that the tosa dialect once had."""

from mlir_lsp.catalog.versions import since, until
from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "tosa.int_div": Heir("tosa.intdiv"),
        "tosa.reduce_prod": Heir("tosa.reduce_product"),
        "tosa.variable.read": Heir("tosa.variable_read"),
        "tosa.variable.write": Heir("tosa.variable_write"),
        "tosa.fully_connected": Heir("tosa.conv2d", False, "between two reshapes"),
    }
)
syntax.retired({"tosa.div": Heir("tosa.int_div")}, until(20))
syntax.retired({"tosa.div": Heir("tosa.intdiv")}, since(21))
