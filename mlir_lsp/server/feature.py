"""How a request handler registers, and what it sees of a document.

    @feature(types.TEXT_DOCUMENT_HOVER)
    def on_hover(view: View, params: types.HoverParams) -> types.Hover | None: ...

A handler runs on its document's own thread, after every earlier edit. For a document that is not
open it is not called, and the answer is null. Raise a `JsonRpcException` to refuse with a reason.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from lsprotocol import types

from mlir_lsp.analysis.document import Document
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.text.store import Encoding

H = TypeVar("H", bound=Callable[..., Any])


@dataclass
class Client:
    capabilities: types.ClientCapabilities
    encoding: Encoding
    options: dict[str, Any]
    """The editor's settings, without the `mlirLsp` around them."""

    def supports(self, capability: str) -> Any:
        """A capability by its path, such as "text_document.hover.content_format"; else None."""
        found: Any = self.capabilities
        for name in capability.split("."):
            found = getattr(found, name, None)
        return found

    @cached_property
    def pulls_diagnostics(self) -> bool:
        return self.supports("text_document.diagnostic") is not None

    @cached_property
    def takes_related_locations(self) -> bool:
        paths = (f"text_document.{kind}" for kind in ("publish_diagnostics", "diagnostic"))
        return any(self.supports(f"{path}.related_information") for path in paths)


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


class Feature(NamedTuple):
    handler: Callable[[View, Any], Any]
    options: object
    every_document: bool


FEATURES: dict[str, Feature] = {}


def feature(method: str, options: object = None, every_document: bool = False) -> Callable[[H], H]:
    """`options` are pygls's, for the server's capabilities.

    The document is that of `params.text_document`, `params.item` or `params.data["uri"]`. With
    `every_document` the handler runs for each open one instead, and the lists are joined.
    """

    def register(handler: H) -> H:
        FEATURES[method] = Feature(handler, options, every_document)
        return handler

    return register
