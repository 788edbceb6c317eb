"""Deciding, by indentation, which braces of an unbalanced part lack a partner.

Indentation is consulted only when the braces cannot match, so it never harms a correct file.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mlir_lsp.syntax.parser.boundaries import ITEM
from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.text.lexical import COMMENT, STRING
from mlir_lsp.text.store import TextStore

# Beyond these, guessing well costs more than it is worth.
_MOST_GUESSES = 8
_MOST_CANDIDATES = 64
_MOST_HEADER_LINES = 50

_statement = re.compile(rf"{ITEM}|\}}|module\b").match
_landmarks = re.compile(rf"[{{}}]|{STRING}|{COMMENT}|\n([ \t]*+)(?=[^\n/^])").finditer


class Brace(NamedTuple):
    offset: int
    opens: bool
    indent: int


class Repairs(NamedTuple):
    unclosed: Mapping[int, int]
    """For each `{` with no partner, the offset at which it is taken to close."""
    unopened: Mapping[int, int | None]
    """For each `}` with no partner, the blank that is taken to be its `{`. None marks a brace,
    of either kind, that is ignored."""

    def shifted(self, distance: int) -> "Repairs":
        return Repairs(
            {brace + distance: at + distance for brace, at in self.unclosed.items()},
            {
                brace + distance: None if at is None else at + distance
                for brace, at in self.unopened.items()
            },
        )


NO_REPAIRS = Repairs({}, {})


def push_brace(braces: list[Brace], brace: Brace) -> None:
    """Append, or cancel against an opener of equal indentation. Chunking cannot affect this."""
    if not brace.opens and braces and braces[-1].opens and braces[-1].indent == brace.indent:
        braces.pop()
    else:
        braces.append(brace)


def find_repairs(store: TextStore, braces: list[Brace], start: int, end: int) -> Repairs:
    """`braces` are the uncancelled ones of the part from `start` to `end`."""
    lone = _match(braces)[1]
    if len(lone) > _MOST_GUESSES:
        unclosed = {brace.offset: end for brace in lone if brace.opens}
        return Repairs(unclosed, {brace.offset: None for brace in lone if not brace.opens})
    settled: list[Brace] = []
    for brace in braces:
        push_brace(settled, _by_statement(store, brace, start) if brace.opens else brace)
    unclosed, unopened = {}, dict[int, int | None]()
    for brace in sorted(_choose(settled), reverse=True):
        if brace.opens and _line_opens_again(store, brace):
            unopened[brace.offset] = None
        elif brace.opens:
            unclosed[brace.offset] = _closing_point(store, brace, end, unclosed, unopened)
        else:
            unopened[brace.offset] = _opening_point(store, brace, start)
    return Repairs(unclosed, unopened)


def _match(braces: list[Brace]) -> tuple[int, list[Brace]]:
    """How many pairs differ in indentation, and the braces left over."""
    lone: list[Brace] = []
    uneven = 0
    for brace in braces:
        if not brace.opens and lone and lone[-1].opens:
            uneven += lone.pop().indent != brace.indent
        else:
            lone.append(brace)
    return uneven, lone


def _choose(braces: list[Brace]) -> list[Brace]:
    """The braces without which the rest match most evenly."""
    chosen: list[Brace] = []
    while (lone := _match(braces)[1]) and len(braces) <= _MOST_CANDIDATES:
        trials = []
        for n, brace in enumerate(braces):
            uneven, left = _match(braces[:n] + braces[n + 1 :])
            trials.append((len(left), uneven, brace not in lone, n))
        chosen.append(braces.pop(min(trials)[-1]))
    return chosen + lone


def _code_lines_above(store: TextStore, offset: int, start: int) -> Iterator[tuple[int, int, str]]:
    """The start, indentation and text of each line of code from the one at `offset` upwards."""
    for line in range(store.line_of(offset), store.line_of(start) - 1, -1):
        first = store.line_start(line)
        text = lexable(store.slice(first, min(store.line_end(line), first + 1000)))
        code = text.lstrip(" \t")
        if code and not code.startswith("//"):
            yield first, len(text) - len(code), code


def _by_statement(store: TextStore, brace: Brace, start: int) -> Brace:
    """The opener with the indentation of its op's first line, as a header may span several."""
    lines = _code_lines_above(store, brace.offset, start)
    for _, (_, indent, code) in zip(range(_MOST_HEADER_LINES), lines, strict=False):
        if _statement(code) or not indent:
            return brace._replace(indent=min(indent, brace.indent))
    return brace


def _line_opens_again(store: TextStore, brace: Brace) -> bool:
    """Whether the opener is inside a header, before the `{` of its region."""
    rest = store.slice(brace.offset + 1, store.line_end(store.line_of(brace.offset)))
    return rest.rstrip().endswith("{")


def _closing_point(
    store: TextStore, brace: Brace, end: int, *unmatched: Mapping[int, object]
) -> int:
    """The first line after an opener that is indented no deeper, or its parent's closer."""
    base, depth = brace.offset + 1, 0
    while base < end:
        # One character of overlap lets a line's start be seen together with its break.
        stop = min(store.chunk_end(base + 1), end)
        text = lexable(store.slice(base, stop))
        for match in _landmarks(text):
            offset, char = base + match.start(), text[match.start()]
            if char == "\n":
                flat_body = not brace.indent and text[match.end()] == "%"
                if not depth and len(match[1]) <= brace.indent and not flat_body:
                    return base + match.end()
            elif char in "{}" and not any(offset in group for group in unmatched):
                depth += 1 if char == "{" else -1
                if depth < 0:
                    return offset
        base = stop if stop == end else stop - 1
    return end


def _opening_point(store: TextStore, brace: Brace, start: int) -> int | None:
    """A blank before the deeper lines that a lone closer ends, if it is first on its line."""
    lines = _code_lines_above(store, brace.offset, start)
    own = next(lines, None)
    if own is None or own[0] + own[1] != brace.offset:
        return None
    point = None
    body_indent = 1 << 30
    for first, indent, code in lines:
        if code[0] == "^":
            point = first + indent - 1 if indent else point
        elif indent <= brace.indent:
            opened = indent < brace.indent or code.rstrip().endswith("{")
            return None if opened else point
        elif indent <= body_indent and code[0] != "}" and (_statement(code) or point is None):
            point, body_indent = first + indent - 1, indent
    return None
