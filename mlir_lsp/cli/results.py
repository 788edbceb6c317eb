"""What checking a file gives, as plain data that can pass between processes."""

from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.text.store import TextStore

_WIDEST_EXCERPT = 160
_LEAD = 60


class Place(NamedTuple):
    """Lines and columns count from 1, in characters. The end is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int
    excerpt: tuple[str, str, str]
    """The first line, cut if it is long: before the range, in it, and after it."""

    def numbers(self) -> dict[str, int]:
        return {key: getattr(self, key) for key in self._fields[:4]}


class Item(NamedTuple):
    place: Place
    severity: str
    code: str
    message: str
    related: tuple[tuple[Place, str], ...]
    fix: str | None
    """The title of the fix that `--fix` would apply."""


class Result(NamedTuple):
    path: str
    items: tuple[Item, ...] = ()
    fails: bool = False
    fixes: int = 0
    output: bytes = b""
    """The diff, or the fixed text of standard input."""
    trouble: str | None = None
    """Why the file could not be read or written."""


def itemize(store: TextStore, diagnostic: Diagnostic, fix: str | None = None) -> Item:
    related = tuple((_place(store, start, end), text) for start, end, text in diagnostic.related)
    return Item(_place(store, *diagnostic[:2]), *diagnostic[2:5], related, fix)


def _place(store: TextStore, start: int, end: int) -> Place:
    (line, column), (end_line, end_column) = store.position(start), store.position(end)
    left, right = store.line_start(line), store.line_end(line)
    first = left if min(end, right) - left < _WIDEST_EXCERPT else max(left, start - _LEAD)
    last = min(right, first + _WIDEST_EXCERPT)
    start, end = min(start, last), min(end, last)
    excerpt = (
        "..." * (first > left) + store.slice(first, start),
        store.slice(start, end),
        store.slice(end, last) + "..." * (last < right),
    )
    return Place(line + 1, column + 1, end_line + 1, end_column + 1, excerpt)
