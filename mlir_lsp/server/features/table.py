"""Each request about a document, with its handler."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from lsprotocol import types

from mlir_lsp.server.client import Client
from mlir_lsp.server.features import actions, dumps, hover, semantic_tokens


class Feature(NamedTuple):
    method: str
    handler: Callable[..., object]
    options: object = None
    """What the server's capabilities say about it."""
    takes_steps: bool = False
    """Whether the handler is also given what the passes of a dump changed."""
    reads_every_part: bool = False


def _lazy(handler: str) -> Callable[..., object]:
    """Its module is imported at the first request, so the first diagnostics do not wait for it."""
    module, name = handler.split(".")
    return lambda *arguments: getattr(import_module(f"{__package__}.{module}"), name)(*arguments)


def document_features(client: Client) -> list[Feature]:
    tokens, legend = semantic_tokens.WholeFileTokens(), semantic_tokens.LEGEND
    action_options = types.CodeActionOptions(actions.KINDS, resolve_provider=True)
    completion_options = types.CompletionOptions(list("%^@#!.< "), resolve_provider=True)
    signature_options = types.SignatureHelpOptions(["(", ","], [" "])
    return [
        Feature(types.TEXT_DOCUMENT_CODE_ACTION, actions.on_code_action, action_options)
        if client.takes_code_actions
        else Feature(types.TEXT_DOCUMENT_CODE_ACTION, actions.on_code_action_as_commands),
        Feature(types.TEXT_DOCUMENT_CODE_LENS, dumps.on_lenses, takes_steps=True),
        Feature(types.CODE_ACTION_RESOLVE, actions.on_resolve),
        Feature(
            types.TEXT_DOCUMENT_COMPLETION, _lazy("completion.on_completion"), completion_options
        ),
        Feature(types.COMPLETION_ITEM_RESOLVE, _lazy("completion.on_resolve")),
        Feature(types.TEXT_DOCUMENT_FORMATTING, _lazy("formatting.on_formatting")),
        Feature(types.TEXT_DOCUMENT_RANGE_FORMATTING, _lazy("formatting.on_range_formatting")),
        Feature(types.TEXT_DOCUMENT_INLAY_HINT, _lazy("hints.on_hints")),
        Feature(types.TEXT_DOCUMENT_HOVER, hover.on_hover),
        Feature(
            types.TEXT_DOCUMENT_SIGNATURE_HELP,
            _lazy("completion.on_signature_help"),
            signature_options,
        ),
        Feature(types.TEXT_DOCUMENT_DEFINITION, _lazy("navigation.on_definition")),
        Feature(types.TEXT_DOCUMENT_REFERENCES, _lazy("navigation.on_references")),
        Feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT, _lazy("navigation.on_highlight")),
        Feature(types.TEXT_DOCUMENT_PREPARE_RENAME, _lazy("navigation.on_prepare_rename")),
        Feature(types.TEXT_DOCUMENT_RENAME, _lazy("navigation.on_rename")),
        Feature(types.TEXT_DOCUMENT_DOCUMENT_LINK, _lazy("navigation.on_links")),
        Feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, semantic_tokens.on_range, legend),
        Feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, tokens.on_full, legend),
        Feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL_DELTA, tokens.on_delta, legend),
        Feature(
            types.TEXT_DOCUMENT_DOCUMENT_SYMBOL,
            _lazy("structure.on_outline"),
            takes_steps=True,
            reads_every_part=True,
        ),
        Feature(types.TEXT_DOCUMENT_PREPARE_CALL_HIERARCHY, _lazy("structure.on_prepare_calls")),
        Feature(types.CALL_HIERARCHY_INCOMING_CALLS, _lazy("structure.on_incoming")),
        Feature(types.CALL_HIERARCHY_OUTGOING_CALLS, _lazy("structure.on_outgoing")),
        Feature(
            types.TEXT_DOCUMENT_FOLDING_RANGE, _lazy("structure.on_folding"), reads_every_part=True
        ),
        Feature(types.TEXT_DOCUMENT_SELECTION_RANGE, _lazy("structure.on_selection")),
    ]
