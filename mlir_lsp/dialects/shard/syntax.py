"""The list of grid axes for each dimension of a tensor."""

from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

syntax = Syntax()


@syntax.attribute("shard.axisarray")
def axis_lists(p: OpParser, name: str) -> Attribute:
    def axes() -> list[int]:
        if p.at("#"):
            raise Unreadable
        return p.listed("[", p.integer)

    found = p.listed("[", axes)
    return DialectAttr(name, (("axes", tuple(map(tuple, found))),), str(found))
