"""Hover."""

from lsprotocol import types

from mlir_lsp.ide.hover.hover import hover
from mlir_lsp.ide.markdown import plain
from mlir_lsp.server.view import View


def markup(view: View, formats_capability: str, markdown: str) -> types.MarkupContent:
    """Plain text for a client that lists its formats and leaves Markdown out."""
    formats = view.client.listed(formats_capability)
    if formats and types.MarkupKind.Markdown not in formats:
        return types.MarkupContent(types.MarkupKind.PlainText, plain(markdown))
    return types.MarkupContent(types.MarkupKind.Markdown, markdown)


def on_hover(view: View, params: types.HoverParams) -> types.Hover | None:
    found = hover(view.document, view.offset(params.position))
    if found is None:
        return None
    start, end, text = found
    contents = markup(view, "text_document.hover.content_format", text)
    return types.Hover(contents, view.range(start, end))
