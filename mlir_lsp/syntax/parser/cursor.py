"""Tokens of one op's masked text, read on demand."""

import re
from collections.abc import Callable, Collection
from typing import NoReturn, TypeVar

from mlir_lsp.codes.model import Code
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.numeric.literals import parse_integer
from mlir_lsp.syntax.parser.boundaries import CERTAIN_ITEM
from mlir_lsp.syntax.parser.parse_errors import ParseError, too_deep
from mlir_lsp.syntax.tree.masking import QUOTED_PERCENT, REGION
from mlir_lsp.syntax.tree.nesting import MAX_NESTING
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.remedies import Missing
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import ESCAPE, FLOAT, HEX, NAME, STRING, WORD, unescape

T = TypeVar("T")

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}

_SPACES = frozenset(" \t\n")
_space = re.compile(r"[ \t\n]*+").match
_word = re.compile(WORD).match
_integer = re.compile(rf"(?:-[ \t\n]*+)?(?:{HEX}|[0-9]++(?!\.))").match
_string = re.compile(STRING).match
_token = re.compile(rf"{STRING}|[#!^]?{WORD}|[#!^](?:{NAME})|@{WORD}|{FLOAT}|\d\w*|->|.").match
_bracket = re.compile(rf'{STRING}|->|[][(){{}}<>"]').search
_holds_next_item = re.compile(rf"\n[ \t]*+(?:{CERTAIN_ITEM})").search
_valid_part = re.compile(rf"(?>[^\\]++|{ESCAPE})*+").match


class Cursor:
    """`pos` always rests on the next token; `last` is where the one before it ended."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.pos = self.last = self.depth = 0
        self.char = text[:1]
        """The one at `pos`, or "" at the end."""

    def advance(self, end: int) -> None:
        """Consume the text up to `end`."""
        self.last, text = end, self.text
        if end + 1 < len(text):
            if (char := text[end]) == " ":
                end += 1
                char = text[end]
            if char not in _SPACES:
                self.pos, self.char = end, char
                return
        if end < len(text):
            end = _space(text, end).end()  # type: ignore[union-attr]
        self.pos, self.char = end, text[end : end + 1]

    def rewind(self, pos: int) -> None:
        """Go back to an earlier value of `pos`."""
        self.pos = self.last = pos
        self.char = self.text[pos : pos + 1]
        while self.last and self.text[self.last - 1] in _SPACES:
            self.last -= 1

    def switch_to(self, text: str) -> None:
        """Read on in a text that is the same so far."""
        self.text, self.pos = text, min(self.pos, len(text))
        self.char = text[self.pos : self.pos + 1]

    def span_from(self, start: int) -> Span:
        """From `start`, an earlier value of `pos`, to the end of the last token."""
        return start, max(start, self.last)

    @property
    def at_end(self) -> bool:
        return not self.char

    def at(self, punctuation: str | tuple[str, ...]) -> bool:
        if self.char == punctuation:
            return True
        is_other = type(punctuation) is str and self.char != punctuation[0]
        return not is_other and self.text.startswith(punctuation, self.pos)

    def accept(self, punctuation: str) -> bool:
        if self.char == punctuation:
            self.advance(self.pos + 1)
        elif self.char == punctuation[0] and self.text.startswith(punctuation, self.pos):
            self.advance(self.pos + len(punctuation))
        else:
            return False
        return True

    def expect(self, punctuation: str) -> None:
        if self.char == punctuation:
            self.advance(self.pos + 1)
        elif not self.accept(punctuation):
            self.lacks(punctuation)

    def peek_word(self) -> str:
        """The bare identifier at the cursor, or ""."""
        match = _word(self.text, self.pos)
        return match[0] if match else ""

    def accept_word(self, word: str) -> bool:
        if self.char == word[0] and (match := _word(self.text, self.pos)) and match[0] == word:
            self.advance(match.end())
            return True
        return False

    def expect_word(self, word: str) -> None:
        if not self.accept_word(word):
            self.expected(f"'{word}'")

    def word(self, what: str = "a keyword") -> str:
        match = _word(self.text, self.pos) or self.expected(what)
        self.advance(match.end())
        return match[0]

    def accept_one_of(self, words: Collection[str]) -> str | None:
        word = self.peek_word()
        return self.word() if word and word in words else None

    def one_of(self, words: Collection[str]) -> str:
        return self.accept_one_of(words) or self.expected(_spell_choices(words))

    def at_integer(self) -> bool:
        return _integer(self.text, self.pos) is not None

    def integer(self) -> int:
        match = _integer(self.text, self.pos) or self.expected("an integer")
        self.advance(match.end())
        digits = match[0]
        if len(digits) < 19 and digits.isdigit():
            return int(digits)
        return parse_integer("".join(digits.split()))

    def string(self) -> str:
        match = _string(self.text, self.pos) or self.expected("a string")
        self.advance(match.end())
        body = match[0][1:-1].replace(QUOTED_PERCENT, "%")
        if "\\" not in body:
            return body
        valid = _valid_part(body)
        if valid and valid.end() < len(body):
            start = match.start() + 1 + valid.end()
            self.fail("unknown escape in a string", (start, start + 2))
        return unescape(body)

    def word_or_string(self, what: str = "a keyword or a string") -> str:
        return self.string() if self.at('"') else self.word(what)

    def separated(self, item: Callable[[], T]) -> list[T]:
        """One or more items, with commas between them."""
        items = [item()]
        while self.char == ",":
            self.advance(self.pos + 1)
            items.append(item())
        return items

    def listed(self, opener: str, item: Callable[[], T]) -> list[T]:
        """Any number of items, with commas between them, inside a pair of brackets."""
        self.expect(opener)
        closer = CLOSERS[opener]
        items = [] if self.char == closer else self.separated(item)
        if self.char != closer:
            self.lacks(",", closer)
        self.advance(self.pos + 1)
        return items

    def group_end(self, start: int, angles: bool = True) -> int:
        """The offset after the bracket that closes the one at `start`."""
        text, wanted, pos = self.text, [], start
        while match := _bracket(text, pos):
            pos = match.end()
            char = text[match.start()]
            if char == "-" or (char in "<>" and not angles) or pos - match.start() > 1:
                continue
            if char in CLOSERS:
                wanted.append(CLOSERS[char])
                if len(wanted) > MAX_NESTING:
                    raise ParseError(too_deep(match.start()))
            elif char == ">" and text.startswith("=", pos) and wanted[-1] != ">":
                continue
            elif char != wanted[-1]:
                self.rewind(match.start())
                self.expected(f"'{wanted[-1]}'")
            else:
                wanted.pop()
                if not wanted:
                    return pos
        if _holds_next_item(text, start):
            self.fail(f"this '{text[start]}' is never closed", (start, start + 1))
        self.rewind(len(text))
        self.expected(f"'{wanted[-1]}'")

    def skip_group(self) -> str:
        """Consume the bracketed text at the cursor, whatever it holds, and return it."""
        start = self.pos
        if not self.at(tuple(CLOSERS)):
            self.expected("an opening bracket")
        self.advance(self.group_end(start))
        return self.text[start : self.last]

    def descend(self) -> None:
        """Enter a nested phrase. The caller lowers `depth` again when it leaves."""
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise ParseError(too_deep(self.pos))

    def token_span(self) -> Span:
        """The token at the cursor; at the end of the text, the last character."""
        match = _token(self.text, self.pos)
        return match.span() if match else (max(self.last - 1, 0), self.last)

    def fail(
        self, message: str, span: Span | None = None, code: Code = SYNTAX, remedy: object = None
    ) -> NoReturn:
        problem = Problem(span or self.token_span(), message, remedy=remedy, code=code)
        raise ParseError(problem, at_end=span is None and self.at_end)

    def lacks(self, *tokens: str) -> NoReturn:
        wanted = " or ".join(f"'{token}'" for token in tokens)
        self.expected(wanted, Missing(tokens, (self.last, self.pos)))

    def expected(self, what: str, remedy: Missing | None = None) -> NoReturn:
        start, end = self.token_span()
        token = self.text[start : min(end, start + 40)].replace(QUOTED_PERCENT, "%")
        if self.at_end:
            self.fail(f"expected {what} after this", remedy=remedy)
        if token == '"':
            self.fail("this string is never closed")
        found = "a value" if token == "%" else "a region" if self.at(REGION) else f"'{token}'"
        if "\n" in self.text[self.last : start]:
            # What is missing belongs to the line before.
            span = self.last - 1, self.last
            self.fail(f"expected {what} after this, found {found}", span, remedy=remedy)
        self.fail(f"expected {what}, found {found}", remedy=remedy)


def _spell_choices(words: Collection[str]) -> str:
    shown = [f"'{word}'" for word in sorted(words)[:12]]
    return shown[0] if len(words) == 1 else f"one of {', '.join(shown)}{', …' * (len(words) > 12)}"
