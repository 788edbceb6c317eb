"""The bodies of a large part's functions, which are read and checked one by one.

So another process can check some of them, and the findings need not wait for all to be read here.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import NamedTuple, TypeVar

from mlir_lsp.analysis.incremental.checker import Checker
from mlir_lsp.analysis.lookahead import Lookahead
from mlir_lsp.analysis.progress import Stages
from mlir_lsp.syntax.reader.part import Part, ancestry
from mlir_lsp.syntax.reader.skipping import SkippingReader
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.syntax.tree.unread import leave_unread, look_into

T = TypeVar("T")
Step = Callable[[], None]

_LOOKED_AHEAD = 150_000
"""Characters. It is one step, so a request may have to wait for it."""


class Clearance(NamedTuple):
    """Says that a text has no findings, and holds what the hints about a whole file need."""

    unknown_dialects: frozenset[str]
    looks_newer: bool


class Misread(BaseException):
    """A body did not end where it seemed to. Its part is unread again, so the work can be repeated.

    It is no `Exception`, which would be blamed on the rule that looked into the body.
    """


def despite_misreading(work: Callable[[], T]) -> T:
    """Whoever has a part skip its bodies does all work on it through this."""
    while True:
        with suppress(Misread):  # It comes once for each part at most.
            return work()


class Bodies:
    """While some are unread, nothing outside the bodies may change: clearances rest on that."""

    def __init__(
        self,
        part: Part,
        reader: SkippingReader,
        checker: Checker,
        clearances: Mapping[int, Clearance | None],
        give_up: Step,
    ) -> None:
        self._clearances = clearances
        self._part, self._reader, self._checker, self._give_up = part, reader, checker, give_up
        regions = (region for op in part.root.walk() for region in op.regions)
        self.unread = {body: reader.places[body].brace for body in regions if body in reader.places}
        """In the order of the text, each with the key of its clearance."""
        self.cleared: dict[Region, Clearance] = {}
        """Those of the unread ones that have no findings, in the same order."""
        self._unchecked = deque(self.unread)
        self._lookahead, self._looked_to = Lookahead(part.forms), 0
        self._looked_into: list[Region] = []
        owners = {body.owner for body in self.unread}
        checker.waiting = [op for op in checker.waiting if op not in owners]
        checker.may_start_over = not self.unread

    def start(self) -> None:
        # What a body's ops do with the values outside it must be known when those are checked.
        entangled = [body for body in self.unread if _may_use_outer_values(body)]
        for body in self.unread:
            leave_unread(body, self._read)
        for body in entangled:
            look_into(body)

    @property
    def worth_sharing(self) -> list[Region]:
        """The document would have begun on a very large one before another core has cleared it."""
        return [body for body in self.unread if 2 * body.length < self._part.root.length]

    def holds(self, region: Region) -> bool:
        return not self._reader.places.keys().isdisjoint(ancestry(region))

    def steps_to_check(self) -> Iterator[Step]:
        while self._unchecked:
            body = self._unchecked[0]
            if body not in self.unread:
                self._unchecked.popleft()
            elif clearance := self._clearances.get(self.unread[body]):
                self.cleared[self._unchecked.popleft()] = clearance
            elif self._lookahead.pays and self.unread[body] >= self._looked_to:
                yield self._look_at_the_next
            else:
                yield partial(self._check, body)

    def steps_to_read(self) -> Iterator[Step]:
        return (partial(self._check, body) for body in [*self.unread])

    def look_ahead(self, bodies: Iterable[Region]) -> None:
        """For those that are about to be read."""
        text, unread = self._reader.text, self.unread
        short = (body for body in bodies if body in unread and body.length <= _LOOKED_AHEAD)
        self._lookahead.prepare(text[unread[body] : unread[body] + body.length] for body in short)

    def _look_at_the_next(self) -> None:
        end = self._looked_to = self.unread[self._unchecked[0]] + _LOOKED_AHEAD
        unread = (body for body in self._unchecked if body in self.unread)
        near = takewhile(lambda body: self.unread[body] < end, unread)
        self.look_ahead(body for body in near if not self._clearances.get(self.unread[body]))

    def catch_up(self) -> None:
        """Check what has been read, and any body that this looks into."""
        self._checker.catch_up(Stages(self._part.progress, self._part.start, 0).judging)

    def read_first_of(self, known: set[Op], has_one: Callable[[Clearance], object]) -> None:
        """Make sure that the first op of a kind has been read, given those that have."""
        for step in self.steps_to_check():  # They are left if the whole part has a clearance.
            step()
        body = next((body for body, clearance in self.cleared.items() if has_one(clearance)), None)
        if body and not any(op.start < body.start for op in known):
            look_into(body)

    def clear(self, body: Region) -> Clearance | None:
        """None too if its findings depend on what is inside another body."""
        if body not in self.unread:
            return None
        looked_into, self._looked_into = self._looked_into, []
        for other in looked_into:
            leave_unread(other, lambda region: self._looked_into.append(region))
        self._check(body)
        assert body.owner
        ops = [*body.owner.walk()]
        if self._looked_into != [body] or not self._checker.findings.keys().isdisjoint(ops):
            return None
        definitions = self._checker.definitions
        foreign = definitions.foreign_ops.intersection(ops)
        dialects = frozenset(name for op in foreign for name in op.form.unknown_dialects)
        return Clearance(dialects, not definitions.newer_ops.isdisjoint(ops))

    def _check(self, body: Region) -> None:
        look_into(body)
        self._checker.catch_up(self._stages(body).judging)

    def _read(self, body: Region) -> None:
        reader, checker, stages = self._reader, self._checker, self._stages(body)
        reader.earlier_alias = self._part.aliases_before(stages.start)
        reader.progress = stages.reading
        if not reader.read_body(body):
            self._give_up()
            raise Misread
        del self.unread[body]
        if not self.unread:
            reader.text = ""  # A copy of the whole part.
        self.cleared.pop(body, None)
        self._looked_into.append(body)
        assert body.owner
        checker.waiting.append(body.owner)
        checker.take_in(body.add_items_to([]), stages.taking_in)
        checker.may_start_over = not self.unread

    def _stages(self, body: Region) -> Stages:
        return Stages(self._part.progress, body.start, body.length)


def _may_use_outer_values(body: Region) -> bool:
    assert body.owner
    return not body.sealed or any(region.values for region in ancestry(body.owner.region))
