"""`expected-error` and its kin, as `--verify-diagnostics` reads them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.analysis.document import Document
from mlir_lsp.codes.lit import EXPECTATION
from mlir_lsp.lint.comments import Line, comment_lines, comment_warning, read_chunks
from mlir_lsp.lint.lit.regexes import regex_fault
from mlir_lsp.text.store import Chunk, TextStore

_KIND = r"expected-(error|warning|note|remark)(-re)?"
_HEAD = rf"{_KIND} *+(?:@([+-]\d{{1,9}}|above|below|unknown))? *+\{{\{{"

_annotation = re.compile(rf"{_HEAD}(.*)\}}\}}\s*+$").search
_head = re.compile(_HEAD).match
_attempt = re.compile(rf"/++\s*+({_KIND})\s*+:?\s*+[@{{]").match
_regexes = re.compile(r"\{\{(.*?)(\}\}|$)").finditer
holds_code = re.compile(r"[ \t]*+(?!//)\S").match


class Expectation(NamedTuple):
    line: int
    target: int | None
    """None for `@unknown`, which is met by a diagnostic with no file in its location."""
    severity: str


class _Written(NamedTuple):
    line: Line
    match: re.Match[str]


def _read(chunk: Chunk) -> list[_Written]:
    lines = comment_lines(chunk, "expected-")
    return [_Written(line, m) for line in lines if (m := _annotation(line.text, line.comment))]


def expectations_of(store: TextStore) -> list[Expectation]:
    chunks = read_chunks(store, _read)
    return _aimed({at + line.number: match for _, at, found in chunks for line, match in found})


def _aimed(written: dict[int, re.Match[str]]) -> list[Expectation]:
    """`above` and `below` pass over the lines of other annotations."""
    beyond: dict[str, dict[int, int]] = {"above": {}, "below": {}}
    for line in written:
        beyond["above"][line] = beyond["above"].get(line - 1, line - 1)
    for line in reversed(written):
        beyond["below"][line] = beyond["below"].get(line + 1, line + 1)

    def target(line: int, place: str) -> int | None:
        if place in beyond:
            return beyond[place][line]
        return None if place == "unknown" else line + int(place)

    return [Expectation(line, target(line, m[3] or "0"), m[1]) for line, m in written.items()]


def _doubts(chunk: Chunk) -> list[tuple[Line, str | None]]:
    """Each faulty annotation with its fault, and with None each that may point at no code."""
    written, starts = chunk.derive(_read), chunk.line_starts
    aims = _aimed({line.number: match for line, match in written})
    doubts: list[tuple[Line, str | None]] = []
    for (line, match), (_, target, _) in zip(written, aims, strict=True):
        if match[2] and (fault := _text_fault(match[4])):
            doubts.append((line, f"--verify-diagnostics refuses this annotation: {fault}"))
        elif target is not None and not (
            0 <= target < len(starts) and holds_code(chunk.text, starts[target])
        ):
            doubts.append((line, None))
    read = {line.number for line, _ in written}
    for line in comment_lines(chunk, "expected-"):
        if line.number not in read and (attempt := _attempt(line.text, line.comment)):
            fault = "write `expected-error @+1 {{text}}`, or `@-1`, `@above` or `@below`"
            if _head(line.text, attempt.start(1)):
                fault = "its line must end with `}}`"
            doubts.append((line, f"--verify-diagnostics skips this annotation: {fault}"))
    return doubts


def _text_fault(text: str) -> str | None:
    for regex in _regexes(text):
        if not regex[2]:
            return "'{{' opens a regular expression that never ends"
        if regex[1] and (fault := regex_fault(f"({regex[1]})")):
            return f"in the regular expression, {fault}"
    return None


def annotation_diagnostics(document: Document) -> Iterator[Diagnostic]:
    targets: dict[int, int | None] = {}
    for base, first_line, doubts in read_chunks(document.store, _doubts):
        for line, message in doubts:
            start = base + line.start + line.text.index("expected-", line.comment)
            part = document.part_at(start)
            if not (part.input.is_verified and part.start <= start < part.end):
                continue
            if message is None:
                targets = targets or {each[0]: each[1] for each in expectations_of(document.store)}
                message = _miss(document, start, targets[first_line + line.number])
            if message:
                end = base + line.start + len(line.text.rstrip())
                yield comment_warning(start, end, EXPECTATION, message)


def _miss(document: Document, start: int, target: int | None) -> str | None:
    store, part = document.store, document.part_at(start)
    # An implicit module lies just before its part, and a parser may blame the part's end.
    if target is None or target <= store.line_of(part.start) or holds_code(store.line(target)):
        return None
    may_blame_the_end = part.root.last is None or not part.root.last.form.parsed
    if may_blame_the_end or any(part.repairs) or "loc(" in store.slice(part.start, part.end):
        return None
    return f"this annotation points at line {target + 1}, which holds no code, so nothing meets it"
