"""Inlay hints."""

from lsprotocol import types

from mlir_lsp.ide.hints import hints
from mlir_lsp.server.view import View


def on_hints(view: View, params: types.InlayHintParams) -> list[types.InlayHint]:
    start, end = view.offsets(params.range)
    return [
        types.InlayHint(view.position(offset), label, kind=types.InlayHintKind.Type)
        if kind == "type"
        else types.InlayHint(view.position(offset), label, padding_left=True)
        for offset, label, kind in hints(
            view.document, start, end, _is_on(view, "types"), _is_on(view, "values")
        )
    ]


def _is_on(view: View, key: str) -> bool:
    options = view.client.options
    group = options.get("inlayHints")
    setting = group.get(key) if isinstance(group, dict) else options.get(f"inlayHints.{key}")
    return setting is not False
