"""Aliases, and the types and attributes of dialects."""

import re
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace

from mlir_lsp.catalog.model import Section
from mlir_lsp.codes.names import UNDEFINED_ALIAS
from mlir_lsp.ir.attributes import UNKNOWN_ATTR, DialectAttr, OpaqueAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import Node, Unspellable
from mlir_lsp.ir.types import UNKNOWN_TYPE, OpaqueType
from mlir_lsp.syntax.parser.attribute_parser import AttributeParser
from mlir_lsp.syntax.parser.parse_errors import ParseError, Unreadable
from mlir_lsp.syntax.tree.masking import QUOTED_PERCENT
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.remedies import Misspelt
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import NAME

AliasLookup = Callable[[str], Node | None]

_colon = re.compile(r"\s*:").match
_identifier = re.compile(rf"[#!](?:{NAME})").match


class DialectParser(AttributeParser):
    find_alias: AliasLookup

    def _dialect_type(self) -> Type:
        found = self._alias_or_node("types", OpaqueType)
        return found if isinstance(found, Type) else UNKNOWN_TYPE

    def _is_upstream(self, name: str) -> bool:
        dialect = self.catalog.dialect(name.partition(".")[0])
        return dialect is not None and dialect.bundled

    def _dialect_attribute(self, type_: Type | None) -> Attribute:
        start = self.pos
        self.descend()
        found = self._alias_or_node("attributes", OpaqueAttr)
        self.depth -= 1
        spelt_out = self.text[self.last - 1] == ">" or "." in self.text[start : self.last]
        typed = spelt_out and self.at(":") and not self.at("::")
        if typed and isinstance(found, OpaqueAttr | DialectAttr):
            return replace(found, type=self.colon_type())
        return found if isinstance(found, Attribute) else UNKNOWN_ATTR

    def _unreadable_alias(self) -> None:
        if any(value in (None, UNKNOWN_TYPE, UNKNOWN_ATTR) for _, value in self.form.aliases):
            raise Unreadable

    def _alias_or_node(self, section: Section, opaque: Callable[[str, str], Node]) -> Node | None:
        match = _identifier(self.text, self.pos)
        if not match:
            self.fail(f"expected a name after '{self.text[self.pos]}'")
        name, body_start = match[0][1:], match.end()
        has_body = self.text.startswith("<", body_start)
        if not has_body and "." not in name:
            self.advance(body_start)
            return self._alias(match[0])
        end = self.group_end(body_start) if has_body else body_start
        dialect, _, mnemonic = name.partition(".")
        found = None
        if self.catalog.dialect(dialect):
            self.advance(body_start)
            if not mnemonic and self.accept("<") and self.peek_word():
                mnemonic = self.word()
            span = (match.start(), self.last)
            found = self._known_node(section, f"{dialect}.{mnemonic}", span, end)
        self.advance(end)
        if found is None:
            found = opaque(name, self.text[body_start:end].replace(QUOTED_PERCENT, "%"))
            self.note_dialect(dialect)
        return found

    def note_dialect(self, dialect: str) -> None:
        """Record that the op mentions something of a dialect that we lack, or pass over."""
        if dialect in self.form.unknown_dialects:
            return
        if not self.catalog.dialect(dialect) or self.catalog.skipped(dialect):
            self.form.unknown_dialects = (*self.form.unknown_dialects, dialect)

    @abstractmethod
    def read_node(self, section: Section, name: str, span: Span) -> Node | None:
        """A known dialect's type or attribute, from after its name. None keeps it as text."""

    def _known_node(self, section: Section, name: str, span: Span, end: int) -> Node | None:
        text, depth = self.text, self.depth
        # The node's parser must not read on into what follows it.
        self.switch_to(text[:end])
        try:
            return self.read_node(section, name, span)
        except (Unreadable, Unspellable):
            return None
        except ParseError as error:
            if error.at_end and text[end - 1] == ">" and _colon(text, end):
                return None  # Its format goes on after the brackets, with `: type`.
            # Its text ended early by our doing, so more text would not help.
            raise ParseError(error.problem) from None
        finally:
            self.switch_to(text)
            self.depth = depth

    def _alias(self, name: str) -> Node | None:
        found = self.find_alias(name)
        if (name, found) not in self.form.aliases:
            self.form.aliases = [*self.form.aliases, (name, found)]
        if found is None:
            span = (self.last - len(name), self.last)
            message = f"the alias '{name}' is not defined above"
            remedy = Misspelt("alias", name)
            self.report(Problem(span, message, remedy=remedy, code=UNDEFINED_ALIAS))
        return found
