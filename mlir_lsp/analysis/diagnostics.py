"""A document's findings as diagnostics: located, ordered, and without cascades."""

from collections.abc import Hashable, Iterator
from itertools import islice, repeat
from typing import NamedTuple

from mlir_lsp.analysis.checked_part import CheckedPart
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.names.suggestions import SIGILS, suggestions
from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.codes import blocks, names, parsing, tool
from mlir_lsp.codes.model import Code, Severity
from mlir_lsp.codes.names import TYPE_MISMATCH, UNDEFINED_ALIAS
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.codes.tool import NEWER_LLVM, UNCHECKED_DIALECT
from mlir_lsp.syntax.tree.finding import Finding, only_newer
from mlir_lsp.syntax.tree.form import LABEL
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.remedies import Misspelt
from mlir_lsp.text.store import TextStore

MOST_ECHOES = 3
"""How many uses of one undefined name, or of one mistyped value, are reported."""
LONGEST_MESSAGE = 1_000
_MOST_GUESSES = 20
_MOST_LONE_BRACES = 10
ABOUT_A_TOKEN = {code for each in (parsing, names, blocks, tool) for code in each.GROUP.codes}


class Related(NamedTuple):
    start: int
    end: int
    message: str


class Diagnostic(NamedTuple):
    start: int
    end: int
    severity: Severity
    code: str
    message: str
    related: tuple[Related, ...] = ()
    op: Op | None = None
    """The op that was checked. With `finding`, it is what a fix is built from."""
    finding: Finding | None = None

    @staticmethod
    def of(code: Code, start: int, end: int, message: str) -> "Diagnostic":
        return Diagnostic(start, end, code.severity, code.name, message[:LONGEST_MESSAGE])


def diagnostics(document: Document, all_echoes: bool = False) -> Iterator[Diagnostic]:
    """Lazily, and part by part; within one, in the order of the ops that were checked."""
    parts = document.checked_parts()
    newer = newer_llvm_hint(document)
    yield from filter(None, (_unchecked_dialects(document, parts), newer))
    wants_newer_hint = not (newer or document.catalog.chosen_version)
    for part in parts:
        if part.has_findings:
            end = _end_of_dump(part) if part.capture else part.end
            for found in part_diagnostics(part, all_echoes):
                is_newer_hint = found.code == NEWER_LLVM.name
                if found.start <= end and (wants_newer_hint or not is_newer_hint):
                    wants_newer_hint = wants_newer_hint and not is_newer_hint
                    yield found


def _end_of_dump(part: CheckedPart) -> int:
    """A dump is one op. Only the printed module may follow it, and all else is other output."""
    ops = (op for op in part.root if op.form.is_op)
    if part.dump_title is None:
        other = next((op for op in ops if not op.form.parsed), None)
    else:
        other = next((op for op in islice(ops, 1, None) if op.name != "builtin.module"), None)
    return other.start - 1 if other else part.end


def op_diagnostics(op: Op, part: CheckedPart) -> list[Diagnostic]:
    """All that checking one op found, whether or not it was held back as an echo."""
    return [locate(op, finding) for finding in _shown(op, part.findings.get(op, []), part)]


def locate(op: Op, finding: Finding) -> Diagnostic:
    start, end = (finding.op or op).locate(finding.span)
    related = tuple(
        Related(*(note.op or op).locate(note.span), note.message[:LONGEST_MESSAGE])
        for note in finding.related
    )
    code, message = finding.code, finding.message[:LONGEST_MESSAGE]
    assert code is not None
    if code not in ABOUT_A_TOKEN and _is_below_name(op, finding):
        # A verifier's error belongs on the line of the op's name, where `expected-error` points.
        related = (Related(start, end, "the fault is here"), *related)
        start, end = op.locate(op.form.name_span)
    return Diagnostic(start, end, code.severity, code.name, message, related, op, finding)


def _is_below_name(op: Op, finding: Finding) -> bool:
    if finding.op and finding.op is not op:
        return finding.op.form.name == LABEL
    between = op.form.text[op.form.name_span[1] : finding.span[0]]
    return "\n" in between or REGION in between


def _shown(op: Op, found: list[Finding], part: CheckedPart) -> list[Finding]:
    if not part.is_checked:
        return []
    if part.capture and part.capture.has_pretty_locations and not op.form.parsed:
        return []  # A path with blanks in it cannot be told from the op's own text.
    if part.dump_title is not None:
        return [finding for finding in found if finding.code != UNDEFINED_ALIAS]
    return found


def part_diagnostics(part: CheckedPart, all_echoes: bool = False) -> Iterator[Diagnostic]:
    braces = [] if part.refused else _brace_diagnostics(part)
    yield from braces
    # The op that holds a lone brace has nothing to add about its syntax.
    points = [*part.repairs.unclosed, *(at or lone for lone, at in part.repairs.unopened.items())]
    explained = {part.op_at(point) for point in points} if braces else set()
    by_op = part.findings
    starts = {region: region.start for region in {op.region for op in by_op}}
    totals: dict[Hashable, int] = {}
    guesses = repeat(True, _MOST_GUESSES)
    for op in sorted(by_op, key=lambda op: starts[op.region] + op.offset):
        for finding in _shown(op, by_op[op], part):
            if op in explained and finding.code == SYNTAX:
                continue
            if not all_echoes and (cause := _cause(op, finding)):
                totals[cause] = totals.get(cause, 0) + 1
                if totals[cause] > MOST_ECHOES:
                    continue
            if isinstance(finding.remedy, Misspelt) and next(guesses, False):
                finding = _with_suggestion(finding, finding.remedy, op, part)
            yield locate(op, _with_cut(finding, op, part))


def _with_cut(finding: Finding, op: Op, part: CheckedPart) -> Finding:
    """Says why there is an error in what looks like a comment."""
    marker, store = part.input.marker, part.store
    if (
        marker
        and op is part.root.first
        and store.slice(part.start - len(marker), part.start) == marker
        and store.line_of(op.start) == store.line_of(part.start)
    ):
        why = f"--split-input-file cuts after '{marker}', so the rest of this line is read as IR"
        return finding._replace(message=f"{finding.message}; {why}")
    return finding


def _with_suggestion(finding: Finding, slip: Misspelt, op: Op, part: CheckedPart) -> Finding:
    for name in suggestions(slip, op, part):
        guess = f"did you mean '{SIGILS[slip.kind]}{name}'?"
        return finding._replace(message=f"{finding.message}; {guess}")
    return finding


def _cause(op: Op, finding: Finding) -> Hashable | None:
    """What several findings may be echoes of."""
    remedy = finding.remedy
    if isinstance(remedy, Misspelt) and remedy.kind in ("value", "alias", "type", "attribute"):
        region = op.region
        while region.owner and not (region.sealed and remedy.kind == "value"):
            region = region.owner.region
        return remedy, region
    if isinstance(remedy, Cast) and finding.code == TYPE_MISMATCH:
        return op.operands[remedy.operand.index], remedy.wanted
    return None


def _brace_diagnostics(part: CheckedPart) -> list[Diagnostic]:
    unclosed, unopened = part.repairs
    found = []
    for offset in sorted([*unclosed, *unopened])[:_MOST_LONE_BRACES]:
        opens = part.store.slice(offset, offset + 1) == "{"
        message = "this '{' is never closed" if opens else "this '}' has no '{' to close"
        gap = _gap_before(part.store, unclosed.get(offset) or unopened.get(offset) or offset)
        if (unopened.get(offset, 0) is None) or part.store.line_of(gap[0]) == part.store.line_of(
            offset
        ):
            found.append(Diagnostic.of(SYNTAX, offset, offset + 1, message))
        else:
            missing = f"a '{'}' if opens else '{'}' is missing here"
            related = (Related(offset, offset + 1, message),)
            found.append(Diagnostic.of(SYNTAX, *gap, missing)._replace(related=related))
    return found


def _gap_before(store: TextStore, offset: int) -> tuple[int, int]:
    """From the last character of code before `offset` to the end of the line before that one."""
    before = store.slice(offset - 1000, offset)
    start = offset - len(before) + max(len(before.rstrip()) - 1, 0)
    return start, max(start + 1, store.line_end(store.line_of(offset) - 1))


def _first_of(ops: set[Op], part: CheckedPart) -> Op:
    if len(ops) < 500:
        return min(ops, key=lambda op: op.start)
    return next(op for op in part.root.walk() if op in ops)


def newer_llvm_hint(document: Document) -> Diagnostic | None:
    for part in () if document.catalog.chosen_version else document.checked_parts():
        if part.looks_newer:
            first = _first_of(part.early_newer_ops, part)
            return locate(first, only_newer(first.form.newer or first.form.name_span))
    return None


def _unchecked_dialects(document: Document, checked: list[CheckedPart]) -> Diagnostic | None:
    parts = [part for part in checked if part.unknown_dialects]
    if not parts:
        return None
    dialects = sorted({name for part in parts for name in part.unknown_dialects})
    first = _first_of(parts[0].early_foreign_ops, parts[0])
    message = _what_is_unchecked(document.catalog, dialects)
    return locate(first, Finding(first.form.name_span, message, code=UNCHECKED_DIALECT))


def _what_is_unchecked(catalog: Catalog, dialects: list[str]) -> str:
    lacking = [name for name in dialects if not catalog.skipped(name)]
    clauses = [f"the {what} of '{name}'" for name in dialects if (what := catalog.skipped(name))]
    if not lacking:
        return f"not checked: {', '.join(clauses)}"
    listed = ", ".join(f"'{name}'" for name in lacking)
    why = "the settings say" if catalog.unchecked >= {*lacking} else "no pack defines them"
    whole = f"not checked, as {why}: the ops, types and attributes of {listed}"
    return "; nor are ".join([whole, *clauses])
