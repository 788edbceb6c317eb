"""Code actions."""

from collections.abc import Iterator

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.ide.actions import actions_in
from mlir_lsp.lint.fixes import edits_of
from mlir_lsp.lint.proving import Offer
from mlir_lsp.rewrite import actions
from mlir_lsp.server.diagnostics import to_protocol
from mlir_lsp.server.features.lit import UPDATE_CHECKS, function_actions
from mlir_lsp.server.features.versions import version_actions
from mlir_lsp.server.view import View

COMMAND = "mlir-lsp.applyAction"
"""Resolves an action and applies its edit, for a client that takes only commands."""
KINDS = [
    *(actions.QUICKFIX, actions.FIX_ALL, actions.FOLD),
    *(actions.SPECIALIZE, actions.GENERALIZE, actions.FUSE_FILL, UPDATE_CHECKS),
]


def on_code_action(view: View, params: types.CodeActionParams) -> list[types.CodeAction]:
    resolvable = view.client.listed("text_document.code_action.resolve_support.properties")
    shows_disabled = view.client.supports("text_document.code_action.disabled_support")
    asked = params.context.only or _is_invoked(params)
    items = []
    for (action, diagnostic), data in _offers_with_data(view, params):
        item = _item(view, action, diagnostic)
        if action.disabled:
            if not shows_disabled:
                continue
            item.disabled = types.CodeActionDisabled(action.disabled)
        elif "edit" in resolvable:
            item.data = data
        elif (asked or not action.costly) and (edits := edits_of(action.build)):
            item.edit = view.workspace_edit(edits)
        else:
            continue
        items.append(item)
    return items + version_actions(view, params) + function_actions(view, params)


def on_code_action_as_commands(view: View, params: types.CodeActionParams) -> list[types.Command]:
    if not view.client.supports("workspace.apply_edit"):
        return []
    setters = [action.command for action in version_actions(view, params) if action.command]
    return [
        types.Command(action.title, COMMAND, arguments=[types.CodeAction(action.title, data=data)])
        for (action, _), data in _offers_with_data(view, params)
        if not action.disabled
    ] + setters


def on_resolve(view: View, item: types.CodeAction) -> types.CodeAction:
    version, start, end, only, *name = (item.data or {})["key"]
    if version != view.version:
        code = types.LSPErrorCodes.ContentModified
        raise JsonRpcException("the document has changed since this action was offered", code)
    offers = (offer for offer in _offers(view, start, end, only, True) if _name(offer) == name)
    item.edit = view.workspace_edit(next((edits_of(each.action.build) for each in offers), []))
    return item


def _offers_with_data(view: View, params: types.CodeActionParams) -> Iterator[tuple[Offer, object]]:
    """Each offer, and the data by which `on_resolve` finds it again."""
    start, end = view.offsets(params.range)
    only = [getattr(kind, "value", kind) for kind in params.context.only or ()]
    for offer in _offers(view, start, end, only, _is_invoked(params)):
        yield offer, {"uri": view.uri, "key": [view.version, start, end, only, *_name(offer)]}


def _name(offer: Offer) -> list[object]:
    """Not its place in the list, as an action that was not tried at first may now be refused."""
    return [offer.action.title, offer.diagnostic and offer.diagnostic.start]


def _is_invoked(params: types.CodeActionParams) -> bool:
    return params.context.trigger_kind == types.CodeActionTriggerKind.Invoked


def _offers(view: View, start: int, end: int, only: list[str], is_invoked: bool) -> list[Offer]:
    return actions_in(view.document, view.settings, start, end, only, is_invoked)


def _item(view: View, action: actions.Action, diagnostic: Diagnostic | None) -> types.CodeAction:
    return types.CodeAction(
        action.title,
        action.kind,
        diagnostics=[to_protocol(view, diagnostic)] if diagnostic else None,
        is_preferred=action.preferred or None,
    )
