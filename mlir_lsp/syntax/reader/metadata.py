"""The `{-# ... #-}` block of resources, checked in place because it can be very large."""

import re

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.syntax.tree.form import METADATA, Form
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.text.lexical import BULKY_STRING, HEX_DIGIT, TRIVIA, WORD, is_word

_token = re.compile(rf"{TRIVIA}(#-\}}|{BULKY_STRING}|{WORD}|.|\Z)", re.DOTALL).match
_blob = re.compile(rf'"0x{HEX_DIGIT}{{8,}}+"').fullmatch
_SECTIONS = ("dialect_resources", "external_resources")


class _Malformed(Exception):
    pass


class _Scanner:
    def __init__(self, text: str, start: int, limit: int, catalog: Catalog) -> None:
        self.text, self.start, self.limit, self.catalog = text, start, limit, catalog
        self.problems: list[Problem] = []
        self.span = (start, start + len(METADATA))
        self.advance()

    def advance(self) -> None:
        self.span = _token(self.text, self.span[1], self.limit).span(1)  # type: ignore[union-attr]
        self.token = self.text[self.span[0] : min(self.span[1], self.span[0] + 40)]

    def report(self, message: str) -> None:
        span = (self.span[0] - self.start, self.span[0] - self.start + max(len(self.token), 1))
        self.problems.append(Problem(span, message))

    def require(self, holds: bool, what: str) -> None:
        if not holds:
            self.report(f"expected {what} in this block of resources")
            raise _Malformed

    def take(self, token: str) -> None:
        self.require(self.token == token, f"'{token}'")
        self.advance()

    def entries(self, path: tuple[str, ...], closer: str) -> None:
        while self.token != closer:
            key = self.token
            may_be_quoted = len(path) == 2 and key.startswith('"')
            self.require(may_be_quoted or bool(is_word(key)), "a name")
            self.require(bool(path) or key in _SECTIONS, " or ".join(_SECTIONS))
            self.advance()
            self.take(":")
            if len(path) < 2:
                self.take("{")
                self.entries((*path, key), "}")
            else:
                self._value(path)
            self.advance()
            if self.token != closer:
                self.take(",")
                self.require(self.token != closer, "a name after the comma")

    def _value(self, path: tuple[str, ...]) -> None:
        is_string = self.token.startswith('"') and len(self.token) > 1
        self.require(is_string or self.token in ("true", "false"), "a string or a boolean")
        section, name = path
        if section != "dialect_resources":
            return
        if name == "builtin":
            self._blob()
        elif (dialect := self.catalog.dialect(name)) and dialect.upstream:
            self.report(f"the {name} dialect has no resources")

    def _blob(self) -> None:
        start, end = self.span
        if not _blob(self.text, start, end) or (end - start) % 2:
            self.report("a resource is a hex string whose first four bytes give its alignment")
        elif (
            alignment := int.from_bytes(bytes.fromhex(self.token[3:11]), "little")
        ).bit_count() > 1:
            self.report(f"a resource's alignment must be a power of two, not {alignment}")


def read_metadata(text: str, start: int, limit: int, catalog: Catalog) -> tuple[Form, bool]:
    """The block at `start` as a form that keeps none of its text, and whether it is complete."""
    scanner = _Scanner(text, start, limit, catalog)
    form = Form(METADATA, catalog)
    form.name, form.name_span, form.is_op = METADATA, (0, len(METADATA)), False
    form.problems = scanner.problems
    try:
        scanner.entries((), "#-}")
    except _Malformed:
        form.problems = scanner.problems[-1:]
        return form, False
    form.end = scanner.span[1] - start
    return form, True
