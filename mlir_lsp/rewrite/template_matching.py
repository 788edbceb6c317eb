"""How far the text of an unfinished op has come in its template."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.text.lexical import STRING

_PLAIN = r"->|[\w.]+|\S"
_typed_tokens = re.compile(rf"{STRING}|%(?:#[0-9]+)?|{_PLAIN}").finditer
_template_tokens = re.compile(rf'"[^"]*"|(?:%!?)?\$\w+|{_PLAIN}').finditer
_PARTNERS = {"(": ")", "[": "]", "<": ">", "⟦": "⟧", "⟪": "⟫"}

is_type_hole = re.compile(r"(\w*?)_?types?\d*").fullmatch
"""Tests a hole's name. The group is what it holds the types of."""


class Progress(NamedTuple):
    values: dict[str, list[int]]
    """For each hole of values, which `%` of the text filled it."""
    rest: str
    """What is still to come of the template. It may begin inside a marked part."""
    listed: int
    """How many entries the first hole of `rest` has already."""


class _State(NamedTuple):
    place: int
    """In the template's tokens."""
    read: int
    """How many tokens of the text are matched."""
    filled: tuple[tuple[str, int], ...] = ()
    listed: int = 0


def progress_in(template: str, text: str) -> Progress | None:
    """`text` is masked, and follows the op's name. Whatever stands in braces is passed over."""
    typed = _outside_braces(_typed_tokens(text))
    pattern = _outside_braces(_template_tokens(template))
    if typed is None or pattern is None:
        return None
    matcher = _Matcher([token[0] for token in pattern], [token[0] for token in typed])
    if (state := matcher.run()) is None:
        return None
    values: dict[str, list[int]] = {}
    for hole, index in state.filled:
        values.setdefault(hole, []).append(text.count("%", 0, typed[index].start()))
    start = pattern[state.place - 1].end() if state.place else 0
    if state.place < len(pattern) and "{\0" in text[typed[-1].end() if typed else 0 :]:
        start = pattern[state.place].start()
    return Progress(values, template[start:], state.listed)


def _outside_braces(tokens: Iterator[re.Match[str]]) -> list[re.Match[str]] | None:
    kept, depth = [], 0
    for token in tokens:
        depth += token[0] == "{"
        if not depth:
            kept.append(token)
        depth -= token[0] == "}"
    return None if depth else kept


def _partners(tokens: list[str]) -> dict[int, int]:
    """The index of each closed bracket's partner, both ways."""
    found: dict[int, int] = {}
    opened: dict[str, list[int]] = {closer: [] for closer in _PARTNERS.values()}
    for index, token in enumerate(tokens):
        if token in _PARTNERS:
            opened[_PARTNERS[token]].append(index)
        elif opened.get(token):
            found[index] = opened[token].pop()
            found[found[index]] = index
    return found


class _Matcher:
    """A search in which each hole takes as little as it can, and no state is tried twice."""

    def __init__(self, pattern: list[str], typed: list[str]) -> None:
        self._pattern, self._typed = pattern, typed
        self._marks, self._brackets = _partners(pattern), _partners(typed)

    def run(self) -> _State | None:
        pending, seen = [_State(0, 0)], set[tuple[int, int]]()
        while pending:
            state = pending.pop()
            if state.read == len(self._typed):
                return state
            if state.place < len(self._pattern) and state[:2] not in seen:
                seen.add(state[:2])
                pending += reversed([*self._steps(state)])
        return None

    def _steps(self, state: _State) -> Iterator[_State]:
        """The likeliest first."""
        place, read, filled, _ = state
        wanted, found = self._pattern[place], self._typed[read]
        if wanted in "⟦⟧⟪⟫":
            if wanted == "⟫" and found == ",":
                yield _State(self._marks[place] + 1, read + 1, filled)
            yield _State(place + 1, read, filled)
            if wanted in "⟦⟪":
                yield _State(self._marks[place] + 1, read, filled)
        elif wanted.startswith("%"):
            yield from self._values(state, wanted.lstrip("%!$"))
        elif wanted.startswith("$"):
            yield from self._entries(state)
        elif wanted == found or wanted[0] == found[0] == '"':
            yield _State(place + 1, read + 1, filled)

    def _values(self, state: _State, hole: str) -> Iterator[_State]:
        place, read, filled, _ = state
        while self._typed[read].startswith("%"):
            filled = (*filled, (hole, read))
            yield _State(place + 1, read + 1, filled)
            if self._typed[read + 1 : read + 2] != [","] or read + 2 == len(self._typed):
                break
            read += 2
        yield state._replace(place=place + 1)

    def _entries(self, state: _State) -> Iterator[_State]:
        """Any text whose brackets pair. Only a list in brackets may mix values with it."""
        place, read, filled, _ = state
        holds_types = is_type_hole(self._pattern[place][1:])
        takes_values = self._pattern[place - 1] in "[(" and not holds_types
        commas = 0
        while read < len(self._typed):
            token = self._typed[read]
            if token in ")]>:" or (token[0] == "%" and not takes_values):
                break
            if token in _PARTNERS and read not in self._brackets:
                break
            read = self._brackets[read] + 1 if token in _PARTNERS else read + 1
            commas += token == ","
            if token != ",":
                yield _State(place + 1, read, filled)
            elif holds_types and read == len(self._typed):
                yield _State(place, read, filled, commas)
        yield state._replace(place=place + 1)
