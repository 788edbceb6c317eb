"""What the start of an item looks like, whatever the syntax of the op before it."""

import re

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.text.lexical import DOTTED, NAME, NAME_CHAR, WORD

UNKNOWN_DIALECT = "?"
"""The default dialect inside an op that we do not know."""

GENERIC_NAME = r'"[^" \n\\{]{1,200}+"[ \t]*+\('
"""Leaves out the likely format strings, which some ops put before their arguments."""
_RESULT = rf"%{NAME_CHAR}*+(?:[ \t]*+:[ \t]*+[0-9]++)?"
RESULTS = rf"{_RESULT}(?>[ \t]*+,[ \t\n]*+{_RESULT}){{0,127}}+[ \t\n]*+=[ \t\n]*+"
NAMED_OP = rf"{RESULTS}(?:{DOTTED}|{GENERIC_NAME})"
"""Certain wherever it stands. These patterns fit masked and unmasked text alike."""

LABEL = rf"\^(?:{NAME})[ \t]*+(?:\([^\n]*\)[ \t]*+)?:"
ITEM = (
    rf"{RESULTS}[A-Za-z_\"]|{DOTTED}(?![ \t]*+[=,<])|{GENERIC_NAME}|\^"
    rf"|[#!](?:{NAME})[ \t]*+=|\{{-#"
)
"""Likely at the start of a line."""
CERTAIN_ITEM = (
    rf"{NAMED_OP}|{LABEL}|{DOTTED}[ \t]++(?:[%@]|(?:private|public|ins)\b)"
    rf"|(?:\w+\.)?(?:return|yield)[ \t]*+(?:%|\n|\Z)|module[ \t]*+[{{@]|[#!]{WORD}[ \t]*+="
)
"""At the start of a line, certain enough to end an op whose bracket is still open."""
BARE_WORD = rf"{WORD}(?![ \t]*+[=,<]|\()"

_before_angle = re.compile(rf"({DOTTED})[ \t]++<").match


def is_bare_op(word: str, dialect: str, catalog: Catalog) -> bool:
    """Whether `word` names an op without its dialect, here or in a place where it is common."""
    return word in _bare_ops(catalog, dialect)


@per_catalog
def _bare_ops(catalog: Catalog, dialect: str) -> frozenset[str]:
    names = (name for prefix in (dialect, "builtin", "func") for name in catalog.op_names(prefix))
    return frozenset(name.partition(".")[2] for name in names)


def is_op_before_angle(text: str, pos: int, catalog: Catalog) -> bool:
    """As in `linalg.elementwise <add>`. In an unknown op, such text may still be a type."""
    match = _before_angle(text, pos)
    return match is not None and catalog.op(match[1]) is not None
