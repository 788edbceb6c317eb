"""The parser made whole: it can also read the types and attributes of known dialects."""

from mlir_lsp.catalog.catalog import Catalog, Section
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import Node
from mlir_lsp.syntax.declarative.nodes import read_attribute, read_type
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import ParseError, Unreadable


class ItemParser(OpParser):
    def read_node(self, section: Section, name: str) -> Node | None:
        return read_type(self, name) if section == "types" else read_attribute(self, name)


def type_from_text(text: str, catalog: Catalog) -> Type | None:
    """None unless the text, which uses no alias, starts with a type."""
    try:
        return ItemParser(text, catalog, lambda _: None).type()
    except (ParseError, Unreadable):
        return None
