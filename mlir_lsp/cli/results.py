"""What checking a file gives, as plain data that can pass between processes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from mlir_lsp.api.diagnostics import Diagnostic
from mlir_lsp.api.places import Place
from mlir_lsp.lint.baseline import Fingerprint
from mlir_lsp.text.store import TextStore

_WIDEST_EXCERPT = 160
_LEAD = 60

Excerpts = Mapping[Place, tuple[str, str, str]]
"""The first line of each range, cut if it is long: before the range, in it, and after it."""


@dataclass(frozen=True)
class Result:
    path: str
    diagnostics: tuple[Diagnostic, ...] = ()
    excerpts: Excerpts = field(default_factory=dict)
    edits: Mapping[Diagnostic, list[tuple[Place, str]]] = field(default_factory=dict)
    """What each fix replaces, and with what, if the output shows that."""
    unchecked: Mapping[str, int] = field(default_factory=dict)
    """How many ops of each name could not be checked."""
    in_baseline: int = 0
    """How many findings are left out because a baseline records them."""
    fingerprints: Mapping[Fingerprint, int] = field(default_factory=dict)
    """Those of all findings, when a baseline is being written."""
    fails: bool = False
    fixes: int = 0
    guesses: int = 0
    """How many findings have a fix that needs `--unsafe-fixes`."""
    may_have_more_guesses: bool = False
    output: bytes = b""
    """The diff, or the fixed text of standard input."""
    trouble: str | None = None
    """Why the file could not be read or written."""


def tally(results: Sequence[Result]) -> list[tuple[tuple[str, str], int]]:
    """By code and severity, commonest first."""
    counts = Counter(
        (item.code, item.severity) for result in results for item in result.diagnostics
    )
    return sorted(counts.items(), key=lambda row: (-row[1], row[0]))


def unchecked_by_dialect(results: Sequence[Result]) -> list[tuple[str, Counter[str]]]:
    """The dialect with the most unchecked ops comes first."""
    dialects = defaultdict[str, Counter[str]](Counter)
    for result in results:
        for name, count in result.unchecked.items():
            dialects[name.partition(".")[0]][name] += count
    return sorted(dialects.items(), key=lambda row: (-row[1].total(), row[0]))


def excerpts_of(store: TextStore, diagnostics: Iterable[Diagnostic]) -> Excerpts:
    return {at: _excerpt(store, at) for found in diagnostics for at in (found, *found.related)}


def _excerpt(store: TextStore, place: Place) -> tuple[str, str, str]:
    left, right = store.line_start(place.line - 1), store.line_end(place.line - 1)
    start = left + place.column - 1
    end = left + place.end_column - 1 if place.end_line == place.line else right
    first = left if end - left < _WIDEST_EXCERPT else max(left, start - _LEAD)
    last = min(right, first + _WIDEST_EXCERPT)
    start, end = min(start, last), min(end, last)
    return (
        "..." * (first > left) + store.slice(first, start),
        store.slice(start, end),
        store.slice(end, last) + "..." * (last < right),
    )
