"""Where a document's parts lie and whether their braces match, from summaries of its chunks."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from mlir_lsp.syntax.cutting.captures import Capture, is_obscured
from mlir_lsp.syntax.cutting.cuts import Cut, Layout, Section, layout_of
from mlir_lsp.syntax.cutting.inputs import Input
from mlir_lsp.syntax.reader.file_limits import refusal_of
from mlir_lsp.syntax.recovery.braces import NO_REPAIRS, Brace, Repairs, find_repairs, push_brace
from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.text.lexical import BULKY_STRING
from mlir_lsp.text.store import Chunk, TextStore

_PAIR = rf'\{{(?>[^{{}}"/\n]++|{BULKY_STRING})*+\}}'
# Group 1 is the next brace with no partner on its line.
_landmarks = re.compile(rf'(?>[^{{}}"/]++|{_PAIR}|{BULKY_STRING}|//[^\n]*+|["/])*+([{{}}]|\Z)')
_DEEPENS = {"{": 1, "}": -1, "": 0}
_indent = re.compile(r"[ \t]*").match


_RawBrace = tuple[int, bool, int]
"""A `Brace` whose offset is within its chunk."""


class PartOutline(NamedTuple):
    start: int
    end: int
    repairs: Repairs = NO_REPAIRS
    dump_title: str | None = None
    input: Input = Input()
    is_checked: bool = True
    """False for IR in a capture that was not printed whole, or that is no dump."""
    capture: Capture | None = None


class _Stretch:
    """A chunk's text up to its next cut, and then that cut."""

    def __init__(self, cut: Cut | None) -> None:
        self.braces: list[_RawBrace] = []
        """Those that no partner at the same indentation cancels."""
        self.net = self.lowest = 0
        self.is_obscured = False
        self.cut = cut

    @property
    def effect(self) -> object:
        """All that it means for a part whose braces match."""
        return [brace[1:] for brace in self.braces], self.is_obscured

    def count_braces(self, text: str, start: int, end: int) -> None:
        braces, line_start, seen = self.braces, text.rfind("\n", 0, start) + 1, start
        for match in _landmarks.finditer(text, start, end):
            char, at = match[1], match.start(1)
            if not char:
                break
            line_start = text.rfind("\n", seen, at) + 1 or line_start
            seen = at
            indent = _indent(text, line_start).end() - line_start  # type: ignore[union-attr]
            self.net += 1 if char == "{" else -1
            if char == "{":
                braces.append((at, True, indent))
            elif braces and braces[-1][1:] == (True, indent):
                braces.pop()
            else:
                braces.append((at, False, indent))
                self.lowest = min(self.lowest, self.net)


def _braces_match(text: str, start: int, end: int) -> bool:
    depths = [*accumulate(map(_DEEPENS.__getitem__, _landmarks.findall(text, start, end)))]
    return depths[-1] == min(depths) == 0


def _summarize(chunk: Chunk, layout: Layout, section: Section) -> list[_Stretch]:
    text = lexable(chunk.text)
    code = layout.capture.blanked(text) if layout.capture else text
    stretches, start = [], 0
    for cut in [*layout.cuts(text, section), None]:
        stretches.append(stretch := _Stretch(cut))
        end = cut.start if cut else len(text)
        if section.input is not None:
            is_whole_part = cut and len(stretches) > 1
            if not (is_whole_part and _braces_match(code, start, end)):
                stretch.count_braces(code, start, end)
            stretch.is_obscured = bool(layout.capture and is_obscured(text, start, end))
        if cut:
            start, section = cut.end, cut.following
    return stretches


def keeps_outline(old: str, new: str, part: PartOutline, layout: Layout) -> bool:
    """Whether putting some whole lines for others, inside a part, changes only where it ends."""
    section = Section(part.input, part.dump_title)
    (was, *cut), (now, *is_cut) = (_summarize(Chunk(text), layout, section) for text in (old, new))
    return not (cut or is_cut or any(part.repairs)) and was.effect == now.effect


def outline(store: TextStore) -> list[PartOutline]:
    """At least one. Text that is no MLIR lies between them."""
    if refusal_of(store):
        return [PartOutline(0, len(store))]
    return [*outline_from(0, store, layout_of(store))] or [PartOutline(0, 0)]


def outline_from(first: int, store: TextStore, layout: Layout) -> Iterator[PartOutline]:
    """The parts that start at an offset or after it, lazily."""
    section = Section(layout.inputs.whole)
    start = depth = lowest = 0
    obscured = False
    held: list[tuple[int, list[_RawBrace]]] = []

    def finished(end: int, interrupted: bool) -> Iterator[PartOutline]:
        input_, title, is_checked = section
        if input_ is None or start < first:
            return
        repairs = NO_REPAIRS
        if depth or lowest:
            braces: list[Brace] = []
            for base, group in held:
                for offset, opens, indent in group:
                    push_brace(braces, Brace(base + offset, opens, indent))
            repairs = find_repairs(store, braces, start, end)
            is_checked &= not (layout.capture and (interrupted or title is None))
        is_checked &= not obscured
        yield PartOutline(start, end, repairs, title, input_, is_checked, layout.capture)

    for base, chunk in zip(store.starts, store.chunks, strict=True):
        stretches = chunk.derive(_summarize, layout, section)
        if base + len(chunk.text) < first:
            if len(stretches) > 1 and (cut := stretches[-2].cut):
                section = cut.following
            continue
        for stretch in stretches:
            obscured |= stretch.is_obscured
            if stretch.braces:
                held.append((base, stretch.braces))
                lowest = min(lowest, depth + stretch.lowest)
                depth += stretch.net
            if cut := stretch.cut:
                yield from finished(base + cut.start, cut.interrupts)
                start, section = base + cut.end, cut.following
                depth, lowest, obscured, held = 0, 0, False, []
    yield from finished(len(store), False)
