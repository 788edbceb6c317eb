"""A part with its findings, and what lets a part stay unread."""

from collections.abc import Callable, Collection, Iterator
from hashlib import blake2b
from operator import attrgetter
from typing import NamedTuple

from mlir_lsp.analysis.bodies import Bodies, Clearance, Step
from mlir_lsp.analysis.incremental.checker import Checker
from mlir_lsp.analysis.incremental.plan import plans_of
from mlir_lsp.analysis.progress import Stages
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.outline import PartOutline
from mlir_lsp.syntax.reader.part import Part
from mlir_lsp.syntax.reader.reader import Reader
from mlir_lsp.syntax.reader.skipping import SkippingReader
from mlir_lsp.syntax.reader.window import Source
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.text.store import TextStore

TEXT_READ_TOGETHER = 60_000
_name = attrgetter("form.name")


class Content(NamedTuple):
    """All that a part's findings depend on, if its braces match."""

    text: str
    is_dump: bool

    @property
    def fingerprint(self) -> bytes:
        return blake2b(self.text.encode(errors="surrogatepass")).digest() + bytes(self.is_dump)


class CheckedPart(Part):
    _checker: Checker
    _skipping: SkippingReader | None = None

    def __init__(
        self,
        store: TextStore,
        shape: PartOutline,
        forms: FormCache,
        progress: Callable[[int], None],
    ) -> None:
        super().__init__(store, shape, forms, progress)
        self.clearance: Clearance | None = None
        """Its own or that of an equal text. It stands in for the findings until an edit."""
        self.body_clearances: dict[int, Clearance | None] | None = None
        """If given before the part is read, its functions' bodies are left for later. Any thread
        may add to it."""
        self._fingerprint = b""
        self.bodies: Bodies | None = None
        self.on_leaving_bodies: Callable[[CheckedPart], None] | None = None

    @property
    def awaits_check(self) -> bool:
        return self.is_checked and not (self.is_read or self.clearance)

    @property
    def checker(self) -> Checker:
        for step in self.steps_to_read():
            step()
        return self.checker_so_far

    @property
    def checker_so_far(self) -> Checker:
        """Its tables lack what is in the bodies that nothing has looked into."""
        if not self.is_read:
            self.read()
        return self._checker

    @property
    def findings(self) -> dict[Op, list[Finding]]:
        """Those of all ops that have been read."""
        checker = self.checker_so_far
        if self.bodies:
            self.bodies.catch_up()
        return checker.findings

    @property
    def unknown_dialects(self) -> Collection[str]:
        if self.clearance:
            return self.clearance.unknown_dialects
        found = self.checker_so_far.definitions.unknown_dialects
        if not self.bodies:
            return found
        return set(found).union(*[each.unknown_dialects for each in self.bodies.cleared.values()])

    @property
    def looks_newer(self) -> bool:
        """Whether it holds what only a newer LLVM writes."""
        return self.clearance.looks_newer if self.clearance else bool(self.early_newer_ops)

    @property
    def early_newer_ops(self) -> set[Op]:
        """Some of the ops that only a newer LLVM reads, the first among them."""
        ops = self.checker_so_far.definitions.newer_ops
        if self.bodies:
            self.bodies.read_first_of(ops, lambda clearance: clearance.looks_newer)
        return ops

    @property
    def early_foreign_ops(self) -> set[Op]:
        """The same for those that mention an unknown dialect."""
        ops = self.checker_so_far.definitions.foreign_ops
        if self.bodies:
            self.bodies.read_first_of(ops, lambda clearance: clearance.unknown_dialects)
        return ops

    def cleared(self) -> Clearance | None:
        """None if it has findings."""
        if self.has_findings:
            return None
        return Clearance(frozenset(self.unknown_dialects), self.looks_newer)

    @property
    def has_findings(self) -> bool:
        return self.clearance is None and bool(self.findings or any(self.repairs))

    @property
    def fingerprint(self) -> bytes:
        self._fingerprint = self._fingerprint or self.content.fingerprint
        return self._fingerprint

    @property
    def content(self) -> Content:
        store, capture = self.store, self.capture
        if capture and any(capture):
            return Content(capture.slice(store, self.start, self.end), self.dump_title is not None)
        return Content(store.slice(self.start, self.end), self.dump_title is not None)

    def steps_to_read(self) -> Iterator[Step]:
        if not self.is_read:
            yield self.read
        if bodies := self.bodies:
            yield from bodies.steps_to_read()
            yield bodies.catch_up
            self.bodies = self.body_clearances = None

    def read(self) -> None:
        super().read()
        stages = self._stages
        self._take_in(self._items_to_check())
        self._checker.catch_up(stages.judging)

    @staticmethod
    def read_together(parts: Collection["CheckedPart"]) -> None:
        """Stage by stage and op by op, while the code for each is in the processor's cache."""
        for part in parts:
            Part.read(part)
        items = {part: part._items_to_check() for part in parts}
        unplanned = [op for ops in items.values() for op in ops if not op.form.plan]
        plans_of(sorted(unplanned, key=_name))
        for part, ops in items.items():
            part._take_in(ops)
        Checker.catch_up_together(part._checker for part in parts)
        for part in parts:
            if part._checker.waiting:
                part._checker.catch_up(part._stages.judging)

    def _items_to_check(self) -> list[Op]:
        """A dump has a location alias for each op, and nothing can be wrong with most."""
        ops = []
        for op in self.root:
            form = op.form
            is_plain_alias = form.model and not (form.is_op or form.location_aliases)
            if not (is_plain_alias and self.aliases[form.label][0] is op):
                ops.append(op)
                for region in op.regions:
                    region.add_items_to(ops)
        return ops

    def _take_in(self, ops: list[Op]) -> None:
        reader, stages, self._skipping = self._skipping, self._stages, None
        checker = self._checker = Checker(self, ops, stages.taking_in)
        if reader and self.body_clearances is not None and not self.refused:
            self.bodies = Bodies(self, reader, checker, self.body_clearances, self._stop_skipping)
            self.bodies.start()
            if self.on_leaving_bodies:
                self.on_leaving_bodies(self)

    @property
    def _stages(self) -> Stages:
        skipped = self._skipping.skipped if self._skipping else 0
        return Stages(self.progress, self.start, self.length - skipped)

    def _whole_reader(self, source: Source) -> Reader:
        if self.body_clearances is None:
            return super()._whole_reader(source)
        self._skipping = SkippingReader(source, self.start, self.forms)
        return self._skipping

    def _stop_skipping(self) -> None:
        self.bodies = self.body_clearances = None
        self.forget_tree()

    def _before_change(self, region: Region, replaces_items: bool) -> None:
        self.clearance, self._fingerprint = None, b""
        if self.bodies:
            self.bodies.catch_up()
            if replaces_items and not self.bodies.holds(region):
                for step in self.steps_to_read():
                    step()

    def _reading(self, offset: int) -> None:
        self._stages.reading(offset - (self._skipping.skipped if self._skipping else 0))
