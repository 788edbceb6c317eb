"""The parser made whole: it can also read the types and attributes of known dialects."""

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.model import Section
from mlir_lsp.catalog.newer import may_be_newer
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import Node
from mlir_lsp.syntax.declarative.nodes import read_attribute, read_type
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.other_releases import as_hint, read_leniently
from mlir_lsp.syntax.parser.parse_errors import ParseError, Unreadable
from mlir_lsp.syntax.parser.unknown_nodes import unknown_node
from mlir_lsp.syntax.tree.spans import Span


class ItemParser(OpParser):
    def read_node(self, section: Section, name: str, span: Span) -> Node | None:
        if problem := unknown_node(self.catalog, section, name, span):
            if may_be_newer(self.catalog, section, name):
                self.note_newer(span)
                self.form.is_checkable = False
            else:
                self.report(as_hint(self.catalog, name, problem) or problem)
            return None
        return read_leniently(self, name, read_type if section == "types" else read_attribute)


def type_from_text(text: str, catalog: Catalog) -> Type | None:
    """None unless the text, which uses no alias, starts with a type."""
    try:
        return ItemParser(text, catalog, lambda _: None).type()
    except (ParseError, Unreadable):
        return None
