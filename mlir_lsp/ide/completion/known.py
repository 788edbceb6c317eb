"""What a person need not type: the types that the values, the callee or the parent give."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.ide.completion.model import Suggestion
from mlir_lsp.ide.completion.names import one_of_each_type
from mlir_lsp.ide.completion.ops import handed_on
from mlir_lsp.ide.completion.typing_context import TypingContext
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.ir.types import element_of
from mlir_lsp.rewrite.known_types import Reach, spelled, spelled_results
from mlir_lsp.rewrite.snippets import escaped, without_optional_parts
from mlir_lsp.rewrite.template_matching import progress_in
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.verify.signatures import signature_of

_call_syntax = re.compile(r"\(%\$\w+\) : \(\$\w+\) -> \(?\$\w+\)?").fullmatch
is_unfilled_call = re.compile(r"\(\)|\(%\w+\) : \(\w+_types?\) -> \(?\w+_types?\)?").fullmatch
"""Tests what follows a callee: a snippet's holes, or the brackets that the editor closed."""


def known_text(context: TypingContext, word: str, following: str) -> list[Suggestion]:
    """What must come at the word, or after it if it is a value. `following` is on its line."""
    if context.text.startswith("^"):
        return _element_of_operand(context)
    unfinished = context.unfinished
    if unfinished is None:
        return []
    has_room = not following or following.startswith((")", "{", "}", "loc("))
    has_results = bool(context.named_results)
    if word.startswith("%"):
        name, sharp, number = word[1:].partition("#")
        text, names = f"{unfinished.text}%{sharp}{number}", [*unfinished.names, name]
        rest = replace(unfinished, text=text, names=names).continuation(has_results)
        return [Suggestion(f"{word} {rest}", "value")] if has_room and rest[:1] == ":" else []
    if unfinished.text.isspace() and context.definition and not following.strip("}"):
        return handed_on(context, context.definition)
    reach: Reach = "all" if has_room else "one type" if following[0] == "," else "one hole"
    rest = unfinished.continuation(has_results, reach)
    is_punctuated = rest.startswith((":", ",", "->", "to ", "into ", "from "))
    if not rest or rest.startswith(",") or (is_punctuated and not has_room):
        return []
    return [Suggestion(rest, "type")]


def _element_of_operand(context: TypingContext) -> list[Suggestion]:
    """The body of a structured op gets an element of each operand."""
    parent, number = context.region.owner, context.text.count("%") - 1
    awaits_type = context.text.rstrip().endswith(":") and context.brackets
    if awaits_type and parent and parent.form.has_trait("LinalgOp"):
        # Its values, as the parent is not read until the `-> type` after its body is written.
        for value in filter(None, parent.operands[number : number + 1]):
            with suppress(Unspellable):
                return [Suggestion(spelled(element_of(value.type), [value.op.form]), "type")]
    return []


def own_types(context: TypingContext) -> list[Suggestion]:
    """Those of the values that the op has named so far."""
    return _types_of(filter(None, context.unfinished.values if context.unfinished else ()))


def likely_types(context: TypingContext) -> list[Suggestion]:
    """The op's own, and then those of the nearest values that could be its result's."""
    results = context.definition.results if context.definition else ()
    wanted = results[0].constraint if results else None
    near = (v for v in one_of_each_type(context) if not wanted or wanted.holds(v.type))
    return own_types(context) + _types_of(near)


def _types_of(values: Iterable[Value]) -> list[Suggestion]:
    found = []
    for value in values:
        with suppress(Unspellable):
            found.append(Suggestion(spelled(value.type, [value.op.form]), "type"))
    return found


def is_call(context: TypingContext) -> bool:
    """Whether a symbol here is followed by arguments and a function type."""
    progress = progress_in(context.template, f"{context.after_name}@callee")
    return bool(progress and _call_syntax(without_optional_parts(progress.rest).strip()))


def call_snippet(callee: Op) -> str:
    """What follows the callee's name; empty where its signature is not known."""
    signature = signature_of(callee.form)
    if signature is None:
        return ""
    body = entry_block(callee.regions[0]) if callee.regions else None
    names = [value.spelling for value in body.values] if body else []
    names += [f"%arg{n}" for n in range(len(names), len(signature.inputs))]
    arguments = ", ".join(f"${{{n}:{escaped(name)}}}" for n, name in enumerate(names, 1))
    try:
        inputs = ", ".join(spelled(each, [callee.form]) for each in signature.inputs)
        results = spelled_results([spelled(each, [callee.form]) for each in signature.results])
    except Unspellable:
        return ""
    return f"({arguments}) : {escaped(f'({inputs}) -> {results}')}"
