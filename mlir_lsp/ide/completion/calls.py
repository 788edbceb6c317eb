"""Callees, each with its arguments and its signature."""

import re
from itertools import islice

from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.ide.completion.model import Suggestion
from mlir_lsp.ide.completion.names import symbol_suggestion, visible_symbols
from mlir_lsp.ide.completion.typing_context import TypingContext
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.rewrite.known_types import spelled, spelled_results
from mlir_lsp.rewrite.snippets import escaped, without_optional_parts
from mlir_lsp.rewrite.template_matching import progress_in
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.signatures import signature_of

_MOST_READY_CALLS = 8
_PLACEHOLDER = "@callee"

_call_syntax = re.compile(r"\(%\$\w+\) : \(\$\w+\) -> \(?\$\w+\)?").fullmatch


def names_callee(template: str, typed: str) -> bool:
    """Whether a symbol after `typed` is followed by arguments and a function type."""
    progress = progress_in(template, typed + _PLACEHOLDER) if "@$" in template else None
    return bool(progress and _call_syntax(without_optional_parts(progress.rest).strip()))


def callees(context: TypingContext, word: str) -> list[Suggestion]:
    """A snippet's placeholder stands for any."""
    if (found := _functions(context, word[1:])) or word != _PLACEHOLDER:
        return [*map(_call_of, found)]
    return [_call_of(each)._replace(filter_text=word) for each in _functions(context, "")]


def ready_calls(context: TypingContext) -> list[Suggestion]:
    """Of a few functions that give as many results as are named."""
    fitting = (
        function
        for function in _functions(context, "")
        if (signature := signature_of(function.form))
        and len(signature.results) == context.named_results
        and not function.start <= context.offset <= function.end
    )
    return [*islice((each for each in map(_call_of, fitting) if each.snippet), _MOST_READY_CALLS)]


def _functions(context: TypingContext, prefix: str) -> list[Op]:
    found = visible_symbols(context, prefix, ())
    return [op for op in found if symbol_suggestion(op).kind == "function"]


def _call_of(callee: Op) -> Suggestion:
    """It has no snippet where the signature is not known."""
    plain, signature = symbol_suggestion(callee), signature_of(callee.form)
    if signature is None:
        return plain
    body = entry_block(callee.regions[0]) if callee.regions else None
    names = [value.spelling for value in body.values] if body else []
    names += [f"%arg{n}" for n in range(len(names), len(signature.inputs))]
    arguments = ", ".join(f"${{{n}:{escaped(name)}}}" for n, name in enumerate(names, 1))
    try:
        inputs = ", ".join(spelled(each, [callee.form]) for each in signature.inputs)
        results = spelled_results([spelled(each, [callee.form]) for each in signature.results])
    except Unspellable:
        return plain
    return plain._replace(snippet=f"({arguments}) : {escaped(f'({inputs}) -> {results}')}")
