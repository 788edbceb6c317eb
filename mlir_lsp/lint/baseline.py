"""Telling the findings that a baseline has recorded from new ones.

A finding is known by its code and the text of its line. So it survives moved lines, renumbered
values and a reworded message.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.text.store import TextStore

_LONGEST_LINE = 200
_numbered_value = re.compile(r"%(?:arg)?[0-9]+\b")


class Fingerprint(NamedTuple):
    code: str
    line: str


def fingerprint(store: TextStore, found: Diagnostic) -> Fingerprint:
    line = store.line_of(found.start)
    start = store.line_start(line)
    # Far more is read than is kept, so that indentation and numbering do not move the cut.
    text = store.slice(start, min(store.line_end(line), start + 10 * _LONGEST_LINE))
    return Fingerprint(found.code, " ".join(_numbered_value.sub("%", text).split())[:_LONGEST_LINE])


class Recorded:
    """What a baseline holds for one file. Each record excuses one finding."""

    def __init__(self, counts: Mapping[Fingerprint, int]) -> None:
        self._left = Counter(counts)
        self.excused = 0

    def without(self, store: TextStore, found: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
        for each in found:
            if self._left[key := fingerprint(store, each)] > 0:
                self._left[key] -= 1
                self.excused += 1
            else:
                yield each
