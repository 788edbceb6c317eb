"""The list of grid axes for each dimension of a tensor."""

from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.errors import Unreadable
from mlir_lsp.syntax.hooks import attribute_syntax
from mlir_lsp.syntax.op_parser import OpParser


@attribute_syntax("shard.axisarray")
def axis_lists(p: OpParser, name: str) -> Attribute:
    def axes() -> list[int]:
        if p.at("#"):
            raise Unreadable
        return p.listed("[", p.integer)

    found = p.listed("[", axes)
    return DialectAttr(name, (("axes", tuple(map(tuple, found))),), str(found))
