"""A cache of ops' attribute dictionaries, which repeat far more often than whole ops do."""

import re
from typing import NamedTuple

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.interning import Node
from mlir_lsp.syntax.parser.dialect_parser import DialectParser

Entries = list[tuple[str, Attribute, int, int]]
"""Each key and value, with the value's span counted from the opening brace."""

_MOST_KEPT = 2_048

# Symbols and locations leave records of their own in the form.
_phrase = re.compile(r"\{[^{}%@]{1,1000}+\}").match


class _Known(NamedTuple):
    entries: Entries
    aliases: list[tuple[str, Node | None]]


@per_catalog
def _dictionaries(_: Catalog) -> dict[str, _Known]:
    return {}


def read_dictionary(p: DialectParser) -> Entries:
    start, form = p.pos, p.form
    match = _phrase(p.text, start) if p.catalog.shortcuts else None
    seen = _dictionaries(p.catalog)
    known = match and seen.get(match[0])
    if match and known and all(p.find_alias(name) is value for name, value in known.aliases):
        form.aliases = [*form.aliases, *(a for a in known.aliases if a not in form.aliases)]
        p.advance(match.end())
        return known.entries
    is_first = not form.aliases
    found = p.dictionary_entries().items()
    entries = [(key, value, span[0] - start, span[1] - start) for key, (value, span) in found]
    left_no_trace = not (form.problems or form.unknown_dialects or form.location_aliases)
    left_no_trace = left_no_trace and not (form.distincts or form.newer)
    if match and match.end() == p.last and is_first and left_no_trace:
        if len(seen) > _MOST_KEPT:
            seen.clear()
        seen[match[0]] = _Known(entries, list(form.aliases))
    return entries
