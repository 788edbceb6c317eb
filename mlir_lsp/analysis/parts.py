"""A text and its parts, kept current under edits."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import attrgetter

from mlir_lsp.analysis.bodies import Misread
from mlir_lsp.analysis.checked_part import CheckedPart
from mlir_lsp.analysis.progress import Progress
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.syntax.cutting.cuts import Layout, layout_of
from mlir_lsp.syntax.reader.file_limits import refusal_of
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.outline import PartOutline, keeps_outline, outline, outline_from
from mlir_lsp.syntax.reader.part import Change, Edit, Part
from mlir_lsp.syntax.reader.reach import widened
from mlir_lsp.syntax.reader.reader import TooDeep
from mlir_lsp.syntax.tree.form import ALIAS
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.store import CHUNK_SIZE, TextStore

_MOST_REFRESHED = 400
"""With more users of a changed alias than this, reading the part anew is quicker."""
_NEAR = 10_000
"""Edits that lie no further apart are read as one."""
_start, _length = attrgetter("start"), attrgetter("length")

_Near = tuple[int, int, list[PartOutline]]
"""The range of old parts that an edit may change, and what replaces them."""


class Parts:
    """Whatever the edits, they equal those made from the same text."""

    def __init__(self, text: str, catalog: Catalog, progress: Progress) -> None:
        self.catalog = catalog
        self.progress = progress
        self._forms = FormCache(self.catalog)
        self.dropped = 0
        """How much text has lost its tree, for whoever frees the memory."""
        self.reopen(text)

    def reopen(self, text: str) -> None:
        """Start again from this text, as after an update that failed halfway."""
        self.store = TextStore(text)
        self._pending: Edit | None = None
        self._text_before = self.store
        self._unmoved = 0, 0
        """From which part on, and how far, the parts are yet to follow the edits in hand."""
        self.parts = [self._unread(shape) for shape in outline(self.store)]
        self._layout = self._current_layout()

    def part_at(self, offset: int) -> CheckedPart:
        return self.parts[self._index_at(offset)]

    def parts_between(self, start: int, end: int) -> list[CheckedPart]:
        return self.parts[self._index_at(start) : self._index_at(end) + 1]

    def _index_at(self, offset: int) -> int:
        return max(bisect_right(self.parts, offset, key=_start) - 1, 0)

    def edit(self, start: int, end: int, text: str) -> None:
        self.stage(start, end, text)
        self.update()

    def stage(self, start: int, end: int, text: str) -> None:
        """Change the text alone. The trees are stale until `update`, which reads it all at once."""
        earlier = self._pending
        if earlier and max(earlier.start - end, start - earlier.new_end) > _NEAR:
            self._follow_pending()
            earlier = None
        if earlier is None:
            self._text_before = self.store.copy()
        self.store.replace(start, end, text)
        self._pending = Edit(start, end, start + len(text))
        if earlier:
            reach = max(end, earlier.new_end)
            self._pending = Edit(
                min(start, earlier.start), reach - earlier.growth, reach + self._pending.growth
            )

    def update(self) -> None:
        self._follow_pending()
        self._move_parts_before(len(self.parts))

    def _follow_pending(self) -> None:
        edit, self._pending = self._pending, None
        if edit is None:
            return
        store, layout = self.store, self._current_layout()
        old_text, self._text_before = self._text_before, store
        line_start = store.line_start(store.line_of(edit.start))
        line_end = max(store.line_end(store.line_of(edit.new_end)), edit.new_end)
        if layout and layout.capture and any(layout.capture):
            # What is blanked out of a line depends on all of it.
            edit = Edit(line_start, line_end - edit.growth, line_end)
        else:
            edit = widened(edit, old_text, store)
        near = None
        if layout and layout == self._layout and self.catalog.shortcuts:
            near = self._one_part(line_start, line_end, old_text, layout)
            near = near or self._outline_near(line_start, line_end, edit.growth, layout)
        if not (near and near[2]):
            near = 0, len(self.parts), outline(store)
        self._layout, (first, stop, shapes) = layout, near
        self._move_parts_before(stop)
        self.parts[first:stop] = self._following(self.parts[first:stop], shapes, edit)
        self._unmoved = first + len(shapes), self._unmoved[1] + edit.growth

    def _move_parts_before(self, stop: int) -> None:
        """So a batch of edits, in the order of the text or against it, moves each part twice."""
        first, distance = self._unmoved
        if distance:
            Part.shift(self.parts[first:stop], distance)
            Part.shift(self.parts[stop:first], -distance)
        self._unmoved = stop, distance if stop < len(self.parts) else 0

    def _current_layout(self) -> Layout | None:
        return None if refusal_of(self.store) else layout_of(self.store)

    def _one_part(self, start: int, end: int, old_text: TextStore, layout: Layout) -> _Near | None:
        """For an edit of a few lines that changes nothing but where its part ends."""
        parts, (first, distance) = self.parts, self._unmoved
        growth, end = len(self.store) - len(old_text), end + 1  # With the line's break.
        index = bisect_left(parts, start, 0, first, key=_start)
        if index == first:
            index = bisect_left(parts, start - distance, first, key=_start)
        if not index or end - start + abs(growth) >= CHUNK_SIZE:
            return None
        self._move_parts_before(index)
        was, old = parts[index - 1].outline, old_text.slice(start, end - growth)
        if end - growth < was.end and keeps_outline(old, self.store.slice(start, end), was, layout):
            return index - 1, index, [was._replace(end=was.end + growth)]
        return None

    def _outline_near(self, start: int, end: int, growth: int, layout: Layout) -> _Near:
        parts = self.parts
        self._move_parts_before(len(parts))
        before = bisect_left(parts, start, key=_start)
        offset = parts[before - 1].start if before else 0
        first, shapes = bisect_left(parts, offset, key=_start), list[PartOutline]()
        for shape in outline_from(offset, self.store, layout):
            if shape.start > end and not any(shape.repairs):
                was = shape._replace(start=shape.start - growth, end=shape.end - growth)
                stop = bisect_left(parts, was.start, key=_start)
                if stop < len(parts) and parts[stop].outline == was:
                    return first, stop, shapes
            shapes.append(shape)
        return first, len(parts), shapes

    def _following(
        self, earlier: list[CheckedPart], shapes: list[PartOutline], edit: Edit
    ) -> list[CheckedPart]:
        # Each old part by where it should now start, if the edit left that alone.
        survivors = {
            part.start if part.start <= edit.start else edit.forward(part.start): part
            for part in earlier
            if part.start <= edit.start or part.start > edit.old_end
        }
        parts = []
        for shape in shapes:
            old = survivors.pop(shape.start, None)
            if not (old and _reads_alike(old, shape) and self._carry_over(old, edit, shape)):
                old = self._unread(shape)
            old.move(shape)
            parts.append(old)
        self.dropped += sum(part.length for part in {*earlier} - {*parts} if part.is_read)
        return parts

    def _carry_over(self, part: CheckedPart, edit: Edit, shape: PartOutline) -> bool:
        """False if the part must be read anew."""
        is_clear = part.end < edit.start or part.start > edit.old_end
        if is_clear and part.length == shape.end - shape.start:
            return _pairs_alike(part, shape)
        if part.start != shape.start or part.start > edit.start:
            return False
        if edit.old_end > part.end or part.end + edit.growth != shape.end:
            # A cut has come or gone, so the part's own change runs to its end.
            edit = Edit(min(edit.start, part.end, shape.end), part.end, shape.end)
        return self._reparse(part, edit, shape)

    def _unread(self, shape: PartOutline) -> CheckedPart:
        return CheckedPart(self.store, shape, self._forms, self._reached)

    def _reached(self, offset: int) -> None:
        self.progress(offset / max(len(self.store), 1))

    def _reparse(self, part: CheckedPart, edit: Edit, shape: PartOutline) -> bool:
        """False if the part must be read anew."""
        if not part.is_read or part.refused or refusal_of(self.store):
            return False
        self._forms.is_editing = True
        try:
            stale = self._follow(part, part.reparse(edit, shape.repairs))
            for _ in range(_MOST_REFRESHED):
                stale = {(name, op) for name, op in stale if _is_stale(part, name, op)}
                if not stale:
                    return True
                if len(stale) > _MOST_REFRESHED:
                    break
                first = min((op for _, op in stale), key=lambda op: op.start)
                stale |= self._follow(part, [part.refresh(first)])
        except (TooDeep, Misread):
            pass
        finally:
            self._forms.is_editing = False
        return False

    def _follow(self, part: CheckedPart, changes: Iterable[Change]) -> set[tuple[str, Op]]:
        """Check each change. Returns the users of the aliases that were redefined."""
        names = set[str]()
        for change in changes:
            part.checker_so_far.apply(change)
            self.dropped += sum(map(_length, change.removed)) - sum(map(_length, change.kept))
            items = change.removed + change.added
            names.update(op.form.label for op in items if op.form.name == ALIAS)
        users = part.checker_so_far.definitions.alias_users
        return {(name, op) for name in names for op in users.get(name, ())}


def _reads_alike(part: Part, shape: PartOutline) -> bool:
    return (part.dump_title is None) == (shape.dump_title is None) and part.capture == shape.capture


def _pairs_alike(part: Part, shape: PartOutline) -> bool:
    """Where a cut is in the middle of a line, the rest of that line has a say in lone braces."""
    return part.repairs.shifted(shape.start - part.start) == shape.repairs


def _is_stale(part: CheckedPart, name: str, op: Op) -> bool:
    """Whether an op is still in the tree, and was read when the alias meant something else."""
    if op not in part.checker_so_far.definitions.alias_users.get(name, ()):
        return False
    definition = part.alias_definition(name, op.start)
    return (name, definition.form.alias_value if definition else None) not in op.form.aliases
