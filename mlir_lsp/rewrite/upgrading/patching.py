"""The few edits that turn an op's own text into a new one, and leave its layout alone."""

import re
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from mlir_lsp.rewrite.edits import Rewrite
from mlir_lsp.rewrite.upgrading.older import own_text
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import NAME, STRING, WORD_CHAR

_token = re.compile(
    rf'"({WORD_CHAR}++)"(?= *=)|{STRING}|%(?>{NAME})?+(?:#[0-9]++)?|{re.escape(REGION)}|->'
    rf"|[#!@^-]?{WORD_CHAR}++(?:<[^<>%\0]*+>)?|\S"
).finditer


class _Token(NamedTuple):
    start: int
    end: int
    text: str


def _tokens(text: str, start: int, end: int) -> list[_Token]:
    """Between two empty ones. A key is the same in quotes."""
    found = (_Token(*match.span(), match[1] or match[0]) for match in _token(text, start, end))
    return [_Token(start, start, ""), *found, _Token(end, end, "")]


def patch(rewrite: Rewrite, op: Op, span: Span, text: str) -> bool:
    """Put `text` in place of a span that has as many regions. False if they say the same."""
    old = _tokens(op.form.text, *span)
    old = [
        t._replace(text=own_text(op, t[:2])) if "%" in t.text or "\2" in t.text else t for t in old
    ]
    text = text.replace("\n", "\n" + rewrite.indentation(op))
    new = _tokens(text, 0, len(text))
    changed = False
    for ours, theirs in zip(_between_regions(old), _between_regions(new), strict=True):
        before, after = ([token.text for token in side[1:-1]] for side in (ours, theirs))
        for kind, a, b, c, d in SequenceMatcher(None, before, after, False).get_opcodes():
            if kind != "equal":
                changed = True
                rewrite.replace(op, *_hunk(op.form.text, ours[a : b + 2], text, theirs[c : d + 2]))
    return changed


def _between_regions(tokens: list[_Token]) -> list[list[_Token]]:
    """Each with the tokens that bound it."""
    bounds = [n for n, token in enumerate(tokens) if token.text == REGION]
    return [tokens[a : b + 1] for a, b in pairwise([0, *bounds, len(tokens) - 1])]


def _hunk(old_text: str, old: list[_Token], text: str, new: list[_Token]) -> tuple[Span, str]:
    """The first and the last token stay, and so does a line break next to one of them."""
    start, end, first, last = old[0].end, old[-1].start, new[0].end, new[-1].start
    keeps_end = "\n" in old_text[old[-2].end : end]
    if keeps_end:
        end, last = old[-2].end, new[-2].end
    has_own_gap = len(old) > 2 and (len(new) > 2 or not keeps_end)
    if has_own_gap and "\n" in old_text[start : old[1].start]:
        start, first = old[1].start, new[1].start
    return (start, end), text[first:last]
