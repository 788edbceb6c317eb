"""The dumps of a capture, each compared with the previous state of its op."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from mlir_lsp.lint.dumps.comparison import Comparison, changed_resources, is_verbatim, tally
from mlir_lsp.lint.dumps.listings import Listing, ListingReader, Printed
from mlir_lsp.lint.dumps.pacing import paced, pause
from mlir_lsp.lint.dumps.states import Place, State, States, Version
from mlir_lsp.lint.dumps.titles import Title, title_of
from mlir_lsp.syntax.cutting.captures import capture_of, headers_in
from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.text.store import TextStore


class Dump(NamedTuple):
    title: Title
    line: int
    """That of its header, from 0."""
    printed: Printed | None
    """None if it is cut short, interrupted or printed without its regions."""
    file: str = ""


@dataclass
class Step:
    index: int
    """From 1."""
    dump: Dump
    old: Listing | None = None
    """None with nothing to compare."""
    added: int = 0
    removed: int = 0
    new_ops: Counter[str] = field(default_factory=Counter)
    lost_ops: Counter[str] = field(default_factory=Counter)
    """These two leave out the ops that only moved or got other operands."""
    origins: Sequence[Place] = ()
    """Where each line was first printed."""
    authors: Sequence[str] = ()
    """The passes that made the change. For a dump before a pass, those are earlier ones."""

    @property
    def changed(self) -> bool | None:
        return None if self.old is None else bool(self.added or self.removed)

    @property
    def target(self) -> str:
        head = self.dump.printed.listing.shapes[0] if self.dump.printed else None
        return self.dump.title.scope or ((head.symbol or head.op) if head else "")

    @property
    def name(self) -> str:
        """As in "12 canonicalize @main"."""
        title = self.dump.title
        when = "before " * (title.when == "before")
        return f"{self.index} {when}{title.name} {self.target}".rstrip()

    @property
    def outcome(self) -> str:
        if self.changed:
            said = tally(self.added, self.removed)
            if self.dump.title.when == "before" and self.authors:
                said += f" by {' or '.join(self.authors)}"
        elif self.old:
            said = "no change"
        else:
            said = "first seen" if self.dump.printed else "incomplete"
        return f"failed, {said}" if self.dump.title.failed else said

    @property
    def label(self) -> str:
        return f"{self.name} {self.outcome}"


def dumps_in(store: TextStore, reader: ListingReader, file: str = "") -> Iterator[Dump]:
    capture = capture_of(store, len(store))
    if capture is None:
        return
    ends = len(store), len(store), ""
    for (start, end, words), (following, _, _) in pairwise([*headers_in(store), ends]):
        pause()
        text = capture.stripped(lexable(store.slice(end, following)))
        yield Dump(title_of(words), store.line_of(start), reader.read(text), file)


def history(dumps: Sequence[Dump]) -> list[Step]:
    dumped_ops = {dump.printed.listing.shapes[0].op for dump in dumps if dump.printed}
    states, steps = States(dumped_ops), []
    started: dict[State, Step] = {}
    for index, dump in enumerate(dumps, 1):
        pause()
        steps.append(step := Step(index, dump))
        if dump.printed is None:
            # Whatever it changed would be laid at the door of a later pass.
            states, started = States(dumped_ops), {}
            continue
        is_top = dump.printed.is_top or dump.title.scope is not None
        new = Version(dump.printed.listing, ())
        state = states.find(new, is_top)
        _compare(step, dump.printed.rows, state.latest() if state else None, new)
        earlier = _unfinished(state, started) if state and started else []
        step.authors = earlier if dump.title.when == "before" else [dump.title.name]
        state = states.put(state, new, is_top, index)
        if dump.title.when == "before":
            started[state] = step
        if dump.printed.ends_run:
            states, started = States(dumped_ops), {}
    return steps


def _compare(step: Step, rows: Sequence[int], old: Version | None, new: Version) -> None:
    """Fills in the step, and the origins of the new version."""
    if old is None:
        step.origins = new.origins = [Place(step.index, row) for row in rows]
        step.new_ops = Counter(shape.op for shape in new.listing.shapes)
        return
    step.old, step.origins = old.listing, old.origins
    step.added = step.removed = len(changed_resources(old.listing, new.listing))
    if is_verbatim(old.listing, new.listing):
        new.take_over(old)
        return
    comparison = Comparison(old.listing, new.listing, old.wiring, new.wiring)
    survivors, taken = comparison.survivors, set(comparison.survivors.values())
    step.added += len(new.listing) - len(comparison.kept)
    step.removed += len(old.listing) - len(comparison.kept)
    step.new_ops = Counter(s.op for b, s in enumerate(new.listing.shapes) if b not in survivors)
    step.lost_ops = Counter(s.op for a, s in enumerate(old.listing.shapes) if a not in taken)
    step.origins = new.origins = [
        old.origins[survivors[line]] if line in survivors else Place(step.index, row)
        for line, row in enumerate(paced(rows))
    ]


def _unfinished(state: State, started: dict[State, Step]) -> list[str]:
    """The passes that began on an op, in it or around it, since all of it was last seen."""
    inside = [started.pop(each) for each in state.walk() if each in started]
    around = [started[each] for each in state.outwards() if each in started]
    steps = sorted(inside + around, key=lambda step: step.index)
    return list(dict.fromkeys(s.dump.title.name for s in steps if s.index >= state.dumped))
