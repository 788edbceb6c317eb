"""One independent part of a document, and reparsing it op by op."""

from bisect import insort
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from mlir_lsp.ir.interning import Node
from mlir_lsp.syntax.parser.dialect_parser import AliasLookup
from mlir_lsp.syntax.parser.parse_errors import too_deep
from mlir_lsp.syntax.reader.file_limits import refusal_of
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.outline import PartOutline
from mlir_lsp.syntax.reader.pieces import piece_end
from mlir_lsp.syntax.reader.reader import Reader, TooDeep
from mlir_lsp.syntax.reader.window import Source, WindowTooSmall
from mlir_lsp.syntax.recovery.braces import NO_REPAIRS, Repairs
from mlir_lsp.syntax.tree.form import ALIAS, LABEL, Form, Reading
from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.syntax.tree.ops import Op, Region, by_offset
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.store import TextStore

_FIRST_WINDOW = 2_048
_BULKY = 20_000
"""An op of this length, such as a model's weights, is worth not reading again."""
_LOOKBEHIND = 2
"""How many earlier items may have looked at a piece of text while they were read."""


class Change(NamedTuple):
    """Neighbouring items of one region were replaced."""

    region: Region
    removed: list[Op]
    added: list[Op]
    kept: dict[Region, Op]
    """Regions that passed unchanged from a removed op to an added one, with their old owners."""
    neighbours: tuple[Op | None, Op | None] = (None, None)


class Edit(NamedTuple):
    """The text from `start` to `old_end` now runs to `new_end`."""

    start: int
    old_end: int
    new_end: int

    @property
    def growth(self) -> int:
        return self.new_end - self.old_end

    def forward(self, offset: int) -> int:
        """Where an old offset is now."""
        return offset + self.growth if offset >= self.old_end else min(offset, self.start)

    def backward(self, offset: int) -> int:
        return offset - self.growth if offset >= self.new_end else min(offset, self.start)


class Part:
    """Its text is read when its tree is first asked for."""

    def __init__(
        self,
        store: TextStore,
        shape: PartOutline,
        forms: FormCache,
        progress: Callable[[int], None],
    ) -> None:
        self.store, self.forms, self.progress = store, forms, progress
        self.is_read = self._refused = False
        self._root = Region(shape.start, "builtin")
        self._root.length = shape.end - shape.start
        self.aliases: dict[str, list[Op]] = {}
        """The definitions of each alias, in text order."""
        self.move(shape)

    @property
    def root(self) -> Region:
        if not self.is_read:
            self.read()
        return self._root

    @property
    def refused(self) -> bool:
        """Whether the text is past a limit, so that the tree holds only the error about that."""
        return self.root.first is not None and self._refused

    def read(self) -> None:
        store, start = self.store, self.start
        if refusal := refusal_of(store):
            self._refuse(refusal, 0)
            return
        source = Source(store, self.end, self.repairs, len(store), self.capture)
        reader = self._whole_reader(source)
        reader.progress = self._reading
        try:
            ops = list(reader.items(0, self._root.length, "builtin"))
        except TooDeep as error:
            self._refuse(too_deep(0), error.offset - start)
            return
        _place(reader, set(ops))
        self._root.fill(ops)
        self._index_aliases([], ops)
        self.is_read = True

    def forget_tree(self) -> None:
        length, self._root = self._root.length, Region(self.start, "builtin")
        self._root.length, self.aliases, self.is_read = length, {}, False

    def _whole_reader(self, source: Source) -> Reader:
        return Reader(source, self.start, self.forms)

    def _before_change(self, region: Region, replaces_items: bool) -> None:
        """Called while the tree is still as it was."""

    def _reading(self, offset: int) -> None:
        self.progress(offset)

    def _refuse(self, problem: Problem, offset: int) -> None:
        form = Form("?", self.forms.catalog)
        form.reading, form.parsed, form.end, form.problems = Reading.DAMAGED, False, 1, [problem]
        self.is_read = self._refused = True
        self._root.fill([Op(form, (), offset, 1)])

    @property
    def start(self) -> int:
        return self._root.at

    @property
    def end(self) -> int:
        return self._root.at + self._root.length

    @property
    def length(self) -> int:
        return self._root.length

    def op_at(self, offset: int) -> Op | None:
        """The innermost item whose text, regions included, holds or ends at `offset`."""
        region, found = self.root, None
        while op := region.item_before(offset - region.start):
            start = op.start
            if offset > start + op.length:
                break
            found = op
            inner = (r for r in op.regions if start + r.at < offset < start + r.at + r.length)
            if (region := next(inner, self.root)) is self.root:
                break
        return found

    def region_at(self, offset: int) -> Region:
        """The innermost region that `offset` is inside."""
        op = self.op_at(offset)
        if op is None:
            return self.root
        return next((r for r in op.regions if r.start < offset < r.end + (not r.closed)), op.region)

    def alias_definition(self, name: str, before: int) -> Op | None:
        """The last definition of an alias that ends before an offset."""
        return next((op for op in reversed(self.aliases.get(name, [])) if op.end <= before), None)

    def aliases_before(self, offset: int) -> AliasLookup:
        """Holds until the tree changes."""
        known: dict[str, Node | None] = {}

        def find(name: str) -> Node | None:
            if name not in known:
                definition = self.alias_definition(name, offset)
                known[name] = definition.form.alias_value if definition else None
            return known[name]

        return find

    @property
    def outline(self) -> PartOutline:
        kind = self.dump_title, self.input, self.is_checked, self.capture
        return PartOutline(self.start, self.end, self.repairs, *kind)

    def move(self, shape: PartOutline) -> None:
        """Follow an edit in another part."""
        self._root.at, self.dump_title, self.repairs = shape.start, shape.dump_title, shape.repairs
        self.input, self.is_checked, self.capture = shape.input, shape.is_checked, shape.capture

    @staticmethod
    def shift(parts: Iterable["Part"], distance: int) -> None:
        """Follow an edit that changed nothing but where the parts lie."""
        for part in parts:
            part._root.at += distance
            if part.repairs is not NO_REPAIRS:
                part.repairs = part.repairs.shifted(distance)

    def reparse(self, edit: Edit, repairs: Repairs) -> Iterator[Change]:
        """Bring the tree up to date. Each change is yielded once made. May raise `TooDeep`."""
        dirty = [(edit.start, edit.old_end), *_differences(self.repairs, repairs, edit)]
        self.repairs = repairs
        start, end = min(span[0] for span in dirty), max(span[1] for span in dirty)
        region = self.region_at(start)
        while region.owner and not (region.start < start and end < region.end):
            region = region.owner.region
        change = self._reread_outwards(region, edit, dirty)
        yield change
        # How an op was read can depend on how its region begins, or on any line of an inferred one.
        region, is_at_start = change.region, _is_at_start(change)
        while owner := region.owner:
            if is_at_start or region.is_inferred:
                change = self.refresh(owner)
                yield change
                region, is_at_start = change.region, bool(change.removed) and _is_at_start(change)
            else:
                region = owner.region

    def refresh(self, op: Op) -> Change:
        """Read again an op whose text has not changed."""
        start = op.start
        return self._reread_outwards(op.region, Edit(start, start, start), [(start, start + 1)])

    def _reread_outwards(self, region: Region, edit: Edit, dirty: list[Span]) -> Change:
        while (change := self._reread(region, edit, dirty)) is None:
            assert region.owner is not None
            region = region.owner.region
        return change

    def _reread(self, region: Region, edit: Edit, dirty: list[Span]) -> Change | None:
        """Replace the region's dirty items. None if the region no longer ends where it did."""
        start, end = min(span[0] for span in dirty), max(span[1] for span in dirty)
        after, base = self._restart(region, start)
        first = after.next if after else region.first
        size = edit.new_end - edit.start + _FIRST_WINDOW
        while True:
            reader = self._reader(region, base, size, edit, dirty)
            try:
                read = self._read_until_in_step(reader, region, edit, end)
                break
            except WindowTooSmall:
                size = 8 * max(size, len(reader.text))
        if read is None:
            return None
        added, before = read
        removed = list(takewhile(lambda op: op is not before, _from(first)))
        same = 0
        while same < min(len(added), len(removed)) and _alike(removed[same], added[same]):
            after, same = removed[same], same + 1
        removed, added = removed[same:], added[same:]
        self._before_change(region, bool(removed or added))
        kept = {
            each: each.owner for op in added for each in op.regions if each.owner and each.length
        }
        _place(reader, set(added))
        region.splice(after, before, added, edit.growth)
        if region is self.root:
            self._index_aliases(removed, added)
        return Change(region, removed, added, kept, (after, before))

    def _restart(self, region: Region, dirty: int) -> tuple[Op | None, int]:
        """The last item that an edit at an offset cannot affect, and where to read on from."""
        item = region.item_before(dirty - region.start)
        for _ in range(_LOOKBEHIND):
            if item and item.length > _BULKY and item.end < dirty and self._stands_alone(item):
                return item, item.end
            item = item and item.prev
        if item is None:
            return None, region.start + (region.owner is not None)
        if item.length > _BULKY and self._stands_alone(item):
            return item, item.end
        return item.prev, item.start

    def _stands_alone(self, op: Op) -> bool:
        """Whether an op was all of its piece of text, and what now follows still ends that."""
        form, catalog = op.form, self.forms.catalog
        if not (catalog.shortcuts and form.parsed and form.end == len(form.text)):
            return False
        if op.regions or form.wants_more or any(self.repairs) or any(self.capture or ()):
            return False
        store = self.store
        text = lexable(store.slice(op.end, store.line_start(store.line_of(op.end) + 4)))
        rest = text[: piece_end(text, 0, len(text), op.region.dialect, catalog)]
        return "\n" not in rest and rest.lstrip(" \t")[:2] in ("", "//")

    def _reader(
        self, region: Region, base: int, size: int, edit: Edit, dirty: list[Span]
    ) -> Reader:
        part_end = self.end + edit.growth
        outer = [each.start for each in ancestry(region) if each.owner]
        limit = min([part_end, *(self.repairs.unclosed.get(brace, part_end) for brace in outer)])
        source = Source(self.store, limit, self.repairs, size, self.capture)
        reader = Reader(source, base, self.forms, len(outer))
        origin = region.start
        by_brace: dict[Op, dict[int, Region]] = {}

        def spare_region(offset: int, dialect: str) -> Region | None:
            old = edit.backward(offset)
            owner = region.item_before(old - origin)
            if owner is None or edit.forward(old) != offset:
                return None
            if owner not in by_brace:
                by_brace[owner] = {each.at: each for each in owner.regions if each.length}
            spare = by_brace[owner].get(old - origin - owner.offset)
            if not (spare and spare.closed and spare.dialect == dialect):
                return None
            touched = any(old < end and start < old + spare.length for start, end in dirty)
            return None if touched else spare

        reader.earlier_alias, reader.spare_region = self.aliases_before(base), spare_region
        reader.progress = self.progress
        return reader

    def _read_until_in_step(
        self, reader: Reader, region: Region, edit: Edit, dirty_end: int
    ) -> tuple[list[Op], Op | None] | None:
        """New items, up to the first old one that starts where one must now; and that one."""
        origin, limit = region.start, reader.source.limit
        added = []
        for op in reader.items(origin - reader.base, reader.limit, region.dialect):
            added.append(op)
            old = reader.base + reader.pos - edit.growth
            if old >= dirty_end and reader.base + reader.pos < limit:
                following = region.item_before(old - origin)
                if following and following.offset == old - origin:
                    return added, following
        closed = reader.base + reader.pos < limit
        same_end = reader.base + reader.pos + closed == origin + region.length + edit.growth
        return (added, None) if not region.owner or (same_end and closed == region.closed) else None

    def _index_aliases(self, removed: list[Op], added: list[Op]) -> None:
        for op in removed:
            if op.form.name == ALIAS:
                self.aliases[op.form.label].remove(op)
                if not self.aliases[op.form.label]:
                    del self.aliases[op.form.label]
        for op in added:
            if op.form.name == ALIAS:
                if namesakes := self.aliases.get(op.form.label):
                    insort(namesakes, op, key=by_offset)
                else:
                    self.aliases[op.form.label] = [op]


def ancestry(region: Region) -> Iterator[Region]:
    """The region and those around it."""
    yield region
    while region.owner:
        region = region.owner.region
        yield region


def _is_at_start(change: Change) -> bool:
    after = change.neighbours[0]
    return after is None or after.prev is None or after.prev.prev is None


def _from(op: Op | None) -> Iterator[Op]:
    while op:
        yield op
        op = op.next


def _place(reader: Reader, owners: set[Op]) -> None:
    for region, owner, at, index in reader.placements:
        if owner in owners:
            region.owner, region.at, region.shape = owner, at, owner.form.regions[index]


def _alike(old: Op, new: Op) -> bool:
    return (
        (old.form is new.form or _same_reading(old.form, new.form))
        and (old.offset, old.length, list(old.names)) == (new.at, new.length, list(new.names))
        and [r for r in old.regions if r.length] == [r for r in new.regions if r.length]
    )


def _same_reading(old: Form, new: Form) -> bool:
    """For forms that the cache does not hold, and a label that was offered the line after it."""
    if old.name == new.name == LABEL and old.parsed and new.parsed:
        return (old.text[: old.end], old.aliases) == (new.text[: new.end], new.aliases)
    return old.is_op and (old.text, old.aliases) == (new.text, new.aliases)


def _differences(old: Repairs, new: Repairs, edit: Edit) -> list[Span]:
    """Where, in the old text, a brace is now paired in another way."""
    spans: list[Span] = []
    for was, now in zip(old, new, strict=True):
        moved = {
            (edit.forward(brace), None if other is None else edit.forward(other)): (brace, other)
            for brace, other in was.items()
        }
        points = [point for pair, at in moved.items() if pair not in now.items() for point in at]
        fresh = [point for pair in now.items() if pair not in moved for point in pair]
        points += [edit.backward(point) for point in fresh if point is not None]
        spans += [(point, point + 1) for point in points if point is not None]
    return spans
