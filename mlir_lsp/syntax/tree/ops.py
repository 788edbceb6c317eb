"""The tree of ops and regions. Offsets are relative, so an edit moves almost nothing after it."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple, Optional

from mlir_lsp.ir.base import Type
from mlir_lsp.syntax.tree.form import Binding, Form, RegionForm
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.spans import Span

RUN_LENGTH = 128

_UNWRITTEN = RegionForm(None)

_at = attrgetter("at")
_ops = attrgetter("ops")


class Value:
    """An op's result, or an argument of a block or region. The analysis makes these."""

    __slots__ = ("agreed", "binding", "index", "name", "op", "region", "type", "users")

    def __init__(
        self, name: str, type_: Type, op: "Op", index: int, binding: Binding, region: "Region"
    ) -> None:
        self.name = name
        """Without the `%`. The results of `%r:2` share one."""
        self.type = type_
        self.op = op
        """The op or label whose text defines it."""
        self.index = index
        """Its place among `op.results`, or among the arguments that an op's header declares."""
        self.binding = binding
        self.region = region
        """The region in which it is visible."""
        self.users: list[Op] = []
        """Once for each use, in no particular order."""
        self.agreed: Type | None = type_
        """The type that every user has asked for, or None if they may not agree."""

    @property
    def is_result(self) -> bool:
        return self.region is self.op.region and self.op.form.is_op

    @property
    def number(self) -> int:
        """The 1 in `%r#1`."""
        if self.binding.count == 1:
            return 0
        return self.index - next(v.index for v in self.op.results if v.binding is self.binding)

    @property
    def spelling(self) -> str:
        """How a use is written."""
        return f"%{self.name}#{self.number}" if self.binding.count > 1 else f"%{self.name}"

    def __repr__(self) -> str:
        return f"<Value {self.spelling}: {self.type}>"


class Op:
    """An item of a region: an op or, where `form.is_op` is False, a label or an alias."""

    __slots__ = (
        *("at", "length", "form", "names", "regions", "region", "run", "prev", "next"),
        *("operands", "results", "watching", "sound"),
    )
    region: "Region"
    run: "Run"

    def __init__(self, form: Form, names: Sequence[str], at: int, length: int) -> None:
        self.form = form
        self.names = names
        """The value names that masking took out, in the order of the text."""
        self.at = at
        self.length = length
        self.regions: Sequence[Region] = ()
        self.prev: Op | None = None
        self.next: Op | None = None
        self.operands: Sequence[Value | None] = ()
        """What each of `form.operands` refers to; None where that is undefined."""
        self.results: Sequence[Value] = ()
        """The named results, or a label's arguments. Empty when the text names none."""
        self.watching: list[Hashable] | None = None
        """What its checks looked at, so that they run again when that changes."""
        self.sound = False
        """Whether it is known and fully read, and its own text keeps its definition and rules."""

    @property
    def name(self) -> str:
        return self.form.name

    @property
    def offset(self) -> int:
        """From the start of its region, and so good for ordering siblings."""
        return self.run.at + self.at

    @property
    def start(self) -> int:
        return self.region.start + self.run.at + self.at

    @property
    def end(self) -> int:
        return self.start + self.length

    @property
    def parent(self) -> Optional["Op"]:
        """None at the top of a part."""
        return self.region.owner

    def locate(self, span: Span) -> Span:
        """The document offsets of a span of `form.text`."""
        start = self.start
        return start + self._unmask(span[0]), start + self._unmask(span[1])

    def _unmask(self, offset: int) -> int:
        text = self.form.text
        # An op with bulk data has few names, and problem them beats counting through the data.
        if len(self.names) == 1:
            grown = len(self.names[0]) * (text.find("%") < offset)
        else:
            grown = sum(map(len, self.names[: text.count("%", 0, offset)]))
        for region, shape in zip(self.regions, self.form.regions, strict=True):
            if shape.offset is not None and offset >= shape.offset + len(REGION):
                grown += region.length - len(REGION)
        return offset + grown

    def walk(self) -> Iterator["Op"]:
        """This item and all inside it, in the order of the text."""
        yield self
        for region in self.regions:
            yield from region.walk()

    def __repr__(self) -> str:
        return f"<Op {self.form.name} {list(self.names)}>"


def by_offset(op: Op) -> int:
    """Sorts the items of one region into text order."""
    return op.run.at + op.at


class Run:
    """Neighbouring items that move together."""

    __slots__ = ("at", "ops")

    def __init__(self, at: int, ops: list[Op]) -> None:
        self.at = at
        self.ops = ops


class Flow(NamedTuple):
    """The control flow of a region. Blocks are numbered in the order of the text."""

    later_labels: list[Op]
    """Those of all blocks but the first."""
    edges: list[list[int]]
    subtrees: dict[int, range]
    """For each reachable block, a range that holds the start of every range that it dominates."""

    def block_of(self, op: Op) -> int:
        return bisect_right(self.later_labels, op.offset, key=by_offset)

    def is_reachable(self, block: int) -> bool:
        return block in self.subtrees

    def dominates(self, above: int, below: int) -> bool:
        """`below` must be reachable."""
        return above in self.subtrees and self.subtrees[below].start in self.subtrees[above]


class Region:
    """The items between a pair of braces, labels among them, or those at the top of a part."""

    __slots__ = (
        *("at", "length", "dialect", "runs", "owner", "closed", "shape", "values", "arguments"),
        *("duplicates", "labels", "symbols", "flow", "branching", "sealed", "on_first_look"),
        "is_inferred",
    )

    def __init__(self, at: int, dialect: str) -> None:
        self.at = at
        """From the start of its owner, or of the document."""
        self.length = 0
        self.dialect = dialect
        """The default dialect."""
        self.runs: list[Run] = []
        self.owner: Op | None = None
        self.closed = True
        """False when its `}` is missing."""
        self.is_inferred = False
        """Whether it is taken for a region only because of an op further inside."""
        self.shape = _UNWRITTEN
        self.on_first_look: Callable[[Region], None] | None = None

        # The analysis fills these in.
        self.values: dict[str, Value] = {}
        self.arguments: Sequence[Value] = ()
        """Those that the owner's header declares. A first label's are that label's `results`."""
        self.duplicates: dict[str, list[Value]] | None = None
        self.labels: dict[str, list[Op]] | None = None
        self.symbols: dict[str, list[Op]] | None = None
        self.flow: Flow | None = None
        """Worked out on demand, for a region with several blocks."""
        self.branching = False
        """Whether it has more than one block."""
        self.sealed = False
        """Whether it is isolated from above, or hides outer names."""

    def forget_analysis(self) -> None:
        self.values, self.branching = {}, False
        self.duplicates = self.labels = self.symbols = self.flow = None

    @property
    def start(self) -> int:
        """The offset of its `{`."""
        offset, region = self.at, self
        while owner := region.owner:
            region = owner.region
            offset += region.at + owner.run.at + owner.at
        return offset

    @property
    def end(self) -> int:
        return self.start + self.length

    @property
    def first(self) -> Op | None:
        return self.runs[0].ops[0] if self.runs else None

    @property
    def last(self) -> Op | None:
        return self.runs[-1].ops[-1] if self.runs else None

    def __iter__(self) -> Iterator[Op]:
        runs = self.runs
        return iter(runs[0].ops) if len(runs) == 1 else chain.from_iterable(map(_ops, runs))

    def walk(self) -> Iterator[Op]:
        """Every item inside, in the order of the text."""
        pending = [iter(self)]
        while pending:
            for op in pending[-1]:
                yield op
                if op.regions:
                    pending += map(iter, reversed(op.regions))
                    break
            else:
                pending.pop()

    def add_items_to(self, ops: list[Op]) -> list[Op]:
        """As `walk`, but sooner done where all are needed."""
        for run in self.runs:
            for op in run.ops:
                ops.append(op)
                for region in op.regions:
                    region.add_items_to(ops)
        return ops

    def item_before(self, offset: int) -> Op | None:
        """The last item that starts at or before `offset`, counted from this region's start."""
        index = bisect_right(self.runs, offset, key=_at) - 1
        if index < 0:
            return None
        run = self.runs[index]
        index = bisect_right(run.ops, offset - run.at, key=_at) - 1
        return run.ops[index] if index >= 0 else run.ops[0].prev

    def fill(self, ops: list[Op]) -> None:
        """Give an empty region its items, whose `at` counts from the region's start."""
        self.runs = self._link(ops, None, None) if ops else []

    def splice(self, after: Op | None, before: Op | None, ops: list[Op], growth: int) -> None:
        """Put `ops` in place of the items between two others, and move what follows them."""
        first = self.runs.index(after.run) if after else 0
        last = self.runs.index(before.run, first) + 1 if before else len(self.runs)
        head = after.run.ops[: after.run.ops.index(after) + 1] if after else []
        tail = before.run.ops[before.run.ops.index(before) :] if before else []
        for op in head:
            op.at += op.run.at
        for op in tail:
            op.at += op.run.at + growth
        runs = self._link(
            [*head, *ops, *tail], head[0].prev if head else None, tail[-1].next if tail else None
        )
        self.runs[first:last] = runs
        if growth:
            self._grow(first + len(runs), growth)

    def _link(self, ops: list[Op], prev: Op | None, following: Op | None) -> list[Run]:
        runs = []
        # Splitting evenly keeps runs from dwindling under repeated edits.
        size = len(ops) // (len(ops) // RUN_LENGTH + 1) + 1
        for start in range(0, len(ops), size):
            base = ops[start].at
            runs.append(run := Run(base, ops[start : start + size]))
            for op in run.ops:
                op.region = self
                op.run = run
                op.prev = prev
                op.at -= base
                if prev:
                    prev.next = op
                prev = op
        if prev:
            prev.next = following
        if following:
            following.prev = prev
        return runs

    def _grow(self, first_moved_run: int, growth: int) -> None:
        region = self
        while True:
            region.length += growth
            for run in region.runs[first_moved_run:]:
                run.at += growth
            owner = region.owner
            if owner is None:
                return
            owner.length += growth
            for sibling in owner.regions:
                if sibling.at > region.at:
                    sibling.at += growth
            for op in owner.run.ops[owner.run.ops.index(owner) + 1 :]:
                op.at += growth
            region = owner.region
            first_moved_run = region.runs.index(owner.run) + 1
