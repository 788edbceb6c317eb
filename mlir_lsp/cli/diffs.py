"""A unified diff made from edits, in time that follows their number."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from mlir_lsp.rewrite.edits import TextEdit, apply_edits
from mlir_lsp.workspace.sources import Source

_CONTEXT = 3
_lines = re.compile(r"[^\n]*\n|[^\n]+").findall


class _Change(NamedTuple):
    first: int
    stop: int
    new: list[str]


def unified_diff(name: str, source: Source, edits: list[TextEdit]) -> bytes:
    """In the file's own bytes, so that `patch -p0` applies it; for UTF-16, in UTF-8."""
    if not edits:
        return b""
    mark = "\ufeff" if source.mark and source.encoding == "utf-8" else ""
    old = _lines(mark + source.text)
    edits = [TextEdit(start + len(mark), end + len(mark), text) for start, end, text in edits]
    hunks: list[list[_Change]] = []
    for change in _changes(old, edits):
        if hunks and change.first - hunks[-1][-1].stop <= 2 * _CONTEXT:
            hunks[-1].append(change)
        else:
            hunks.append([change])
    label = Path(name).as_posix() + "\t" * (" " in name)
    out, growth = [f"--- {label}\n", f"+++ {label}\n"], 0
    for hunk in hunks:
        first, stop = max(hunk[0].first - _CONTEXT, 0), min(hunk[-1].stop + _CONTEXT, len(old))
        grown = sum(len(change.new) - (change.stop - change.first) for change in hunk)
        size = stop - first
        out.append(f"@@ -{first + 1},{size} +{first + 1 + growth},{size + grown} @@\n")
        for change in hunk:
            out += _signed(" ", old[first : change.first])
            out += _signed("-", old[change.first : change.stop]) + _signed("+", change.new)
            first = change.stop
        out += _signed(" ", old[first:stop])
        growth += grown
    errors = "surrogateescape" if source.encoding == "utf-8" else "replace"
    return "".join(out).encode("utf-8", errors)


def _signed(sign: str, lines: list[str]) -> list[str]:
    ending = "\n\\ No newline at end of file\n"
    return [sign + line + ("" if line.endswith("\n") else ending) for line in lines]


def _changes(old: list[str], edits: list[TextEdit]) -> Iterator[_Change]:
    starts = list(accumulate(map(len, old[:-1]), initial=0))
    index = 0
    while index < len(edits):
        first = bisect_right(starts, edits[index].start) - 1
        base, stop, inner = starts[first], first + 1, []
        while index < len(edits) and bisect_right(starts, edits[index].start) <= stop:
            start, end, text = edits[index]
            inner.append(TextEdit(start - base, end - base, text))
            stop, index = bisect_right(starts, end), index + 1
        new = _lines(apply_edits("".join(old[first:stop]), inner))
        while new and first < stop and new[-1] == old[stop - 1]:
            stop, _ = stop - 1, new.pop()
        while new and first < stop and new[0] == old[first]:
            first, _ = first + 1, new.pop(0)
        yield _Change(first, stop, new)
