"""What may be typed at the cursor, judged from the text before it."""

import re

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.completion import names, vocabulary
from mlir_lsp.ide.completion.lit import complete_in_comment
from mlir_lsp.ide.completion.model import Completion, Suggestion
from mlir_lsp.ide.completion.typing_context import TypingContext
from mlir_lsp.ide.tokens import unquote
from mlir_lsp.text.lexical import NAME_CHAR, SIZE, STRING, SYMBOL, WORD_CHAR

_LONGEST_WORD = 200

_word_before = re.compile(
    rf"(?:%{NAME_CHAR}*(?:#[0-9]*)?|\^{NAME_CHAR}*|[@#!]{WORD_CHAR}*|(?<!{WORD_CHAR}){WORD_CHAR}*)\Z"
).search
_dimensions = re.compile(rf"<(?:(?:{SIZE})x)+(?=[\w.]*\Z)").search
_word_after = re.compile(rf"{WORD_CHAR}*").match
_strings = re.compile(STRING).sub
_op_position = re.compile(
    rf'(?:^|[{{:])\s*(?:(?:%{NAME_CHAR}+(?::[0-9]+)?\s*,?\s*)+=\s*)?"?\Z'
).search
_results_only = re.compile(r'\s*(?:%(?::[0-9]+)?\s*,?\s*)+=\s*"?').fullmatch
_outer_symbols = re.compile(rf"(?:{SYMBOL}::)+\Z").search
_type_position = re.compile(
    r"(?:(?:[^:]:|->|\bto|\binto)\s*\(?|(?:tensor|memref|vector|complex|tuple)<[\w?*\[\]]*)\s*\Z"
).search


def complete(document: Document, offset: int) -> Completion:
    store = document.store
    if in_comment := complete_in_comment(store, offset):
        return in_comment
    line = store.line_of(offset)
    before = store.slice(max(store.line_start(line), offset - _LONGEST_WORD), offset)
    after = store.slice(offset, min(store.line_end(line), offset + _LONGEST_WORD))
    typed, rest, shape = _word_before(before), _word_after(after), _dimensions(before)
    word = before[shape.end() :] if shape else typed[0] if typed else ""
    tail = rest[0] if rest else ""
    context = TypingContext(document, offset - len(word))
    suggestions = _suggest(context, word)
    # A snippet would repeat what is already there.
    following = after[len(tail) :].partition("//")[0].strip()
    if following.startswith(("<", "=")) or context.line.endswith('"'):
        suggestions = [each._replace(snippet="") for each in suggestions]
    elif following.strip("}"):
        suggestions = [s._replace(snippet="") if s.kind == "op" else s for s in suggestions]
    return Completion(context.offset, offset + len(tail), suggestions)


def _suggest(context: TypingContext, word: str) -> list[Suggestion]:
    code = _strings("", context.line)
    if "//" in code or word[:1].isdigit():
        return []
    if '"' in code:
        if not code.endswith('"'):
            return []
        return (
            vocabulary.ops(context, word) if _starts_op(context) else vocabulary.enum_cases(context)
        )
    sigil, prefix = word[:1], word[1:]
    if sigil == "%":
        return names.values(context, prefix)
    if sigil == "^":
        return names.blocks(context, prefix)
    if sigil == "@":
        outer = _outer_symbols(context.line)
        path = tuple(unquote(name[1:]) for name in re.findall(SYMBOL, outer[0] if outer else ""))
        return names.symbols(context, prefix, path)
    if sigil in ("#", "!"):
        nodes = vocabulary.dialect_nodes(context.document.catalog, sigil, prefix)
        return names.aliases(context, sigil, prefix) + nodes
    return vocabulary.ops(context, word) if _starts_op(context) else _words(context, word)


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
        ops = vocabulary.ops(context, word) if may_be_region and not text.endswith("<{") else []
        return vocabulary.attribute_names(context) + ops
    types = vocabulary.builtin_types(context.document.catalog) + names.aliases(context, "!", "")
    if _type_position(context.text[-_LONGEST_WORD:]) or (text.endswith("=") and text[0] == "!"):
        return types
    if cases := vocabulary.enum_cases(context):
        return cases
    if text.endswith("="):
        return vocabulary.builtin_attributes() + names.aliases(context, "#", "")
    if text.endswith(("(", ",")) and re.search(r"(?::|->)[^%]*\Z", text[-_LONGEST_WORD:]):
        return types
    awaits_operand = text.endswith(("(", "[", ",")) or not (context.after_name or "").strip()
    if not word and awaits_operand and context.operand_group:
        return names.values(context, "")
    return vocabulary.format_keywords(context) + vocabulary.builtin_attributes() + types
