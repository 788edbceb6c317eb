"""Formatting. MLIR is indented by two spaces, whatever the editor's options say."""

from lsprotocol import types

from mlir_lsp.ide.formatting import formatting_edits
from mlir_lsp.server.view import View


def on_formatting(view: View, _: types.DocumentFormattingParams) -> list[types.TextEdit]:
    return view.text_edits(formatting_edits(view.document))


def on_range_formatting(
    view: View, params: types.DocumentRangeFormattingParams
) -> list[types.TextEdit]:
    start, end = view.offsets(params.range)
    line_of = view.document.store.line_of
    # A selection of whole lines ends at the start of the next.
    edits = formatting_edits(view.document, line_of(start), line_of(max(start, end - 1)))
    return view.text_edits(edits)
