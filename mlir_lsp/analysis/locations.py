"""The places in source files that an op's `loc(...)` names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.syntax.reader.part import Part
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.masking import QUOTED_PERCENT
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.lexical import NAME, STRING, unescape

_brackets = re.compile(rf"{STRING}|(\bloc\s*\()|([()])").finditer
_contents = re.compile(
    rf"({STRING})(?:\s*:\s*([0-9]{{1,9}})(?:\s*:\s*([0-9]{{1,9}}))?)?|(#(?:{NAME}))"
).finditer


class SourcePlace(NamedTuple):
    path: str
    line: int
    column: int
    """Both count from 1."""


def source_places(part: Part, op: Op) -> Iterator[SourcePlace]:
    """Through aliases, names and fusions. A callee comes before its callers."""
    pending, seen = [_contents(trailing_location(op.form))], set[str]()
    while pending:
        match = next(pending[-1], None)
        if match is None:
            pending.pop()
        elif match[2]:
            path = unescape(match[1][1:-1].replace(QUOTED_PERCENT, "%"))
            yield SourcePlace(path, int(match[2]), int(match[3] or 1))
        elif (alias := match[4]) in part.aliases and alias not in seen:
            seen.add(alias)
            pending.append(_contents(trailing_location(part.aliases[alias][-1].form)))


def trailing_location(form: Form) -> str:
    """From the text, as an op of an unknown dialect has none on record."""
    text, depth, start = form.text[: form.end].rstrip(), 0, None
    for match in _brackets(text) if "loc" in text and text.endswith(")") else ():
        if match[2] == ")":
            depth -= 1
        elif match[1] or match[2]:
            start = start if depth else match.start() if match[1] else None
            depth += 1
    return "" if start is None else text[start:]
