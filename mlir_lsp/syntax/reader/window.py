"""The stretch of a document that a reader holds, so that a small reparse copies little text."""

from typing import NamedTuple

from mlir_lsp.syntax.cutting.captures import Capture
from mlir_lsp.syntax.reader.pieces import skip_trivia
from mlir_lsp.syntax.recovery.braces import Repairs
from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.text.store import TextStore


class WindowTooSmall(Exception):
    """The reading needs text beyond the window."""


class Source(NamedTuple):
    store: TextStore
    limit: int
    """Where the reading must stop: the end of the part, or of a region that is never closed."""
    repairs: Repairs
    size: int
    """How much to hold at least. A window ends at the limit or at a line's end."""
    capture: Capture | None = None


class Window:
    def __init__(self, source: Source, base: int) -> None:
        self.source = source
        self.slide_to(base)

    def slide_to(self, base: int) -> None:
        store, limit, repairs, size, capture = self.source
        stop = min(store.chunk_end(min(base + size, limit)), limit)
        self.base = base
        text = capture.slice(store, base, stop) if capture else lexable(store.slice(base, stop))
        self.text = _patched(text, base, repairs) if repairs.unopened else text
        self.limit = len(self.text)
        self.partial = stop < limit
        self.unclosed = {start - base: end - base for start, end in repairs.unclosed.items()}

    def need(self, pos: int) -> None:
        if self.partial and pos >= self.limit:
            raise WindowTooSmall

    def next_token(self, pos: int, limit: int) -> int:
        pos = skip_trivia(self.text, pos if pos < limit else limit, limit).end()  # type: ignore[union-attr]
        if self.partial and pos >= self.limit:
            raise WindowTooSmall
        return pos


def _patched(text: str, base: int, repairs: Repairs) -> str:
    """`text` without each ignored brace, and with each `{` that a `}` lacks."""
    lone = repairs.unopened.items()
    patches = [(brace, " ") if at is None else (at, "{") for brace, at in lone]
    pieces, done = list[str](), 0
    for offset, char in sorted(patches):
        if done <= offset - base < len(text):
            pieces += (text[done : offset - base], char)
            done = offset - base + 1
    return "".join([*pieces, text[done:]])
