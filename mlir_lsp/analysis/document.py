"""A document: its text, its parts' trees and their findings."""

from collections.abc import Iterator
from functools import partial
from sys import maxsize

from mlir_lsp.analysis.bodies import Clearance, Step
from mlir_lsp.analysis.checked_part import TEXT_READ_TOGETHER, CheckedPart
from mlir_lsp.analysis.lookahead import LONGEST_STRETCH, SHORTEST_STRETCH, Lookahead
from mlir_lsp.analysis.parts import Parts
from mlir_lsp.analysis.progress import Progress
from mlir_lsp.analysis.ranges.queries import Answers
from mlir_lsp.analysis.values.evaluator import Evaluator
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.syntax.tree.ops import Op

_HUGE = 10_000_000
LARGE_PART = 300_000
"""More than is read together, so that a `Misread` interrupts no other part."""


class Document(Parts):
    """A part is read when something first looks into it."""

    def __init__(self, text: str, catalog: Catalog, progress: Progress = lambda _: None) -> None:
        super().__init__(text, catalog, progress)
        self.clearances: dict[bytes, Clearance | None] = {}
        """By the fingerprint of a part's content; None where it is known to have findings. Any
        thread may add to it."""
        self._helped_from = maxsize
        """Where the parts begin that other cores have dealt with."""
        self._lookahead, self._looked_to = Lookahead(self._forms), 0
        self._unfinished: CheckedPart | None = None
        """It may get a clearance once its bodies are checked."""

    @property
    def is_huge(self) -> bool:
        """Whether an overview should stop at the parts, as reading them all takes too long."""
        return len(self.parts) > 1 and len(self.store) > _HUGE

    def read_large_parts_by_function(self) -> None:
        """So that no step or request waits for a whole one. All work may then raise `Misread`."""
        for part in self.parts:
            is_large = part.length > LARGE_PART
            if is_large and part.awaits_check and self._may_be_cleared(part):
                part.body_clearances = {}

    def checked_parts(self) -> list[CheckedPart]:
        """Those whose findings count. Each has been read, or has a clearance."""
        for step in self.steps_to_check():
            step()
        return [part for part in self.parts if part.is_checked]

    def steps_to_check(self) -> Iterator[Step]:
        """Short ones, so that the caller can stop between them and ask again later."""
        from_the_end = self.parts[:]
        for index, part in enumerate(self.parts):
            if part.clearance:
                continue
            if part.awaits_check and self.clearances:
                yield from self._steps_from_the_end(from_the_end)
            if part.awaits_check and part.start >= self._looked_to and self._may_be_cleared(part):
                yield partial(self._look_ahead_from, index)
            while self._lookahead.waiting:
                yield self._lookahead.step
            if part.awaits_check:
                yield partial(self._check_from, index) if self._may_be_cleared(part) else part.read
            if part.bodies and part.is_checked and not part.clearance:
                yield from part.bodies.steps_to_check()
                if part is self._unfinished:
                    yield partial(self._finish, part)

    def _steps_from_the_end(self, parts: list[CheckedPart]) -> Iterator[Step]:
        """What other cores could not clear comes first, as they can still help with the rest.

        The parts that they have dealt with are taken from the list.
        """
        while parts:
            part = parts[-1]
            if not part.clearance and part.awaits_check and self._may_be_cleared(part):
                if (fingerprint := part.fingerprint) not in self.clearances:
                    return
                part.clearance, self._helped_from = self.clearances[fingerprint], part.start
                if part.clearance is None:
                    yield part.read
            parts.pop()

    def _may_be_cleared(self, part: CheckedPart) -> bool:
        is_alone = len(self.parts) == 1 or part.on_leaving_bodies is not None
        return self.catalog.shortcuts and not (is_alone or any(part.repairs))

    def _stretch(self, index: int, length: int) -> list[CheckedPart]:
        """The parts from one on that fit in a length, or else that one."""
        last = self._index_at(self.parts[index].start + length)
        return self.parts[index : max(last, index + 1)]

    def _look_ahead_from(self, index: int) -> None:
        """Only a share of the way, as other cores may be coming from the end."""
        start = self.parts[index].start
        length = min((min(len(self.store), self._helped_from) - start) // 4, LONGEST_STRETCH)
        if length < SHORTEST_STRETCH or not self._lookahead.pays:
            self._looked_to = maxsize
            return
        parts = self._stretch(index, length)
        self._looked_to = parts[-1].end
        unequal = {
            part.fingerprint: part
            for part in parts
            if part.awaits_check and part.length <= LARGE_PART
        }
        self._lookahead.add(
            part.content.text for key, part in unequal.items() if key not in self.clearances
        )

    def _check_from(self, index: int) -> None:
        """Read a few parts, but for those that equal one which is known to have no findings."""
        start, unequal = self.parts[index].start, dict[bytes, CheckedPart]()
        # The first steps are short, as they also load the dialects, and so are the last, as other
        # cores may be at the same parts.
        length = min(start, TEXT_READ_TOGETHER, abs(self._helped_from - start) // 4)
        for part in self._stretch(index, length):
            if part.awaits_check and self._may_be_cleared(part):
                fingerprint = part.fingerprint
                part.clearance = self.clearances.get(fingerprint)
                if part.clearance is None:
                    unequal.setdefault(fingerprint, part)
        CheckedPart.read_together(unequal.values())
        for fingerprint, part in unequal.items():
            if part.bodies:
                self._unfinished = part
            else:
                self._keep_clearance(part, fingerprint)

    def _finish(self, part: CheckedPart) -> None:
        self._unfinished = None
        self._keep_clearance(part, part.fingerprint)

    def _keep_clearance(self, part: CheckedPart, fingerprint: bytes) -> None:
        part.clearance = part.cleared()
        if part.clearance:
            self.clearances[fingerprint] = part.clearance

    def op_at(self, offset: int) -> Op | None:
        """The innermost item whose text, regions included, holds or ends at `offset`."""
        return self.part_at(offset).op_at(offset)

    def evaluator_of(self, op: Op) -> Evaluator:
        return self.part_at(op.start).checker_so_far.interpreter

    def ranges_of(self, op: Op) -> Answers:
        return self.part_at(op.start).checker_so_far.ranges

    def text_of(self, op: Op, span: tuple[int, int]) -> str:
        """The user's own text for a span of an op's form."""
        return self.store.slice(*op.locate(span))
