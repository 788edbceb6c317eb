"""The gate that every edit passes: it is made on the real text, rechecked, and taken back."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import chain
from typing import NamedTuple

from mlir_lsp.analysis.checked_part import CheckedPart
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.rules import has_error
from mlir_lsp.codes import names
from mlir_lsp.codes.model import Code
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.codes.tool import INTERNAL_ERROR
from mlir_lsp.rewrite.edits import Shifts, TextEdit, apply_edits
from mlir_lsp.rewrite.trial_cost import NEAR, SHORT_TEXT, reach
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Reading
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span

_Findings = dict[Op, list[Finding]]

_NEVER_UNCOVERED = (
    *(SYNTAX, INTERNAL_ERROR),
    *(names.UNDEFINED_VALUE, names.REDEFINED_VALUE, names.DOMINANCE, names.ISOLATED_FROM_ABOVE),
)
"""Mending one error may uncover another, but never one of these."""


class Outcome(NamedTuple):
    """What some edits do to a document."""

    old: list[Finding]
    """Those of the ops that were checked again, from before the edits."""
    new: list[Finding]
    misreading: str | None
    """How text that the edits leave alone would come to mean something else."""
    writes_error: bool
    """Whether an op that the edits write has an error."""

    @property
    def brought(self) -> list[Finding]:
        """The errors of each code that there are now more of."""
        more = _errors(self.new) - _errors(self.old)
        known = {finding.message for finding in self.old}
        found = (finding for finding in self.new if finding.code in more)
        return sorted(found, key=lambda finding: finding.message in known)

    @property
    def growth(self) -> int:
        """In the number of errors."""
        return _errors(self.new).total() - _errors(self.old).total()

    @property
    def objection(self) -> str | None:
        """Why the edits are not harmless."""
        return self.misreading or next((finding.message for finding in self.brought), None)

    def is_harmless(self, may_uncover: bool) -> bool:
        """With `may_uncover`, new errors are taken for old ones that another had hidden."""
        if self.misreading:
            return False
        return all(may_uncover and each.code not in _NEVER_UNCOVERED for each in self.brought)


def _errors(findings: Iterable[Finding]) -> Counter[Code | None]:
    return Counter(finding.code for finding in findings if has_error([finding]))


def try_edits(
    document: Document, edits: Sequence[TextEdit], edited: Document | None = None
) -> Outcome:
    """`edits` are sorted. `edited` is the document after them, if the caller has made that.

    Otherwise the document itself may be edited and restored. It then equals what it was, but the
    ops near the edits are new objects: build all edits before trying any.
    """
    shifts = Shifts(edits)
    parts, count = _parts_at(document, (edit[:2] for edit in edits)), len(document.parts)
    neighbours, lone_braces = _neighbours(document, edits, shifts), _lone_braces(parts)
    may_be_newer = bool(document.catalog.chosen_version) or _has_newer_ops(parts)
    with (
        _journals(parts) as changes,
        nullcontext(edited) if edited else _scratch(document, edits, shifts) as scratch,
    ):
        parts = _parts_at(scratch, shifts.spans)
        before, after = changes(parts)
        misreading = _misread_neighbour(scratch, neighbours) or _capture(scratch, shifts)
        if len(scratch.parts) != count or _lone_braces(parts) > lone_braces:
            misreading = "the file would be divided in another way"
        if not may_be_newer and _has_newer_ops(parts):
            misreading = "only a newer LLVM would read the result"
        return Outcome(
            [*chain(*before.values())],
            [*chain(*after.values())],
            misreading,
            any(has_error(found) and shifts.is_new(_name_start(op)) for op, found in after.items()),
        )


def _parts_at(document: Document, spans: Iterable[Span]) -> list[CheckedPart]:
    """Parts are independent, so no other can change."""
    return [*dict.fromkeys(document.part_at(offset) for span in spans for offset in span)]


@contextmanager
def _journals(
    parts: list[CheckedPart],
) -> Iterator[Callable[[list[CheckedPart]], tuple[_Findings, _Findings]]]:
    """Gives a function from the parts as they then are to the findings that changed: old, new."""
    kept = {part.checker: (part.checker.findings, _Findings()) for part in parts}
    for checker, (_, journal) in kept.items():
        checker.journal = journal

    def changes(later: list[CheckedPart]) -> tuple[_Findings, _Findings]:
        before, after, checkers = _Findings(), _Findings(), {part.checker for part in later}
        for checker, (findings, journal) in kept.items():
            if checker in checkers and checker.findings is findings:
                checkers.remove(checker)
                after |= {op: findings[op] for op in journal if op in findings}
            else:
                before |= findings  # The part was checked anew as a whole.
            before |= journal
        for checker in checkers:
            after |= checker.findings
        return before, after

    try:
        yield changes
    finally:
        for checker in kept:
            checker.journal = None


@contextmanager
def _scratch(document: Document, edits: Sequence[TextEdit], shifts: Shifts) -> Iterator[Document]:
    store = document.store
    if reach(edits) > max(len(store) // 4, SHORT_TEXT):
        # Reading a copy once is then quicker than reading so much twice.
        yield Document(apply_edits(store.text, edits), document.catalog, document.progress)
        return
    pairs = zip(shifts.spans, edits, strict=True)
    undo = [TextEdit(*span, store.slice(edit.start, edit.end)) for span, edit in pairs]
    chunks = [*store.chunks]
    try:
        _make(document, edits)
        yield document
        _make(document, undo)
    except BaseException:
        document.reopen("".join(chunk.text for chunk in chunks))
        raise


def _make(document: Document, edits: Sequence[TextEdit]) -> None:
    following = None
    for edit in reversed(edits):
        if following and following.start - edit.end > NEAR:
            document.update()
        document.stage(*edit)
        following = edit
    document.update()


def _lone_braces(parts: list[CheckedPart]) -> int:
    return sum(len(braces) for part in parts for braces in part.repairs)


def _has_newer_ops(parts: list[CheckedPart]) -> bool:
    return any(part.checker.definitions.newer_ops for part in parts)


def _name_start(op: Op) -> int:
    return op.locate(op.form.name_span)[0]


class _Neighbour(NamedTuple):
    start: int
    """After the edits."""
    length: int
    name: str


def _neighbours(document: Document, edits: Sequence[TextEdit], shifts: Shifts) -> set[_Neighbour]:
    """The items next to each edit whose own text stays."""
    near: set[Op | None] = set()
    for offset in {offset for edit in edits for offset in edit[:2]}:
        region = document.part_at(offset).region_at(offset)
        op = region.item_before(offset - region.start)
        near |= {op.prev, op, op.next} if op else {region.first}
    return {
        _Neighbour(shifts.forward(op.start), op.length, op.name)
        for op in filter(None, near)
        if op.form.reading is not Reading.DAMAGED and not shifts.touches(op.start, op.end)
    }


def _misread_neighbour(document: Document, neighbours: Iterable[_Neighbour]) -> str | None:
    for neighbour in neighbours:
        op = document.op_at(neighbour.start)
        if op is None or (op.start, op.length, op.name) != neighbour or _runs_on(op):
            return f"the '{neighbour.name}' next to it would be read in another way"
    return None


def _runs_on(op: Op) -> bool:
    """Whether MLIR, which knows no lines, takes the next op's result for an optional operand."""
    form = op.form
    follows = op.next and op.next.form.is_op and op.next.form.bindings
    if not (follows and form.parsed and form.is_op) or form.written_types:
        return False
    longer = f"{form.text[: form.end]}\n% = "
    trial = parse_item(longer, op.region.dialect, form.catalog, dict(form.aliases).get)
    return not trial.parsed or trial.end > form.end


def _capture(document: Document, shifts: Shifts) -> str | None:
    """MLIR binds a use above its definition to the next one of that name, wherever that stands."""
    touched = filter(None, {document.op_at(start) for start, _ in shifts.spans})
    written = {(document.part_at(op.start), name) for op in touched for name in op.names}
    for part, name in written:
        for user in part.checker.watchers.table.get(("value", name), ()):
            for value in user.operands:
                if value and value.name == name and value.op.start > user.start:
                    others = part.checker.definitions.by_name[name]
                    if any(user.start < other.op.start < value.op.start for other in others):
                        return f"a use of '%{name}' above its definition would mean another value"
    return None
