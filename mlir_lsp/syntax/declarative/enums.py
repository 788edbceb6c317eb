"""The keywords of enums and flags."""

import re

from mlir_lsp.catalog.model import EnumDef
from mlir_lsp.ir.attributes import spell_name
from mlir_lsp.syntax.parser.cursor import Cursor
from mlir_lsp.text.lexical import WORD

_key_ahead = re.compile(rf"{WORD}\s*=").match
_MOST_SHOWN = 12


def at_key(p: Cursor) -> bool:
    """Whether `name =` comes next."""
    return _key_ahead(p.text, p.pos) is not None


def at_enum(p: Cursor, enum: EnumDef) -> bool:
    word = p.peek_word()
    return word in enum.cases if word else p.at('"')


def read_enum(p: Cursor, enum: EnumDef) -> int:
    """The value of a keyword or string, or of several flags."""
    value = _case(p, enum)
    while enum.is_flags and p.at(enum.separator):
        before = p.pos
        p.expect(enum.separator)
        # A comma may also belong to what holds the flags.
        if enum.separator == "," and (at_key(p) or not (p.peek_word() or p.at('"'))):
            p.rewind(before)
            break
        value |= _case(p, enum)
    return value


def _case(p: Cursor, enum: EnumDef) -> int:
    if not p.at('"'):
        return enum.cases[p.one_of(enum.cases)]
    start = p.pos
    text = p.string()
    value = 0
    for word in map(str.strip, text.split(enum.separator)) if enum.is_flags else (text,):
        if word not in enum.cases:
            choices = [f"'{case}'" for case in sorted(enum.cases)]
            shown = ", ".join(choices[:_MOST_SHOWN]) + ", …" * (len(choices) > _MOST_SHOWN)
            p.fail(f"expected one of {shown}, found '{word[:40]}'", p.span_from(start))
        value |= enum.cases[word]
    return value


def keywords_of(enum: EnumDef, value: int) -> str | frozenset[str] | None:
    """The value as a `DialectAttr` holds it."""
    return enum.flags(value) if enum.is_flags else enum.keyword(value)


def spell_keywords(enum: EnumDef, keywords: str | frozenset[str]) -> str:
    if isinstance(keywords, str):
        return spell_name(keywords)
    value = sum(enum.cases[word] for word in keywords)
    if whole := enum.keyword(value):
        return spell_name(whole)
    return enum.separator.join(spell_name(word) for word in enum.cases if word in keywords)
