"""What the header of a pass dump says."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

_scope = re.compile(r" \('([^']+)' operation(?:: (@.+))?\)$").search
# LLVM 22 writes "Name Failed (flag)", newer ones "Name Failed: flag{options}", old ones no flag.
_words = re.compile(
    r"(?:(Before|After) )?(.*?)( Failed)?(?: \(([\w.-]*)\)|: ?(?:([\w.-]+)(?:\{.*)?)?)?"
).fullmatch


class Title(NamedTuple):
    name: str
    """The pass's flag, or else its class."""
    when: Literal["before", "after"]
    failed: bool
    scope: str | None
    """What the pass ran on, where the whole module is printed instead."""


@lru_cache(maxsize=4_096)
def title_of(words: str) -> Title:
    scope = _scope(words)
    match = _words(words[: scope.start()] if scope else words)
    assert match
    return Title(
        match[4] or match[5] or match[2] or "print-ir",
        "before" if match[1] == "Before" else "after",
        bool(match[3]),
        scope and (scope[2] or scope[1].removeprefix("builtin.")),
    )
