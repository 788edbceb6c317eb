"""The comments of one chunk that only look like FileCheck directives."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from mlir_lsp.lint.comments import Line, comment_lines
from mlir_lsp.lint.lit.directives import MODIFIER, SUFFIXES, directive_heads
from mlir_lsp.lint.lit.runs import Runs
from mlir_lsp.text.store import Chunk

_SUFFIX = rf"(?:-(?:{'|'.join(SUFFIXES)}|COUNT-\d+))?"
_WORDS = ("CHECKS", "CHECKED", "CHECKING", "CHECKER", "CHECKLIST", "CHECKSUM")

# The first word of a comment, with a suffix that a blank has cut off, and any colon.
_head = re.compile(
    rf"/++\s*+(?P<word>[A-Za-z][\w-]{{0,80}}+(?:[ -]{{1,3}}(?:{'|'.join(SUFFIXES)})(?=:))?)"
    rf"(?P<modifier>(?i:{MODIFIER}))(?P<colon>\s*:(?!:)|;)?"
).match
_split = re.compile(rf"(.+?)({_SUFFIX})").fullmatch
_is_prose = re.compile(r"\s*(?:[,.)/=]|(?:[A-Za-z'-]+,? ){2}|(?:is|are|and|or|lines?)\b)").match
_looks_like_ir = re.compile(r"\s+(?:[%@^#!{}\"]|\[\[|\w+\.\w+|(?:return|module|func)\b)").match
_is_parked = re.compile(
    r"^COM-|TODO|FIXME|DISABLE|SKIP|BROKEN|IGNORE|XFAIL|\bOFF\b|\bNO\b|^X|_X|X$"
).search


class Slip(NamedTuple):
    start: int
    end: int
    written: str
    meant: str


class Stray(NamedTuple):
    """A comment shaped like a directive, whose prefix is not enabled."""

    start: int
    prefix: str


class Slips:
    """Offsets count from the start of the chunk."""

    def __init__(self, chunk: Chunk, runs: Runs) -> None:
        self.slips: list[Slip] = []
        self.strays: defaultdict[str, list[Stray]] = defaultdict(list)
        self.sure_strays: set[str] = set()
        """The prefixes of strays that are surely no mere label, as `NOTE:` is."""
        prefixes = runs.prefixes
        heads = directive_heads(prefixes, runs.comments)
        for line in comment_lines(chunk):
            if not heads.search(line.text):
                self._inspect(line, prefixes)

    def _inspect(self, line: Line, prefixes: frozenset[str]) -> None:
        match = _head(line.text, line.comment)
        if match is None or not match["word"][:2].isupper():
            return
        word, colon, rest = match["word"], match["colon"], line.text[match.end() :]
        start = line.start + match.start("word")
        meant = None if _is_parked(word) and word not in prefixes else _meant(word, prefixes)
        if meant and (colon or _is_pattern(rest, meant not in prefixes, meant)):
            end = line.start + match.end()
            written = line.text[match.start("word") : match.end()]
            self.slips.append(Slip(start, end, written, f"{meant}{match['modifier'].upper()}:"))
        elif colon == ":" and " " not in word and (parts := _split(word)):
            prefix, suffix = parts.groups()
            if prefix not in prefixes and not _is_parked(prefix) and prefix not in _WORDS:
                self.strays[prefix].append(Stray(start, prefix))
                related = prefix.startswith(("CHECK", *(f"{known}-" for known in prefixes)))
                may_be_talk = not related and suffix == "-NOT" and _is_prose(rest)
                if (related or suffix) and not may_be_talk:
                    self.sure_strays.add(prefix)


def _is_pattern(rest: str, has_suffix: bool, meant: str) -> bool:
    """Whether what follows a directive with no colon is a pattern, and not talk about it."""
    if meant.endswith("-EMPTY"):
        return not rest.strip()
    if has_suffix:
        return bool(_looks_like_ir(rest) or (rest.strip() and not _is_prose(rest)))
    return bool(_looks_like_ir(rest) or (len(rest.split()) == 1 and meant.startswith("CHECK")))


@lru_cache(maxsize=1024)
def _meant(word: str, prefixes: frozenset[str]) -> str | None:
    """The directive of an enabled prefix that `word` is, or is one slip away from."""
    plain = _plain(word)
    spellings = [
        prefix + suffix
        for prefix in sorted(prefixes)
        for suffix in ("", *(f"-{suffix}" for suffix in SUFFIXES))
    ]
    if count := re.search(r"COUNT(\d+)$", plain):
        spellings += [f"{prefix}-COUNT-{count[1]}" for prefix in sorted(prefixes)]
    if same := [each for each in spellings if _plain(each) == plain]:
        return word if word in same else same[0]
    stem, _, suffix = word.rpartition("-")
    if suffix in SUFFIXES and stem in spellings:  # A directive has one suffix at most.
        return f"{stem.rpartition('-')[0]}-{suffix}"
    # A short word is one slip away from many, and prefixes often differ by a digit alone.
    digits = re.findall(r"\d+", word)
    near = (
        each
        for each in spellings
        if len(each) >= 5 and re.findall(r"\d+", each) == digits and _is_near(plain, _plain(each))
    )
    found = next(near, None)
    # `CHECK-A` and `CHECK-B` are two prefixes.
    return None if found is None or word in _WORDS or _differs_in_a_tag(word, found) else found


def _plain(word: str) -> str:
    return re.sub(r"[-_ ]", "", word).upper()


def _differs_in_a_tag(word: str, other: str) -> bool:
    """Whether the slip would lie in a short piece that is none of FileCheck's own words."""
    ours, theirs = (re.split(r"[-_]", each.upper()) for each in (word, other))
    if len(ours) != len(theirs):
        return min(map(len, ours)) == 1
    return any(
        a != b and b not in SUFFIXES and len(b) < 5 for a, b in zip(ours, theirs, strict=True)
    )


def _is_near(a: str, b: str) -> bool:
    """One letter added, dropped or changed, or two swapped."""
    if abs(len(a) - len(b)) > 1:
        return False
    same = next((n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), len(a))
    a, b = a[min(same, len(b)) :], b[same:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
