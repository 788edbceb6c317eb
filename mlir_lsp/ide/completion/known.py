"""What a person need not type: the types that the values, the callee or the parent give."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from mlir_lsp.ide.completion.model import Suggestion
from mlir_lsp.ide.completion.names import one_of_each_type
from mlir_lsp.ide.completion.ops import handed_on
from mlir_lsp.ide.completion.typing_context import TypingContext
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.ir.types import RankedType
from mlir_lsp.rewrite.known_types import Reach, spelled
from mlir_lsp.syntax.tree.ops import Value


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
                type_ = value.type.element if isinstance(value.type, RankedType) else value.type
                return [Suggestion(spelled(type_, [value.op.form]), "type")]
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
