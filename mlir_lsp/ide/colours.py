"""Semantic tokens. No token spans lines, so each line is coloured by itself, broken or not."""

import re
from collections.abc import Iterator

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.syntax.parser.boundaries import is_bare_op
from mlir_lsp.text.lexical import (
    COMMENT,
    DOTTED,
    FLOAT,
    INTEGER,
    NAME,
    NAME_CHAR,
    SIZE,
    STRING,
    SYMBOL,
    WORD,
)

TYPES = (
    *("variable", "function", "method", "type", "macro", "property", "label"),
    *("keyword", "number", "string", "comment", "operator", "enumMember"),
)
MODIFIERS = ("declaration",)
LONGEST_LINE = 10_000
"""The rest of a longer line, which is bulk data, stays uncoloured."""

_SCALAR = r"(?:[su]?i[0-9]+|index|none|[bt]?f[0-9]+(?:E[0-9]+M[0-9]+[A-Z0-9]*)?)\b"
_TYPE = rf"{_SCALAR}|(?:tensor|memref|vector|complex|tuple)(?=\s*<)"
_PATTERNS = {
    "variable": rf"%(?:{NAME})(?:#[0-9]+)?",
    "comment": COMMENT,
    "property": rf"{WORD}(?=\s*=(?!=))",
    "function": rf'{DOTTED}|"{DOTTED}"(?=\s*\()',
    "type": rf"{_TYPE}|!(?:{NAME})",
    "shape": rf"(?<=<)(?>(?:{SIZE})x)++(?![0-9A-F])",
    "number": rf"-?(?:{FLOAT}|{INTEGER})",
    "string": rf'{STRING}|".*',
    "method": SYMBOL,
    "macro": rf"#(?:{NAME})",
    "label": rf"\^(?:{NAME})",
    "enumMember": r"(?:true|false|unit)\b",
    "keyword": WORD,
    "operator": r"->",
}
_tokens = re.compile("|".join(f"(?P<{kind}>{p})" for kind, p in _PATTERNS.items())).finditer
_head = re.compile(rf"\s*((?:%{NAME_CHAR}+(?::[0-9]+)?\s*,?\s*)+=\s*)?").match
_directive = re.compile(
    r"//\s*([A-Z][A-Z0-9_-]+(?:\{LITERAL\})?:|expected-(?:error|warning|note|remark)(?:-re)?)"
).match
_INDEX = {kind: index for index, kind in enumerate(TYPES)} | {"shape": TYPES.index("number")}


def colours(line: str, catalog: Catalog) -> Iterator[tuple[int, int, int, int]]:
    """Each token's start and end in the line, its index in TYPES, and its modifiers as bits."""
    line = line[:LONGEST_LINE]
    head = _head(line)
    op_start = head.end() if head else 0
    for match in _tokens(line):
        kind, (start, end) = match.lastgroup or "", match.span()
        if kind == "keyword" and start == op_start and is_bare_op(match[0], "builtin", catalog):
            kind = "function"
        elif kind == "comment" and (directive := _directive(line, start)):
            yield start, directive.start(1), _INDEX["comment"], 0
            yield *directive.span(1), _INDEX["keyword"], 0
            start = directive.end()
        if start < end:
            yield start, end, _INDEX[kind], int(start < op_start)
