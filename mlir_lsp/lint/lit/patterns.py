"""The pattern of a FileCheck directive: its variables, and what FileCheck would refuse in it."""

import re
from functools import lru_cache
from typing import NamedTuple

from mlir_lsp.lint.lit.regexes import regex_fault

VARIABLE = r"\$?[A-Za-z_][A-Za-z0-9_]*+"

_opening = re.compile(r"\{\{|\[\[(?!\[)").search
_string_block = re.compile(rf"({VARIABLE})(?::(.*))?|@LINE(?:[+-]\d+)?").fullmatch
_numeric_block = re.compile(
    rf"#\s*(?:%[^,(]*,)?(?:\s*{VARIABLE}\s*:)?\s*(?:==)?[\w\s@$+-]*(?:\([\w\s@$+,()-]*)?"
).fullmatch
_numeric_names = re.compile(rf"%[#.\d]*[a-zA-Z]|@LINE|\d\w*|({VARIABLE})(?!\s*\()\s*(:)?").finditer
_brackets = re.compile(r"\\.|\[|\]").finditer


class Fault(NamedTuple):
    start: int
    end: int
    reason: str


class Pattern(NamedTuple):
    variables: list[tuple[int, str, bool]]
    """The start and name of each, and whether it is defined there."""
    fault: Fault | None
    """The first."""
    substitutes: bool
    """Whether it holds a block that a label must not."""


PLAIN = Pattern([], None, False)


@lru_cache(maxsize=2_048)
def read_pattern(text: str) -> Pattern:
    """Cached, as an edit leaves most lines of its chunk as they were."""
    variables, faults = list[tuple[int, str, bool]](), list[Fault]()
    position, substitutes = 0, False
    while opening := _opening(text, position):
        start, inside = opening.span()
        is_regex = opening[0] == "{{"
        end = text.find("}}", inside) if is_regex else _closing(text, inside)
        if end < 0:
            what = "a regular expression" if is_regex else "a variable"
            faults.append(Fault(start, inside, f"'{opening[0]}' opens {what} that never ends"))
            break
        position, regex = end + 2, text[inside:end] if is_regex else None
        if is_regex:
            pass
        elif block := _string_block(text, inside, end):
            variables += [(inside, block[1], block[2] is not None)] if block[1] else []
            regex, substitutes = block[2] or None, True
        elif _numeric_block(text, inside, end):
            names = [name for name in _numeric_names(text, inside, end) if name[1]]
            variables += [(name.start(1), name[1], bool(name[2])) for name in names]
            substitutes |= any(not name[2] for name in names)
        else:
            faults.append(Fault(start, position, "'[[' opens a variable, and this is none"))
            position = inside
        if regex is not None and (reason := regex_fault(regex)):
            faults.append(Fault(start, position, f"in the regular expression, {reason}"))
    return Pattern(variables, next(iter(faults), None), substitutes)


def _closing(text: str, position: int) -> int:
    """Where the `]]` of a variable is, past the brackets of its regular expression; or -1."""
    depth = 0
    for match in _brackets(text, position):
        if not depth and text.startswith("]]", match.start()):
            return match.start()
        depth += (match[0] == "[") - (match[0] == "]")
        if depth < 0:
            break
    return -1
