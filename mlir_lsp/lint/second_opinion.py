"""What is handed to the user's own verifier, and how its answers become diagnostics."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import LONGEST_MESSAGE, Diagnostic, Related
from mlir_lsp.analysis.document import Document
from mlir_lsp.codes.model import Severity
from mlir_lsp.codes.tool import VERIFIER, VERIFIER_FAILED
from mlir_lsp.syntax.reader.file_limits import refusal_of
from mlir_lsp.syntax.reader.part import Part
from mlir_lsp.text.lexical import STRING, WORD_CHAR
from mlir_lsp.text.store import TextStore

_tokens = re.compile(
    rf"{STRING}|//[^\n]*+|[=,\[<]\s*+loc\s*+\(|(?<![\w$.#!%@^-])loc\s*+\(|[()]"
).finditer
_said = re.compile(
    r"^(?:within split at )?(?:(?:<stdin>|-|/dev/stdin)(?::1 offset )?:(\d+):(\d+)|\S.*?:\d+)"
    r": (error|warning|note): (.*)",
    re.MULTILINE,
).finditer
_unknown_dialect = re.compile(
    r"Dialect `(.+?)' not found|dialect '(.+?)' is unknown"
    r'|(?:`?[#!]"([^"]+)")?.*(?:created with|parsed with an) unregistered dialect'
).match
_annotations = re.compile(r"expected-(?=error|warning|note|remark)")
_word = re.compile(rf"{STRING}|[%@^#!]?{WORD_CHAR}+|\S").match


class Sample(NamedTuple):
    """One part of a document."""

    first_line: int
    text: str

    def prepared(self) -> bytes:
        """Lines and columns stay, but trailing locations go: a tool would report there instead."""
        text = self.text.replace("\r\n", "\n").replace("\r", "\n")
        # Splitting and matching expected errors are done here, and must not be done again.
        text = _annotations.sub("expected_", text.replace("// -----", "//      "))
        pieces, done = list[str](), 0
        for start, end in _locations(text) if "loc" in text else ():
            hidden = text[start:end].encode("utf-8", "replace").split(b"\n")
            pieces += text[done:start], "\n".join(" " * len(line) for line in hidden)
            done = end
        return "".join([*pieces, text[done:]]).encode("utf-8", "replace")


class Remark(NamedTuple):
    """Something that the verifier said, at a 0-based line and byte of the document."""

    line: int
    column: int
    kind: str
    """One of error, warning, note and failure."""
    message: str


def _locations(text: str) -> Iterator[tuple[int, int]]:
    """Those of ops and arguments. One that is the value of an attribute or an alias is needed."""
    depth = start = 0
    trailing = False
    for match in _tokens(text):
        token = match[0]
        if token[0] in '"/':
            continue
        if depth:
            depth += -1 if token == ")" else 1
            if trailing and not depth:
                yield start, match.end()
        elif len(token) > 1:
            depth, start, trailing = 1, match.start(), token.startswith("loc")


def samples(document: Document) -> list[Sample]:
    store = document.store
    ends = [] if refusal_of(store) else [(part.start, _end_of(part)) for part in document.parts]
    return [Sample(store.line_of(start), store.slice(start, end)) for start, end in ends if end]


def _end_of(part: Part) -> int | None:
    """A dump of less than a module lacks its symbols, and the tool's output may follow a dump."""
    if not part.is_checked or (part.capture and any(part.capture)):
        return None
    if part.dump_title is None:
        return part.end if part.root.first else None
    first = next((op for op in part.root if op.form.is_op), None)
    return first.end if first and first.name == "builtin.module" else None


def remarks_in(output: str, sample: Sample) -> list[Remark]:
    """What has no place in the sample goes to its start, except for notes."""
    remarks = []
    for match in _said(output):
        line, column, kind, message = match.groups()
        if kind != "note" or (line and not message.startswith("see current operation")):
            place = sample.first_line + max(int(line or 1) - 1, 0), int(column or 1) - 1
            remarks.append(Remark(*place, kind, message.strip()))
        if kind == "error" and _unknown_dialect(message):
            break  # The tool misreads the rest, or lists the dialects that it has.
    return remarks


def located(document: Document, remarks: Iterable[Remark]) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    unread: list[tuple[int, int, str]] = []
    for remark in dict.fromkeys(remarks):
        start, end = _span(document.store, remark)
        message = remark.message[:LONGEST_MESSAGE]
        if remark.kind == "failure":
            found.append(Diagnostic.of(VERIFIER_FAILED, start, end, message))
        elif unknown := _unknown_dialect(remark.message):
            named = next(filter(None, unknown.groups()), "")
            unread.append((start, end, named or _dialect_at(document, start)))
        elif remark.kind != "note":
            severity: Severity = "error" if remark.kind == "error" else "warning"
            op = document.op_at(start)
            found.append(Diagnostic(start, end, severity, VERIFIER.name, message, op=op))
        elif found:
            related = (*found[-1].related, Related(start, end, message))
            found[-1] = found[-1]._replace(related=related)
    return found + _unread_note(unread)


def _dialect_at(document: Document, offset: int) -> str:
    op = document.op_at(offset)
    return op.name.partition(".")[0] if op else ""


def _unread_note(unread: list[tuple[int, int, str]]) -> list[Diagnostic]:
    """One hint for all the places where the verifier met a dialect that it lacks."""
    if not unread:
        return []
    start, end, _ = unread[0]
    names = ", ".join(sorted({f"'{name}'" for _, _, name in unread if name})) or "a dialect"
    parts = "1 part" if len(unread) == 1 else f"{len(unread)} parts"
    message = f"the verifier does not know {names}, so it did not check {parts} of this file"
    return [Diagnostic(start, end, "hint", VERIFIER.name, message[:LONGEST_MESSAGE])]


def _span(store: TextStore, remark: Remark) -> tuple[int, int]:
    start = store.offset(remark.line, remark.column, "utf-8")
    word = _word(store.slice(start, min(store.line_end(remark.line), start + 200)))
    return start, start + (word.end() if word else 0)
