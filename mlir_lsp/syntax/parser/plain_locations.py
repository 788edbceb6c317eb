"""Locations as MLIR prints them, matched whole: a dump has one on each op and argument."""

import re

from mlir_lsp.syntax.tree.spans import Span

ALIAS_NAME = r"#[A-Za-z_][A-Za-z0-9_]*+"
_STRING = r'"[^"\\\n%#]*+"'
_NUMBER = r"[0-9]{1,9}"
_LEAF = (
    rf"(?:{ALIAS_NAME}|unknown"
    rf"|{_STRING}(?::{_NUMBER}:{_NUMBER}(?: to (?:{_NUMBER})?:{_NUMBER})?)?)"
)
PLAIN_LOCATION = (
    rf"loc\((?:{_LEAF}|{_STRING}\({_LEAF}\)|callsite\({_LEAF} at {_LEAF}\)"
    rf"|fused\[{_LEAF}(?>, {_LEAF})*+\])\)"
)

plain_location = re.compile(PLAIN_LOCATION).match
_aliases = re.compile(ALIAS_NAME).finditer


def aliases_in(text: str, start: int, end: int, base: int = 0) -> list[tuple[str, Span]]:
    """Those that the plain location from `start` to `end` refers to. `base` is added to spans."""
    if text[start + 4] == "#":
        return [(text[start + 4 : end - 1], (base + start + 4, base + end - 1))]
    if text.find("#", start, end) < 0:
        return []
    return [(m[0], (base + m.start(), base + m.end())) for m in _aliases(text, start, end)]
