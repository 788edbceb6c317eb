"""MLIR's strings, comments, names and numbers, for every layer that matches them.

A pattern that has alternatives needs a group around it. One that repeats possessively must be
atomic, `(?>...)*+`: before 3.11.5, Python keeps what a plain group took in its last, failed round.
"""

import re

NAME_CHAR = r"[A-Za-z0-9_$.\-]"
NAME = rf"[0-9]++|[A-Za-z_$.\-]{NAME_CHAR}*+"
"""What follows `%`, `^`, `#` or `!`."""
WORD_CHAR = r"[A-Za-z0-9_$.]"
WORD = rf"[A-Za-z_]{WORD_CHAR}*+"
DIALECT = r"[A-Za-z_][A-Za-z0-9_$]*+"
DOTTED = rf"{DIALECT}\.{WORD_CHAR}++"
"""A word with a dialect's prefix."""

HEX_DIGIT = r"[0-9A-Fa-f]"
HEX = rf"0x{HEX_DIGIT}++"
INTEGER = rf"{HEX}|[0-9]++"
FLOAT = r"[0-9]++\.[0-9]*+(?:[eE][-+]?[0-9]++)?"
SIZE = r"[0-9]+|[?*]|\[[0-9]+\]"
"""One dimension of a shape."""

STRING = r'"[^"\\\n]*+(?>\\.[^"\\\n]*+)*+"'
BULKY_STRING = rf'"(?>(?=[^"]{{512}})(?=[^\\]{{512}})[^\n]{{512}})*+{STRING[1:]}'
"""The same, but quicker through weights: three scans for a character beat one for any of three."""
ESCAPE = rf'\\(?:{HEX_DIGIT}{{2}}|["\\nt])'
SYMBOL = rf"@(?:{WORD}|{STRING})"

COMMENT = r"//[^\n\r]*+"
TRIVIA = rf"[ \t\n]*+(?>{COMMENT}[ \t\n]*+)*+"

is_word = re.compile(WORD).fullmatch
_escapes = re.compile(rf"(?>\\{HEX_DIGIT}{{2}})++|\\.").sub
_CONTROLS = {"n": "\n", "t": "\t"}


def unescape(body: str) -> str:
    """What the text between a string's quotes stands for."""

    def character(escape: re.Match[str]) -> str:
        text = escape[0].replace("\\", "")
        if len(text) < 2:
            return _CONTROLS.get(text, escape[0][1])
        return bytes.fromhex(text).decode("utf-8", "surrogateescape")

    return _escapes(character, body)
