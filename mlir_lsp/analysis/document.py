"""A document: its text, its parts' trees and their findings, kept current under edits."""

from bisect import bisect_right
from collections.abc import Callable, Iterable

from mlir_lsp.analysis.incremental.checker import Checker
from mlir_lsp.analysis.incremental.plan import Plans
from mlir_lsp.analysis.ranges.queries import Answers
from mlir_lsp.analysis.values.evaluator import Evaluator
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.syntax.reader.file_limits import refusal_of
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.outline import PartOutline, outline
from mlir_lsp.syntax.reader.part import Change, Edit, Part
from mlir_lsp.syntax.reader.reader import TooDeep
from mlir_lsp.syntax.tree.form import ALIAS
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.store import TextStore

Progress = Callable[[float], None]
"""Told how far a long reading has come, from 0 to 1. It may raise to abandon the document."""

_MOST_REFRESHED = 400
"""With more users of a changed alias than this, reading the part anew is quicker."""
_READING_SHARE = 0.6


class CheckedPart(Part):
    checker: Checker


class Document:
    """Whatever the edits, it equals a document made from the same text."""

    def __init__(self, text: str, catalog: Catalog, progress: Progress = lambda _: None) -> None:
        self.store = TextStore(text)
        self.catalog = catalog
        self.progress = progress
        self._forms = FormCache(self.catalog)
        self._plans = Plans()
        self._pending: Edit | None = None
        self.parts = [self._read(shape) for shape in outline(self.store)]
        self._forms.settle()

    def part_at(self, offset: int) -> CheckedPart:
        return self.parts[max(bisect_right(self.parts, offset, key=lambda p: p.start) - 1, 0)]

    def op_at(self, offset: int) -> Op | None:
        """The innermost item whose text, regions included, holds or ends at `offset`."""
        return self.part_at(offset).op_at(offset)

    def evaluator_of(self, op: Op) -> Evaluator:
        return self.part_at(op.start).checker.interpreter

    def ranges_of(self, op: Op) -> Answers:
        return self.part_at(op.start).checker.ranges

    def text_of(self, op: Op, span: tuple[int, int]) -> str:
        """The user's own text for a span of an op's form."""
        return self.store.slice(*op.locate(span))

    def edit(self, start: int, end: int, text: str) -> None:
        self.stage(start, end, text)
        self.update()

    def reopen(self, text: str) -> None:
        """Start again from this text, as after an update that failed halfway."""
        self.store, self._pending = TextStore(text), None
        self.parts = [self._read(shape) for shape in outline(self.store)]

    def stage(self, start: int, end: int, text: str) -> None:
        """Change the text alone. The trees are stale until `update`, which reads it all at once."""
        earlier = self._pending
        if earlier and max(earlier.start - end, start - earlier.new_end) > 10_000:
            self.update()
            earlier = None
        self.store.replace(start, end, text)
        self._pending = Edit(start, end, start + len(text))
        if earlier:
            reach = max(end, earlier.new_end)
            self._pending = Edit(
                min(start, earlier.start), reach - earlier.growth, reach + self._pending.growth
            )

    def update(self) -> None:
        edit, self._pending = self._pending, None
        if edit is None:
            return
        shapes = outline(self.store)
        if shapes[0].capture and any(shapes[0].capture):
            # What is blanked out of a line depends on all of it.
            start = self.store.line_start(self.store.line_of(edit.start))
            end = max(self.store.line_end(self.store.line_of(edit.new_end)), edit.new_end)
            edit = Edit(start, end - edit.growth, end)
        # Each old part by where it should now lie, if the edit kept clear of its bounds.
        survivors = {}
        for part in self.parts:
            if part.start <= edit.start and edit.old_end <= part.end:
                survivors[part.start, part.end + edit.growth] = part, True
            elif part.end < edit.start or part.start > edit.old_end:
                survivors[edit.forward(part.start), edit.forward(part.end)] = part, False
        parts = []
        for shape in shapes:
            old, touched = survivors.get(shape[:2], (None, False))
            if old is None or not _reads_alike(old, shape):
                old = self._read(shape)
            elif touched:
                old = self._reparse(old, edit, shape)
            old.move(shape)
            parts.append(old)
        self.parts = parts

    def _read(self, shape: PartOutline) -> CheckedPart:
        size = max(len(self.store), 1)

        def report(share: float) -> None:
            self.progress((shape.start + share * (shape.end - shape.start)) / size)

        def reached(offset: int) -> None:
            report(_READING_SHARE * (offset - shape.start) / max(shape.end - shape.start, 1))

        part = CheckedPart(self.store, shape, self._forms, reached)
        part.checker = Checker(
            part, self._plans, lambda n: report(_READING_SHARE + (1 - _READING_SHARE) * n)
        )
        return part

    def _reparse(self, part: CheckedPart, edit: Edit, shape: PartOutline) -> CheckedPart:
        if part.refused or refusal_of(self.store):
            return self._read(shape)
        try:
            stale = self._follow(part, part.reparse(edit, shape.repairs))
            for _ in range(_MOST_REFRESHED):
                stale = {(name, op) for name, op in stale if _is_stale(part, name, op)}
                if not stale:
                    return part
                if len(stale) > _MOST_REFRESHED:
                    break
                first = min((op for _, op in stale), key=lambda op: op.start)
                stale |= self._follow(part, part.refresh(first))
        except TooDeep:
            pass
        return self._read(shape)

    def _follow(self, part: CheckedPart, changes: Iterable[Change]) -> set[tuple[str, Op]]:
        """Check each change. Returns the users of the aliases that were redefined."""
        names = set[str]()
        for change in changes:
            part.checker.apply(change)
            items = change.removed + change.added
            names.update(op.form.label for op in items if op.form.name == ALIAS)
        users = part.checker.definitions.alias_users
        return {(name, op) for name in names for op in users.get(name, ())}


def _reads_alike(part: Part, shape: PartOutline) -> bool:
    return (part.dump_title is None) == (shape.dump_title is None) and part.capture == shape.capture


def _is_stale(part: CheckedPart, name: str, op: Op) -> bool:
    """Whether an op is still in the tree, and was read when the alias meant something else."""
    if op not in part.checker.definitions.alias_users.get(name, ()):
        return False
    definition = part.alias_definition(name, op.start)
    return (name, definition.form.alias_value if definition else None) not in op.form.aliases
