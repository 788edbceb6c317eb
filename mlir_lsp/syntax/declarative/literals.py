"""The keywords and punctuation of a format."""

from mlir_lsp.syntax.parser.cursor import Cursor

_LONGER_TOKENS = {"-": "->"}


def is_keyword(token: str) -> bool:
    return token[0].isalpha() or token[0] == "_"


def at_literal(p: Cursor, token: str) -> bool:
    if is_keyword(token):
        return p.peek_word() == token
    return p.at(token) and not (token in _LONGER_TOKENS and p.at(_LONGER_TOKENS[token]))


def accept_literal(p: Cursor, token: str) -> bool:
    return at_literal(p, token) and p.accept(token)


def expect_literal(p: Cursor, token: str) -> None:
    if not accept_literal(p, token):
        p.lacks(token)
