"""Semantic tokens, kept for each chunk of the text, so that an edit recolours only its own."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import chain, count, takewhile
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lsprotocol import types

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.colours import LONGEST_LINE, MODIFIERS, TYPES, colours
from mlir_lsp.server.view import View
from mlir_lsp.text.store import Chunk

LEGEND = types.SemanticTokensLegend(list(TYPES), list(MODIFIERS))
_MOST_LINES = 200_000
_MOST_LINES_WITH_RANGES = 10_000
"""A longer file is coloured only by range, so that colouring never holds up other answers."""


class _Encoded(NamedTuple):
    data: "array[int]"
    """In LSP's encoding, but the first token's line counts from the first line that was read."""
    lines_after: int
    """From the line of the last token to the line after those that were read."""


_Run = tuple[int, _Encoded]
"""The number of lines since the previous token, and the tokens of one chunk."""


class _Sent(NamedTuple):
    result_id: str
    chunks: dict[Chunk, _Encoded]
    runs: list[_Run]


_NOTHING = _Sent("", {}, [])


def on_range(view: View, params: types.SemanticTokensRangeParams) -> types.SemanticTokens:
    first, end = params.range.start.line, params.range.end
    stop = min(end.line + bool(end.character), view.document.store.line_count, first + _MOST_LINES)
    return types.SemanticTokens(_joined([(first, _encode(view, range(first, stop)))]))


class WholeFileTokens:
    """Remembers the tokens last sent for each document, to send only what differs next time."""

    def __init__(self) -> None:
        self._sent = WeakKeyDictionary[Document, _Sent]()
        self._result_ids = count()

    def on_full(self, view: View, _: object) -> types.SemanticTokens | None:
        current = self._refresh(view)
        return types.SemanticTokens(_joined(current.runs), current.result_id) if current else None

    def on_delta(
        self, view: View, params: types.SemanticTokensDeltaParams
    ) -> types.SemanticTokens | types.SemanticTokensDelta | None:
        earlier = self._sent.get(view.document, _NOTHING)
        if earlier.result_id != params.previous_result_id:
            return self.on_full(view, params)
        current = self._refresh(view)
        if current is None:
            return None
        old, new = earlier.runs, current.runs
        head = _common(old, new)
        tail = _common(old[head:][::-1], new[head:][::-1])
        start, removed = _size(old[:head]), _size(old[head : len(old) - tail])
        edit = types.SemanticTokensEdit(start, removed, _joined(new[head : len(new) - tail]))
        return types.SemanticTokensDelta([edit], current.result_id)

    def _refresh(self, view: View) -> _Sent | None:
        store = view.document.store
        asks_by_range = view.client.supports("text_document.semantic_tokens.requests.range")
        # Neovim stops asking for ranges once it has had all the tokens, so we must go on.
        by_range = asks_by_range and view.document not in self._sent
        if store.line_count > (_MOST_LINES_WITH_RANGES if by_range else _MOST_LINES):
            return None
        known = self._sent.get(view.document, _NOTHING).chunks
        current = _Sent(str(next(self._result_ids)), {}, [])
        line = gap = 0
        for chunk in store.chunks:
            lines = range(line, line + chunk.breaks + (not chunk.text.endswith(("\n", "\r"))))
            encoded = current.chunks[chunk] = known.get(chunk) or _encode(view, lines)
            if encoded.data:
                current.runs.append((gap, encoded))
                gap = 0
            gap += encoded.lines_after
            line = lines.stop
        self._sent[view.document] = current
        return current


def _encode(view: View, lines: range) -> _Encoded:
    store, catalog, encoding = view.document.store, view.document.catalog, view.client.encoding
    data: list[int] = []
    last_line = lines.start
    for line in lines:
        base = store.line_start(line)
        text = store.slice(base, min(store.line_end(line), base + LONGEST_LINE))
        last_start, is_ascii = 0, text.isascii()
        for start, end, kind, modifiers in colours(text, catalog):
            if not is_ascii:
                start, end = (store.position(base + at, encoding)[1] for at in (start, end))
            data += (line - last_line, start - last_start, end - start, kind, modifiers)
            last_line, last_start = line, start
    return _Encoded(array("I", data), lines.stop - last_line)


def _joined(runs: Iterable[_Run]) -> list[int]:
    pieces = (chain([gap + run.data[0]], run.data[1:]) for gap, run in runs if run.data)
    return list(chain.from_iterable(pieces))


def _common(old: Sequence[_Run], new: Sequence[_Run]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))


def _size(runs: Iterable[_Run]) -> int:
    return sum(len(run.data) for _, run in runs)
