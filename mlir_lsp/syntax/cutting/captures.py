"""Captured pass dumps: their headers, and all in them that is not IR."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.text.lexical import DOTTED, NAME, STRING
from mlir_lsp.text.store import Chunk, TextStore

_COLOUR = r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\(B)"
_GAP = rf"(?> |{_COLOUR})++"
_ALIAS = rf"[#!](?:{NAME}) ="
_DEEPEST_LOCATION = 6

_colours = re.compile(f"(?>{_COLOUR})++")
_headers = re.compile(
    rf"//{_GAP}(?:-----(?>{_COLOUR})*+//|\*\*\*){_GAP}IR{_GAP}Dump{_GAP}(.*)"
).finditer
_holds_code_only = re.compile(rf'(?>[^"/]++|{STRING}|/(?!/))*+').fullmatch
# The printer indents all but these, so any other line at the margin is some other output.
# Patterns for a line start with the break before it, which is found many times sooner than `^`.
_margins = re.compile(
    rf"\n(?![ \t\n])(?>{_COLOUR})*+"
    rf'(?:(?P<module>module |"builtin\.module"\(|{_ALIAS})'
    rf'|(?P<other>(?![\s}}%]|\Z|//|\^\w|\{{-#|#-\}}|"{DOTTED}"\(|{DOTTED}[\s\x1b]'
    r"|\w+ [%@]|return\b)))"
).finditer

_FILE = r'[^\s\[\](),"]*?:\d++:\d++(?: to \d*+:\d++)?'
_has_pretty_locations = re.compile(
    rf'(?m)\n(?:\}} ["\[<#]|(?:\}}|{DOTTED} |"{DOTTED}"\()(?:(?!//).)*? (?:{_FILE}|\[unknown\]) ?$)'
).search


def _pretty_location(depth: int) -> str:
    """A call site may break the line inside brackets."""
    nested = ""
    if depth:
        inner = _pretty_location(depth - 1)
        nested = rf"(?:{STRING}\(|(?:<.{{1,200}}?>)?\[)(?>{inner}(?:, )?)++(?:[\])]| ?$)|"
    return rf"(?>(?:\[unknown\]|{nested}{_FILE}|#loc\d*+|{STRING})(?: at )?)++"


# Compiled on first use, as that is slow and few files need it.
_PRETTY_LOCATIONS = (
    rf"(?m)^#loc\d*+ = .*|^ at .*[^{{:\s](?= *$)"
    rf"|(?<=[^,=(:\s] ){_pretty_location(_DEEPEST_LOCATION)}(?=[,)]| *+(?://|$))"
)


class Capture(NamedTuple):
    has_colours: bool
    has_pretty_locations: bool
    """`--mlir-pretty-debuginfo` prints them without `loc(...)`, so that no parser reads them."""

    def blanked(self, text: str) -> str:
        """Whole, lexable lines, with blanks for what is no IR."""
        if self.has_colours:
            text = _colours.sub(_blanks, text)
        return re.sub(_PRETTY_LOCATIONS, _blanks, text) if self.has_pretty_locations else text

    def stripped(self, text: str) -> str:
        """The same lines, with nothing for what is no IR."""
        if self.has_colours:
            text = _colours.sub("", text)
        return re.sub(_PRETTY_LOCATIONS, "", text) if self.has_pretty_locations else text

    def slice(self, store: TextStore, start: int, end: int) -> str:
        first = store.line_start(store.line_of(start))
        lines = store.slice(first, max(end, store.line_end(store.line_of(end))))
        return self.blanked(lexable(lines))[start - first : end - first]


def _blanks(match: re.Match[str]) -> str:
    return " " * len(match[0])


def headers(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and title of each. One may follow other output that lacks its line end."""
    for match in _headers(text) if "Dump" in text else ():
        line_start = text.rfind("\n", 0, match.start()) + 1
        before = text[line_start : match.start()]
        if _holds_code_only(before):
            start = match.start() if _colours.sub("", before).strip() else line_start
            yield start, match.end(), _colours.sub("", match[1]).rstrip(" \t/-*")


def margin_lines(text: str) -> Iterator[tuple[int, bool]]:
    """Where other output starts (False), and where a printed module may start (True)."""
    return ((match.start(), match.lastgroup == "module") for match in _margins(f"\n{text}"))


def is_obscured(text: str, start: int, end: int) -> bool:
    """Whether a region was skipped there, or a colour code may be inside a token."""
    if text.find("{...}", start, end) >= 0:
        return True
    return text.find("\x1b", start, end) >= 0 and any(
        text[colour.start() - 1 : colour.start()].strip()
        and text[colour.end() : colour.end() + 1].strip()
        for colour in _colours.finditer(text, start, end)
    )


def _own_headers(chunk: Chunk) -> list[tuple[int, int, str]]:
    return list(headers(lexable(chunk.text))) if "Dump" in chunk.text else []


def headers_in(store: TextStore) -> Iterator[tuple[int, int, str]]:
    for base, chunk in zip(store.starts, store.chunks, strict=True):
        for start, end, title in chunk.derive(_own_headers) if chunk.has_slashes else ():
            yield base + start, base + end, title


def _looks(chunk: Chunk) -> Capture:
    text = lexable(chunk.text)
    has_colours = "\x1b" in text
    plain = _colours.sub("", text) if has_colours else text
    return Capture(has_colours, _has_pretty_locations(f"\n{plain}") is not None)


def capture_of(store: TextStore, before: int) -> Capture | None:
    """None unless a dump's header comes before an offset."""
    for base, chunk in zip(store.starts, store.chunks, strict=True):
        if base >= before:
            break
        if chunk.has_slashes and (found := chunk.derive(_own_headers)):
            if base + found[0][0] >= before:
                break
            return Capture(*map(any, zip(*{c.derive(_looks) for c in store.chunks}, strict=True)))
    return None
