"""Where one part of a document ends and the next begins."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.syntax.cutting.captures import Capture, capture_of, headers, margin_lines
from mlir_lsp.syntax.cutting.inputs import MARKER, UNSEEN, Input, Inputs, inputs_of
from mlir_lsp.syntax.cutting.script import script_lines, script_of
from mlir_lsp.text.store import TextStore

_last_markers = re.compile(rf"(?m){MARKER}[ \t]*+$").finditer
_file_lines = re.compile(r"(?m)^(?://|.)--- (.*)").finditer


class Section(NamedTuple):
    """What the text after a cut is."""

    input: Input | None
    """None for text that is no MLIR, and so belongs to no part."""
    dump_title: str | None = None
    """For a pass dump, its header's words, such as "After Canonicalizer (canonicalize)"."""
    is_checked: bool = True


class Cut(NamedTuple):
    start: int
    end: int
    following: Section
    interrupts: bool = False
    """Whether it may have come in the middle of what was being printed."""


class Layout(NamedTuple):
    inputs: Inputs
    capture: Capture | None = None

    def cuts(self, text: str, section: Section) -> Iterator[Cut]:
        """Those in some whole, lexable lines, which begin in `section`."""
        if self.capture:
            yield from _capture_cuts(text, section)
            return
        start = 0
        for line in _file_lines(text) if self.inputs.whole is None else ():
            yield from _marker_cuts(text, start, line.start(), section)
            start, section = line.end(), Section(self.inputs.of_file(line[1].strip()))
            yield Cut(line.start(), start, section)
        yield from _marker_cuts(text, start, len(text), section)


def layout_of(store: TextStore) -> Layout:
    lines = script_lines(store)
    script = script_of(lines)
    inputs = inputs_of(script) if script else UNSEEN
    is_unseen = inputs.whole is not None and inputs.whole.marker is None
    # A capture may quote a RUN line, as in the source line of an error.
    capture = capture_of(store, len(store) if is_unseen else lines[0].start)
    return Layout(UNSEEN, capture) if capture else Layout(inputs)


def _marker_cuts(text: str, start: int, end: int, section: Section) -> Iterator[Cut]:
    if section.input is None or (marker := section.input.marker) == "":
        return
    if marker is not None:
        # MLIR cuts wherever the marker stands, unless a zero follows it.
        found = re.compile(re.escape(marker) + "(?!0)").finditer(text, start, end)
        yield from (Cut(*match.span(), section) for match in found)
        return
    for match in _last_markers(text, start, end):
        line_start = text.rfind("\n", 0, match.start()) + 1
        if line_start >= start and not text[line_start : match.start()].strip(" \t"):
            yield Cut(line_start, match.end(), section)


def _capture_cuts(text: str, section: Section) -> Iterator[Cut]:
    plain, other, printed = Section(Input()), Section(None), Section(Input(), None, False)
    cuts = [
        *_marker_cuts(text, 0, len(text), plain),
        *(
            Cut(start, end, Section(Input(), title), start > 0 and text[start - 1] != "\n")
            for start, end, title in headers(text)
        ),
        *(Cut(at, at, printed if is_ir else other, True) for at, is_ir in margin_lines(text)),
    ]
    done = 0
    for cut in sorted(cuts, key=lambda cut: cut[:2]):
        # After other output, IR may be the source line of an error: it is read but not checked.
        changes = (cut.following.input is None) != (section.input is None)
        if cut.start >= done and (cut.start < cut.end or changes):
            done, section = cut.end, cut.following
            yield cut
