"""Who calls a function, and whom it calls. Taking a function's address counts as a call."""

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.navigation.outline import kind_of
from mlir_lsp.ide.navigation.references import SymbolName, name_at
from mlir_lsp.ide.navigation.symbols import is_definition, resolve_symbol, symbol_uses
from mlir_lsp.ide.tokens import ops_matching, tokens_of
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span

Calls = dict[Op, list[Span]]
"""For each function at the other end, where the callee's name is written."""


def function_at(document: Document, offset: int) -> Op | None:
    """The function whose name is at `offset`, or else the one around it."""
    named = name_at(document, offset)
    if named and isinstance(named.entity, SymbolName) and kind_of(named.entity.op) != "module":
        return named.entity.op
    return _holder(document.op_at(offset))


def incoming_calls(document: Document, function: Op) -> Calls:
    calls: Calls = {}
    for op, token in symbol_uses(document, function):
        calls.setdefault(_holder(op) or op, []).append(op.locate(token.span))
    return calls


def outgoing_calls(document: Document, function: Op) -> Calls:
    calls: Calls = {}
    for op in ops_matching(document, (function.start, function.end), "@"):
        for token in tokens_of(op.form) if op is not function else ():
            callee = resolve_symbol(op, token) if token.sigil == "@" else None
            if callee and callee is not op and kind_of(callee) == "function":
                calls.setdefault(callee, []).append(op.locate(token.span))
    return calls


def _holder(op: Op | None) -> Op | None:
    while op and not (is_definition(op) and kind_of(op) != "module"):
        op = op.parent
    return op
