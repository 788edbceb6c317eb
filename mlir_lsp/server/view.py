"""What a request handler sees of a document, and the conversion of its offsets to positions."""

from dataclasses import dataclass

from lsprotocol import types

from mlir_lsp.analysis.document import Document
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.server.client import Client


@dataclass
class View:
    uri: str
    version: int
    document: Document
    client: Client
    settings: Settings

    def offset(self, position: types.Position) -> int:
        return self.document.store.offset(position.line, position.character, self.client.encoding)

    def offsets(self, range_: types.Range) -> tuple[int, int]:
        start, end = self.offset(range_.start), self.offset(range_.end)
        return min(start, end), max(start, end)

    def position(self, offset: int) -> types.Position:
        return types.Position(*self.document.store.position(offset, self.client.encoding))

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def location(self, start: int, end: int) -> types.Location:
        return types.Location(self.uri, self.range(start, end))

    def text_edits(self, edits: list[TextEdit]) -> list[types.TextEdit]:
        return [types.TextEdit(self.range(start, end), text) for start, end, text in edits]

    def workspace_edit(self, edits: list[TextEdit]) -> types.WorkspaceEdit:
        """Versioned where the client allows, so that it is never applied to newer text."""
        if not self.client.supports("workspace.workspace_edit.document_changes"):
            return types.WorkspaceEdit(changes={self.uri: self.text_edits(edits)})
        document = types.OptionalVersionedTextDocumentIdentifier(self.uri, self.version)
        change = types.TextDocumentEdit(document, self.text_edits(edits))
        return types.WorkspaceEdit(document_changes=[change])
