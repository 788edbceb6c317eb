"""What may be typed at the cursor, judged from the text before it."""

import re

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.completion import names, vocabulary
from mlir_lsp.ide.completion.calls import callees, names_callee
from mlir_lsp.ide.completion.known import known_text, likely_types, own_types
from mlir_lsp.ide.completion.lit import complete_in_comment
from mlir_lsp.ide.completion.model import Completion, Suggestion
from mlir_lsp.ide.completion.ops import ops
from mlir_lsp.ide.completion.typing_context import TypingContext, open_brackets
from mlir_lsp.ide.tokens import unquote
from mlir_lsp.text.lexical import NAME_CHAR, SIZE, STRING, SYMBOL, WORD_CHAR

_LONGEST_WORD = 200

_word_before = re.compile(
    rf"(?:%{NAME_CHAR}*(?:#[0-9]*)?|\^{NAME_CHAR}*|[@#!]{WORD_CHAR}*|(?<!{WORD_CHAR}){WORD_CHAR}*)\Z"
).search
_dimensions = re.compile(rf"<(?:(?:{SIZE})x)+(?=[\w.]*\Z)").search
_word_after = re.compile(rf"{WORD_CHAR}*").match
_is_integer_type = re.compile(r"[su]?i[0-9]+").fullmatch
_is_placeholder = re.compile(r"(?:\w+_)?types?[0-9]*").fullmatch
_strings = re.compile(STRING).sub
_op_position = re.compile(
    rf'(?:^|[{{:])\s*(?:(?:%{NAME_CHAR}+(?::[0-9]+)?\s*,?\s*)+=\s*)?"?\Z'
).search
_results_only = re.compile(r'\s*(?:%(?::[0-9]+)?\s*,?\s*)+=\s*"?').fullmatch
_outer_symbols = re.compile(rf"(?:{SYMBOL}::)+\Z").search
_type_position = re.compile(
    r"(?:(?:[^:]:|->|\bto|\binto|\bfrom)\s*\(?|(?:tensor|memref|vector|complex|tuple)<[\w?*\[\]]*)\s*\Z"
).search


def complete(document: Document, offset: int, only_known: bool = False) -> Completion:
    """With `only_known`, as after a mere space, nothing but the text that must come next."""
    store = document.store
    if not only_known and (in_comment := complete_in_comment(store, offset)):
        return in_comment
    line = store.line_of(offset)
    before = store.slice(max(store.line_start(line), offset - _LONGEST_WORD), offset)
    after = store.slice(offset, min(store.line_end(line), offset + _LONGEST_WORD))
    typed, rest, shape = _word_before(before), _word_after(after), _dimensions(before)
    word = before[shape.end() :] if shape else typed[0] if typed else ""
    tail = rest[0] if rest else ""
    following = after[len(tail) :].partition("//")[0].strip()
    context, end = TypingContext(document, offset - len(word)), offset + len(tail)
    code = _strings("", context.line)
    if "//" in code or ('"' in code and not code.endswith('"')):
        return Completion(offset, offset, [])
    if not tail and (whole := _rest_of_known_type(document, offset, before, following)):
        return whole
    known = known_text(context, word, following)
    if only_known:
        known = known or (own_types(context) if code.endswith(": ") else [])
        return Completion(context.offset, end, [*dict.fromkeys(known)] if code.strip() else [])
    others = [] if word[:1].isdigit() else _suggest(context, word)
    others = _fitted(others, context, following)
    if not tail and _is_finished(word, others):
        # An open list would take the Enter that is meant to end the line.
        known, others = [e for e in known if e.label.startswith(word) and e.label != word], []
    unique = {each[:4]: each for each in [*known, *others]}.values()
    if _is_placeholder(word):
        return Completion(context.offset, end, [e._replace(filter_text=word) for e in unique])
    return Completion(context.offset, end, [*unique])


def _rest_of_known_type(
    document: Document, offset: int, before: str, following: str
) -> Completion | None:
    """Inside `tensor<4x`, the whole type that begins so."""
    opened = [start for start in open_brackets(before) if before[start] == "<"]
    name = _word_before(before[: opened[-1]]) if opened else None
    if not name or not name[0] or following[:1] not in ("", ")"):
        return None
    context, typed = (
        TypingContext(document, offset - len(before) + name.start()),
        before[name.start() :],
    )
    known = [each for each in known_text(context, "", following) if each.label.startswith(typed)]
    return Completion(context.offset, offset, known) if known else None


def _fitted(found: list[Suggestion], context: TypingContext, following: str) -> list[Suggestion]:
    """Without the snippets that would repeat what is already there."""
    if following.startswith(("<", "=")) or context.line.endswith('"'):
        return [each.plain() for each in found]
    if following.strip("}"):
        return [each.plain() if each.kind in ("op", "function") else each for each in found]
    return found


def _is_finished(word: str, suggestions: list[Suggestion]) -> bool:
    same = next((each for each in suggestions if each.label == word), None)
    if same is None:
        return _is_integer_type(word) is not None
    return not same.snippet and same.kind != "dialect"


def _suggest(context: TypingContext, word: str) -> list[Suggestion]:
    if context.line.endswith('"') and '"' in _strings("", context.line):
        return ops(context, word) if _starts_op(context) else vocabulary.enum_cases(context)
    sigil, prefix = word[:1], word[1:]
    if sigil == "%":
        return [] if context.defines_name else names.values(context, prefix)
    if sigil in ("^", "#", "!") and context.op is None:
        return []  # A label or an alias is being named.
    if sigil == "^":
        return names.blocks(context, prefix)
    if sigil == "@":
        named = context.definition and "sym_name" in context.definition.attributes
        if named and "@" not in context.text:
            return []
        if names_callee(context.template, context.after_name or ""):
            return callees(context, word)
        outer = _outer_symbols(context.line)
        path = tuple(unquote(name[1:]) for name in re.findall(SYMBOL, outer[0] if outer else ""))
        return names.symbols(context, prefix, path)
    if sigil in ("#", "!"):
        nodes = vocabulary.dialect_nodes(context.document.catalog, sigil, prefix)
        return names.aliases(context, sigil, prefix) + nodes
    return ops(context, word) if _starts_op(context) else _words(context, word)


def _starts_op(context: TypingContext) -> bool:
    if context.op is None or _results_only(context.text) or context.text == '"':
        return _op_position(context.line) is not None
    return (
        not context.op.form.is_op and context.text.rstrip().endswith(":") and not context.brackets
    )


def _words(context: TypingContext, word: str) -> list[Suggestion]:
    text = context.text.rstrip()
    bracket = context.text[context.brackets[0]] if context.brackets else ""
    if bracket == "{" and text.endswith(("{", ",")):
        # A `{` with nothing in it yet may as well begin a region.
        may_be_region = text.endswith("{") and not (
            context.definition and not context.definition.regions
        )
        inner = ops(context, word) if may_be_region and not text.endswith("<{") else []
        return vocabulary.attribute_names(context) + inner
    types = vocabulary.builtin_types(context.document.catalog) + names.aliases(context, "!", "")
    if _type_position(context.text[-_LONGEST_WORD:]) or (text.endswith("=") and text[0] == "!"):
        return types if bracket == "<" else likely_types(context) + types
    if cases := vocabulary.enum_cases(context):
        return cases
    if text.endswith("="):
        return vocabulary.builtin_attributes() + names.aliases(context, "#", "")
    if text.endswith(("(", ",")) and re.search(r"(?::|->)[^%]*\Z", text[-_LONGEST_WORD:]):
        return likely_types(context) + types
    awaits_operand = text.endswith(("(", "[", ",")) or not (context.after_name or "").strip()
    if not word and awaits_operand and context.operand_group:
        return names.values(context, "")
    return vocabulary.format_keywords(context) + vocabulary.builtin_attributes() + types
