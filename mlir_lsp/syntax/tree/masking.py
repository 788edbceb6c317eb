"""Masking value names, so that ops that differ only in those share one parse.

In masked text each `%name` is a bare `%`, comments are blanks, and a region that was taken out
is `REGION`. Nothing else changes length.
"""

import re

from mlir_lsp.text.lexical import BULKY_STRING, COMMENT, NAME

REGION = "{\0}"
QUOTED_PERCENT = "\2"
"""Stands for a `%` inside a string, so that every `%` left is a value."""

split_names = re.compile(rf"%({NAME}|)").split
_split_literals = re.compile(rf"({BULKY_STRING}|{COMMENT})").split


def lexable(text: str) -> str:
    """`text` at the same length, with one kind of line end and none of our marker characters."""
    if "\r" in text:
        text = text.replace("\r\n", " \n").replace("\r", "\n")
    return text.replace("\0", " ").replace(QUOTED_PERCENT, "\1").replace("\ufeff", " ")


def mask(text: str) -> tuple[str, list[str]]:
    """The masked text, and the names that were taken from it."""
    if '"' in text or "//" in text:
        pieces = _split_literals(text)
        pieces[1::2] = [
            piece.replace("%", QUOTED_PERCENT) if piece[0] == '"' else " " * len(piece)
            for piece in pieces[1::2]
        ]
        text = "".join(pieces)
    pieces = split_names(text)
    return "%".join(pieces[::2]), pieces[1::2]
