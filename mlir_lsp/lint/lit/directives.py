"""The FileCheck directives of one chunk."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property, lru_cache
from typing import NamedTuple

from mlir_lsp.lint.comments import Placed, read_chunks
from mlir_lsp.lint.lit.patterns import PLAIN, Pattern, read_pattern
from mlir_lsp.lint.lit.runs import Runs, runs_of
from mlir_lsp.text.store import Chunk, TextStore

SUFFIXES = ("NEXT", "SAME", "NOT", "DAG", "LABEL", "EMPTY")
MODIFIER = r"(?:\{\s*LITERAL\s*(?:,\s*LITERAL\s*)*\})?"


class Directive(NamedTuple):
    start: int
    prefix: str
    suffix: str
    """Without its dash."""
    text_start: int
    text: str
    """All that follows the colon."""
    pattern: Pattern
    hidden_by: tuple[str, ...]
    """The prefixes of earlier directives on its line. With one of those on, it is mere text."""

    def is_read_with(self, prefixes: Collection[str]) -> bool:
        return self.prefix in prefixes and not any(each in prefixes for each in self.hidden_by)


class Mention(NamedTuple):
    """Of a variable. `start` is that of its name."""

    start: int
    name: str
    prefix: str
    defines: bool


class Directives:
    """Offsets count from the start of the chunk."""

    def __init__(self, chunk: Chunk, prefixes: frozenset[str], comments: frozenset[str]) -> None:
        self.all: list[Directive] = []
        if not any(prefix in chunk.text for prefix in prefixes):
            return
        earlier: tuple[str, ...] | None = ()
        line_end = 0
        for head in directive_heads(prefixes, comments).finditer(chunk.text):
            prefix, suffix, modifier, text = head.groups("")
            if head.start() >= line_end:
                earlier, line_end = (), head.end() + len(text)
            if not prefix or earlier is None:
                earlier = None
                continue
            is_plain = modifier or not ("[[" in text or "{{" in text)
            pattern = PLAIN if is_plain else read_pattern(text)
            found = Directive(head.start(), prefix, suffix, head.end(), text, pattern, earlier)
            self.all.append(found)
            earlier = (*earlier, prefix)

    def __bool__(self) -> bool:
        return bool(self.all)

    @cached_property
    def mentions(self) -> dict[str, list[Mention]]:
        mentions = defaultdict(list)
        for each in self.all:
            for at, name, defines in () if each.hidden_by else each.pattern.variables:
                mentions[name].append(Mention(each.text_start + at, name, each.prefix, defines))
        return dict(mentions)


def directives_of(store: TextStore, runs: Runs) -> list[Placed[Directives]]:
    """FileCheck finds them outside comments too."""
    return read_chunks(store, Directives, runs.prefixes, runs.comments, anywhere=True)


def placed_directives(store: TextStore) -> list[Directive]:
    """All that a test's RUN lines enable, with offsets in the document."""
    runs = runs_of(store)
    return [
        each._replace(start=base + each.start, text_start=base + each.text_start)
        for base, _, found in (directives_of(store, runs) if runs else ())
        for each in found.all
    ]


def variables_before(
    store: TextStore, runs: Runs, offset: int, prefixes: Collection[str]
) -> list[str]:
    """Those that directives with these prefixes define shortly before an offset, nearest first."""
    names = [
        name
        for base, _, found in [p for p in directives_of(store, runs) if p.start <= offset][-2:]
        for each in found.all
        for at, name, defines in each.pattern.variables
        if defines and each.prefix in prefixes and base + each.text_start + at < offset
    ]
    return list(dict.fromkeys(reversed(names)))


@lru_cache(maxsize=32)
def directive_heads(prefixes: frozenset[str], comments: frozenset[str]) -> re.Pattern[str]:
    """Its groups are the prefix, none for a comment; the suffix; the modifier; and the rest."""

    def either(words: frozenset[str]) -> str:
        return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"

    directive = rf"({either(prefixes)})(?:-({'|'.join(SUFFIXES)}|COUNT-[\w-]*))?({MODIFIER})"
    comment = rf"{either(comments)}|(?:RE)?DEFINE"
    return re.compile(rf"(?<![\w-])(?:{directive}|{comment}):(?=([^\r\n]*))")
