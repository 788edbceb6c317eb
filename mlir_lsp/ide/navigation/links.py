"""The files that `loc("file":line:column)` names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.tokens import unquote
from mlir_lsp.text.lexical import COMMENT, STRING

_landmarks = re.compile(
    rf"{COMMENT}|(\bloc\s*\()|([()])|({STRING})(?:\s*:\s*([0-9]{{1,9}})(?:\s*:\s*([0-9]{{1,9}}))?)?"
).finditer
_NOT_FILES = ("", "-", "<stdin>")


class Link(NamedTuple):
    start: int
    end: int
    path: str
    line: int
    column: int


def links(document: Document) -> Iterator[Link]:
    store, depth = document.store, 0
    for base, chunk in zip(store.starts, store.chunks, strict=True):
        for match in _landmarks(chunk.text) if depth or "loc" in chunk.text else ():
            if match[1] or (depth and match[2]):
                depth += -1 if match[2] == ")" else 1
            elif depth and match[4] and (path := unquote(match[3])) not in _NOT_FILES:
                line, column = int(match[4]), int(match[5] or 1)
                yield Link(base + match.start(), base + match.end(), path, line, column)
