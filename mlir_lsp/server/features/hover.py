"""Hover and signature help."""

from lsprotocol import types

from mlir_lsp.ide.completion.signatures import signature_at
from mlir_lsp.ide.hover.hover import hover
from mlir_lsp.ide.markdown import plain
from mlir_lsp.server.view import View

_SIGNATURE = "text_document.signature_help.signature_information"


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


def on_signature_help(view: View, params: types.SignatureHelpParams) -> types.SignatureHelp | None:
    found = signature_at(view.document, view.offset(params.position))
    if found is None:
        return None

    def documentation(text: str) -> types.MarkupContent | None:
        return markup(view, f"{_SIGNATURE}.documentation_format", text) if text else None

    takes_offsets = view.client.supports(f"{_SIGNATURE}.parameter_information.label_offset_support")
    parameters = [
        types.ParameterInformation(
            (start, end) if takes_offsets and found.label.isascii() else found.label[start:end],
            documentation(text),
        )
        for start, end, text in found.parameters
    ]
    signature = types.SignatureInformation(
        found.label, documentation(found.documentation), parameters
    )
    # To mark no parameter, name one past the end. Editors take a missing index to mean the first.
    active = len(parameters) if found.active is None else found.active
    return types.SignatureHelp([signature], active_signature=0, active_parameter=active)
