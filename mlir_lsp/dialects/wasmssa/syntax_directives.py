"""The second branch of a conditional."""

from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.directive("ElseRegion")
def else_region(p: OpParser, region: Slot) -> None:
    if p.accept_word("else"):
        region.set(p.region())
