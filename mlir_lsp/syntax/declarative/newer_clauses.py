"""An op's own attributes as newer LLVM writes them: in clauses, and no longer in its dictionary.

Each op has its own place and style for them: `alignment = 4`, `axis(1)`, `mode<BILINEAR>`,
`leadDimension 32` or `<alignment = 4, nontemporal>`. We take any of these, wherever the reference's
syntax stops. The op is then read again with the clauses blanked out.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import TypeVar

from mlir_lsp.catalog import elements as el
from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.catalog.model import AttributeDef, EnumDef, OpDef
from mlir_lsp.catalog.newer import follows_newer, gains_of
from mlir_lsp.ir.attributes import UNIT, UNKNOWN_ATTR
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.declarative.attributes import attribute_reader
from mlir_lsp.syntax.declarative.enums import read_enum
from mlir_lsp.syntax.declarative.item_parser import ItemParser
from mlir_lsp.syntax.declarative.partial import attempt
from mlir_lsp.syntax.parser.cursor import CLOSERS
from mlir_lsp.syntax.parser.hooks import NEWER_KEYWORDS
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import ParseError, Unreadable
from mlir_lsp.text.lexical import WORD

T = TypeVar("T")

_first_word = re.compile(rf',?\s*(<?)\s*(\{{?)\s*"?({WORD})').match
_capital = re.compile(r"(?<=[a-z0-9])[A-Z]|(?<=[A-Z])[A-Z](?=[a-z])")


def supplied_above(catalog: Catalog, hook: Hook[T], op: str) -> list[T]:
    """The entries under an op's name, and under each start of it such as `rocdl.mfma`."""
    words = op.split(".")
    keys = accumulate(words, "{}.{}".format)
    return [entry for key in keys for entry in catalog.supplied(hook, words[0], key)]


@per_catalog
def _keywords(catalog: Catalog, definition: OpDef) -> dict[str, str]:
    """The attribute that each keyword may introduce."""
    if not follows_newer(catalog, definition.dialect):
        return {}
    spelt = {
        each.name for each in el.walk(definition.format or ()) if isinstance(each, el.Variable)
    }
    stated = supplied_above(catalog, NEWER_KEYWORDS, definition.name)
    is_named = catalog.supplied(NEWER_KEYWORDS, definition.dialect, definition.name)
    # Without a format, nothing tells which attributes the syntax already has a place for.
    is_plain = definition.format is not None or definition.generic_only or is_named
    names = definition.attributes.keys() - spelt if is_plain else set()
    gained = gains_of(catalog, definition.dialect).properties.get(definition.name, ())
    names.update(gained)
    if "sym_visibility" in gained:
        stated.append(dict.fromkeys(("public", "private", "nested"), "sym_visibility"))
    keywords = {_capital.sub(r"_\g<0>", name).lower(): name for name in names}
    keywords |= {name: name for name in names}
    return keywords | {
        word: name for each in stated for word, name in each.items() if name in names
    }


class ClauseReader:
    """Gives the form of `p` the attributes of the clauses that it reads."""

    def __init__(self, p: OpParser, definition: OpDef) -> None:
        self.p, self.definition = p, definition
        self.keywords = _keywords(p.catalog, definition)
        self.given = {name for name, value in p.form.attributes.items() if value is not UNIT}

    def run(self, start: int) -> int | None:
        """Reads all the clauses from `start` on, and says where they end. None if there is none."""
        p, end = self.p, None
        p.rewind(start)
        while self._may_be_next() and attempt(p, self._clause):
            end = p.last
        return end

    def _may_be_next(self) -> bool:
        ahead = _first_word(self.p.text, self.p.pos) if self.keywords else None
        if not ahead or (ahead[2] and not ahead[1]):
            return False
        return bool(ahead[2] or ahead[3] in self.keywords or self._enum_with(ahead[3]))

    def _enum_with(self, case: str) -> AttributeDef | None:
        """The enum that a case with no keyword belongs to."""
        for name in self.keywords.values():
            declared = self.definition.attributes.get(name)
            is_wanted = declared and declared.required and name not in self.given
            if is_wanted and declared and declared.enum and case in declared.enum.cases:
                return declared
        return None

    def _clause(self) -> None:
        p = self.p
        p.accept(",")
        start, ahead = p.pos, _first_word(p.text, p.pos)
        assert ahead
        if ahead[2]:
            self._dictionary()
        elif ahead[3] not in self.keywords and (declared := self._enum_with(ahead[3])):
            self._set(declared.name, self._value(declared), start)
        elif ahead[1]:
            p.listed("<", lambda: self._keyed(in_list=True))
        else:
            self._keyed(in_list=False)

    def _dictionary(self) -> None:
        p = self.p
        p.expect("<")
        for key, (value, span) in p.dictionary_entries().items():
            if key in self.definition.attributes:
                p.set_attribute(key, value, span)
            elif key in self.keywords:
                p.form.is_checkable = False
            elif not key.endswith("SegmentSizes"):
                raise Unreadable
        p.expect(">")

    def _keyed(self, in_list: bool) -> None:
        p, start = self.p, self.p.pos
        is_quoted, name = p.at('"'), self.keywords.get(p.word_or_string())
        if not name or name in self.given or (is_quoted and name != "sym_visibility"):
            raise Unreadable
        declared = self.definition.attributes.get(name)
        if declared is None:
            self._skip_value()
            self.given.add(name)
            p.form.is_checkable = False
        elif declared.is_unit:
            self._set(name, UNIT, start)
        else:
            has_sign = p.accept("=")
            if in_list and not has_sign:
                raise Unreadable
            is_enclosed = not has_sign and p.accept("(")
            start = p.pos
            self._set(name, self._value(declared), start)
            if is_enclosed:
                p.expect(")")

    def _set(self, name: str, value: Attribute, start: int) -> None:
        self.p.set_attribute(name, value, self.p.span_from(start))
        self.given.add(name)

    def _skip_value(self) -> None:
        """That of an attribute whose name is all that we know."""
        p = self.p
        has_value = p.accept("=")
        if p.at(("(", "<", "[")):
            start = p.pos
            if "%" in p.skip_group():
                p.rewind(start)
        elif has_value:
            p.advance(p.token_span()[1])
            if p.text.startswith(tuple(CLOSERS), p.last):
                p.skip_group()

    def _value(self, declared: AttributeDef) -> Attribute:
        p = self.p
        read = attribute_reader(declared.spelling, declared.enum, qualified=False).read
        if declared.enum and not p.at("#"):
            return self._case(declared.enum, read)
        if (value := read(p)) is None:
            raise Unreadable
        return value

    def _case(self, enum: EnumDef, read: Callable[[OpParser], Attribute | None]) -> Attribute:
        """With or without angle brackets, whichever the enum had before."""
        p = self.p
        is_enclosed, start = p.accept("<"), p.pos
        is_new = p.accept_one_of(gains_of(p.catalog, self.definition.dialect).keywords)
        if not is_new:
            read_enum(p, enum)
        cases = p.text[start : p.last]
        if is_enclosed:
            p.expect(">")
        if is_new:
            p.form.is_checkable = False
            return UNKNOWN_ATTR
        for text in (f"<{cases}>", cases):
            with suppress(ParseError):
                if value := read(ItemParser(text, p.catalog, p.find_alias)):
                    return value
        raise Unreadable
