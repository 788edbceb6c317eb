"""The outline, workspace symbols, call hierarchy, folding and selection ranges."""

from collections.abc import Iterator, Sequence
from itertools import islice

from lsprotocol import types

from mlir_lsp.ide.navigation.calls import function_at, incoming_calls, outgoing_calls
from mlir_lsp.ide.navigation.outline import Entry, entry_for, matches, outline
from mlir_lsp.ide.ranges import folds, selections
from mlir_lsp.lint.dumps.history import Step
from mlir_lsp.server.unopened import MOST_SYMBOLS, SYMBOL_KINDS
from mlir_lsp.server.view import View
from mlir_lsp.syntax.tree.ops import Op


def on_outline(
    view: View, _: types.DocumentSymbolParams, steps: Sequence[Step]
) -> Sequence[types.DocumentSymbol | types.SymbolInformation]:
    entries = outline(view.document, {step.dump.line: step.label for step in steps})
    if view.client.supports("text_document.document_symbol.hierarchical_document_symbol_support"):
        return [_nested(view, entry) for entry in entries]
    return [_flat(view, entry, container) for entry, container in _flatten(entries)]


def on_workspace_symbol(
    view: View, params: types.WorkspaceSymbolParams
) -> list[types.SymbolInformation]:
    found = (
        _flat(view, entry, container)
        for entry, container in _flatten(outline(view.document))
        if entry.name.startswith("@") and matches(params.query, entry.name)
    )
    return list(islice(found, MOST_SYMBOLS))


def _nested(view: View, entry: Entry) -> types.DocumentSymbol:
    return types.DocumentSymbol(
        entry.name,
        SYMBOL_KINDS[entry.kind],
        view.range(*entry.span),
        view.range(*entry.name_span),
        detail=entry.detail or None,
        children=[_nested(view, child) for child in entry.children],
    )


def _flatten(
    entries: Sequence[Entry], container: str | None = None
) -> Iterator[tuple[Entry, str | None]]:
    for entry in entries:
        yield entry, container
        yield from _flatten(entry.children, entry.name)


def _flat(view: View, entry: Entry, container: str | None) -> types.SymbolInformation:
    return types.SymbolInformation(
        location=view.location(*entry.span),
        name=entry.name,
        kind=SYMBOL_KINDS[entry.kind],
        container_name=container,
    )


def on_prepare_calls(
    view: View, params: types.CallHierarchyPrepareParams
) -> list[types.CallHierarchyItem] | None:
    function = function_at(view.document, view.offset(params.position))
    return [_call_item(view, function)] if function else None


def on_incoming(
    view: View, params: types.CallHierarchyIncomingCallsParams
) -> list[types.CallHierarchyIncomingCall]:
    function = function_at(view.document, view.offset(params.item.selection_range.start))
    return [
        types.CallHierarchyIncomingCall(_call_item(view, caller), [view.range(*s) for s in spans])
        for caller, spans in (incoming_calls(view.document, function) if function else {}).items()
    ]


def on_outgoing(
    view: View, params: types.CallHierarchyOutgoingCallsParams
) -> list[types.CallHierarchyOutgoingCall]:
    function = function_at(view.document, view.offset(params.item.selection_range.start))
    return [
        types.CallHierarchyOutgoingCall(_call_item(view, callee), [view.range(*s) for s in spans])
        for callee, spans in (outgoing_calls(view.document, function) if function else {}).items()
    ]


def _call_item(view: View, function: Op) -> types.CallHierarchyItem:
    entry = entry_for(function)
    ranges = view.range(*entry.span), view.range(*entry.name_span)
    kind = SYMBOL_KINDS[entry.kind]
    return types.CallHierarchyItem(entry.name, kind, view.uri, *ranges, detail=entry.detail)


def on_folding(view: View, _: types.FoldingRangeParams) -> list[types.FoldingRange]:
    found = folds(view.document)
    limit = view.client.capability("text_document.folding_range.range_limit")
    if isinstance(limit, int) and len(found) > limit:
        found = sorted(sorted(found, key=lambda fold: fold.first_line - fold.last_line)[:limit])
    return [types.FoldingRange(first, last, kind=kind or None) for first, last, kind in found]


def on_selection(view: View, params: types.SelectionRangeParams) -> list[types.SelectionRange]:
    found = []
    for position in params.positions:
        outermost, *inner = reversed(selections(view.document, view.offset(position)))
        chain = types.SelectionRange(view.range(*outermost))
        for span in inner:
            chain = types.SelectionRange(view.range(*span), chain)
        found.append(chain)
    return found
