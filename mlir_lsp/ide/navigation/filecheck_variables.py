"""Definition, references and rename for FileCheck variables.

Tests reuse a name from function to function, so a use belongs to the last definition before it
among the directives that run together with its own.
"""

import re
from collections import defaultdict
from typing import NamedTuple

from mlir_lsp.ide.navigation.references import Occurrence
from mlir_lsp.ide.navigation.rename import RenameRefused
from mlir_lsp.lint.comments import Placed
from mlir_lsp.lint.lit.directives import Directives, Mention, directives_of
from mlir_lsp.lint.lit.patterns import VARIABLE
from mlir_lsp.lint.lit.runs import USUAL, Runs, runs_of
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.store import TextStore

_is_name = re.compile(VARIABLE).fullmatch


class Variable(NamedTuple):
    """The mention under the cursor."""

    mention: Mention
    runs: Runs
    chunks: list[Placed[Directives]]

    @property
    def span(self) -> Span:
        return _span(self.mention)

    def definitions(self) -> list[Span]:
        if self.mention.defines:
            return [self.span]
        links = self._links(self._mentions(self.mention.name))
        return sorted(_span(definition) for use, definition in links if use == self.mention)

    def occurrences(self) -> list[Occurrence]:
        return [Occurrence(*_span(each), each.defines) for each in self._family()]

    def rename(self, wanted: str) -> list[TextEdit]:
        old, wanted = self.mention.name, wanted.strip()
        new = f"${wanted.removeprefix('$')}" if old.startswith("$") else wanted
        if not _is_name(new):
            raise RenameRefused(f"'{new}' is not a valid name: use letters, digits and '_'")
        if self.runs.variables & {old, new}:
            raise RenameRefused(f"a RUN line defines '{min(self.runs.variables & {old, new})}'")
        family = self._family()
        others = self._mentions(new) if new != old else []
        if self._links(sorted(family + others)) != self._links(family) | self._links(others):
            raise RenameRefused(f"'{new}' is already in use here")
        return [TextEdit(*_span(each), new) for each in family]

    def _mentions(self, name: str) -> list[Mention]:
        return [
            Mention(base + start, name, prefix, defines)
            for base, _, found in self.chunks
            for start, _, prefix, defines in found.mentions.get(name, ())
        ]

    def _links(self, mentions: list[Mention]) -> set[tuple[Mention, Mention]]:
        """Each use with each definition that reaches it."""
        links = set()
        for group in self.runs.groups:
            definition = None
            for each in mentions:
                if each.prefix in group and each.defines:
                    definition = each
                elif each.prefix in group and definition:
                    links.add((each, definition))
        return links

    def _family(self) -> list[Mention]:
        neighbours = defaultdict(list)
        for use, definition in self._links(self._mentions(self.mention.name)):
            neighbours[use].append(definition)
            neighbours[definition].append(use)
        family, pending = {self.mention}, [self.mention]
        while pending:
            found = set(neighbours[pending.pop()]) - family
            family |= found
            pending += found
        return sorted(family)


def _span(mention: Mention) -> Span:
    return mention.start, mention.start + len(mention.name)


def variable_at(store: TextStore, offset: int) -> Variable | None:
    line_start = store.line_start(store.line_of(offset))
    if "[[" not in store.slice(max(line_start, offset - 1_000), offset + 2):
        return None
    runs = runs_of(store) or USUAL
    chunks = directives_of(store, runs)
    for base, _, found in [placed for placed in chunks if placed.start <= offset][-1:]:
        for mentions in found.mentions.values():
            for each in mentions:
                if each.start <= offset - base <= each.start + len(each.name):
                    return Variable(each._replace(start=base + each.start), runs, chunks)
    return None
