"""The second branch of a conditional."""

from mlir_lsp.syntax.declarative.directives import Slot, directive
from mlir_lsp.syntax.parser.op_parser import OpParser


@directive("wasmssa", "ElseRegion")
def else_region(p: OpParser, region: Slot) -> None:
    if p.accept_word("else"):
        region.set(p.region())
