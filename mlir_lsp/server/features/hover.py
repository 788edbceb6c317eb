"""Hover and signature help."""

from lsprotocol import types

from mlir_lsp.ide.completion.signatures import signature_at
from mlir_lsp.ide.hover.hover import hover
from mlir_lsp.ide.markdown import plain
from mlir_lsp.server.feature import View, feature

_SIGNATURE = "text_document.signature_help.signature_information"


def markup(view: View, formats_capability: str, markdown: str) -> types.MarkupContent:
    """Plain text for a client that lists its formats and leaves Markdown out."""
    formats = view.client.supports(formats_capability)
    if formats and types.MarkupKind.Markdown not in formats:
        return types.MarkupContent(types.MarkupKind.PlainText, plain(markdown))
    return types.MarkupContent(types.MarkupKind.Markdown, markdown)


@feature(types.TEXT_DOCUMENT_HOVER)
def on_hover(view: View, params: types.HoverParams) -> types.Hover | None:
    found = hover(view.document, view.offset(params.position))
    if found is None:
        return None
    start, end, text = found
    contents = markup(view, "text_document.hover.content_format", text)
    return types.Hover(contents, view.range(start, end))


@feature(types.TEXT_DOCUMENT_SIGNATURE_HELP, types.SignatureHelpOptions(["(", ","], [" "]))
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
    # Left out, the active parameter would be the first. Editors mark none for one past the end.
    active = len(parameters) if found.active is None else found.active
    return types.SignatureHelp([signature], active_signature=0, active_parameter=active)
