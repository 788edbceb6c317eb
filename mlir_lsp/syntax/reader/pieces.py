"""How much text to offer an op's parser: up to where the next item seems to begin.

A parser may stop sooner, or ask for the next piece, so a wrong guess here costs only time. But an
op that is read tolerantly may run to the end of its piece.
"""

import re

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.syntax.parser.boundaries import (
    BARE_WORD,
    GENERIC_NAME,
    ITEM,
    NAMED_OP,
    is_bare_op,
    is_op_before_angle,
)
from mlir_lsp.text.lexical import BULKY_STRING, COMMENT, DOTTED, TRIVIA

LONG_LINE = 2_000

skip_trivia = re.compile(TRIVIA).match
next_line = re.compile(rf"{TRIVIA}(?=(%\w++ = [a-z]|{ITEM})|(\}})|({BARE_WORD})|)", re.ASCII).match
"""Ends at the next token. Group 1 is an item's start, 2 a closing brace and 3 a word."""

INLINE_CUT = (
    rf"([ \t{{])(?={NAMED_OP}|{DOTTED}[ \t]*+[%@{{]|{GENERIC_NAME}|\^\w+:)"
    rf"|(\{{)(?=[ \t]*+\w++[ \t]*+[%@{{])"
)
"""Ends where an op seems to start, within a line."""

_inline = re.compile(rf"{BULKY_STRING}|{COMMENT}|(\n)|{INLINE_CUT}|<\[[-+.,\[\]() \w]*+").search


def piece_end(text: str, start: int, limit: int, dialect: str, catalog: Catalog) -> int:
    """The end of the line at `start` and of those that continue it; `limit` if none follows."""
    pos = counted = start
    open_braces = 0
    while True:
        end = text.find("\n", pos, min(pos + LONG_LINE, limit))
        if end < 0:
            end = limit if pos + LONG_LINE >= limit else _long_line_end(text, pos, limit)
            if end == limit or text[end] != "\n":
                return end
        following = next_line(text, end, limit)
        assert following is not None
        pos = following.end()
        if pos >= limit:
            return limit
        if following[1] or (following[3] and is_bare_op(following[3], dialect, catalog)):
            return end
        if following[2]:
            open_braces += text.count("{", counted, end) - text.count("}", counted, end)
            counted = end
            if open_braces <= 0:
                return end
        elif is_op_before_angle(text, pos, catalog) and is_op_before_angle(text, start, catalog):
            return end  # Or each op in a run of these would be offered the whole run.


def _long_line_end(text: str, pos: int, limit: int) -> int:
    """A long line may hold a whole file, so it is also cut where an op seems to start."""
    while match := _inline(text, pos, limit):
        pos = match.end()
        if match[1]:
            return match.start()
        if match[2] or match[3]:
            return pos
    return limit
