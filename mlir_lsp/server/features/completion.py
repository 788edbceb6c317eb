"""Completion and signature help."""

from lsprotocol import types

from mlir_lsp.ide.completion.complete import complete
from mlir_lsp.ide.completion.model import Kind
from mlir_lsp.ide.completion.signatures import signature_at
from mlir_lsp.ide.hover.op_docs import describe_op
from mlir_lsp.rewrite.snippets import escaped
from mlir_lsp.server.features.hover import markup
from mlir_lsp.server.view import View

_ITEM = "text_document.completion.completion_item"
_SIGNATURE = "text_document.signature_help.signature_information"
_BY_A_KEY = types.CompletionTriggerKind.TriggerCharacter
_KINDS: dict[Kind, types.CompletionItemKind] = {
    "dialect": types.CompletionItemKind.Module,
    "op": types.CompletionItemKind.Function,
    "value": types.CompletionItemKind.Variable,
    "function": types.CompletionItemKind.Method,
    "symbol": types.CompletionItemKind.Field,
    "block": types.CompletionItemKind.Reference,
    "alias": types.CompletionItemKind.Reference,
    "type": types.CompletionItemKind.Class,
    "attribute": types.CompletionItemKind.Property,
    "case": types.CompletionItemKind.Enum,
    "keyword": types.CompletionItemKind.Keyword,
}


def on_completion(view: View, params: types.CompletionParams) -> types.CompletionList:
    cursor = view.offset(params.position)
    after_space = params.context == types.CompletionContext(_BY_A_KEY, " ")
    start, end, suggestions = complete(view.document, cursor, only_known=after_space)
    if not view.client.supports(f"{_ITEM}.snippet_support"):
        suggestions = [*dict.fromkeys(each.plain() for each in suggestions)]
    offers_both = end > cursor and view.client.supports(f"{_ITEM}.insert_replace_support")
    shows_notes = view.client.supports(f"{_ITEM}.label_details_support")
    typed, whole = view.range(start, cursor), view.range(start, end)
    items = []
    for rank, (label, kind, detail, snippet, opening, op, filter_text) in enumerate(suggestions):
        item = types.CompletionItem(label, kind=_KINDS[kind], sort_text=f"{rank:04}")
        # Neovim shows an item that has an edit whatever was typed, unless it has a filter text.
        item.detail, item.filter_text = detail or None, filter_text or label
        text = label
        if snippet or (" " in label and view.client.cuts_completions):
            text = opening + escaped(label) + snippet
            item.insert_text_format = types.InsertTextFormat.Snippet
        item.text_edit = (
            types.InsertReplaceEdit(text, typed, whole)
            if offers_both
            else types.TextEdit(whole, text)
        )
        if op:
            item.data = {"uri": view.uri, "op": op}
            if detail and shows_notes:
                item.label_details = types.CompletionItemLabelDetails(description=detail)
        items.append(item)
    # The editor must ask again at each key: a dot adds ops, and a longer word finds other names.
    return types.CompletionList(is_incomplete=True, items=items)


def on_resolve(view: View, item: types.CompletionItem) -> types.CompletionItem:
    if definition := view.document.catalog.op(str((item.data or {}).get("op"))):
        item.documentation = markup(
            view, f"{_ITEM}.documentation_format", describe_op(definition, view.document.catalog)
        )
    return item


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
