"""The kinds of knowledge about ranges that a dialect supplies. `table.Ranges` adds them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeVar

from mlir_lsp.analysis.ranges.kernels import Kernel
from mlir_lsp.analysis.ranges.model import Bounds, Counter, Range, Relation
from mlir_lsp.analysis.ranges.reading import Watch
from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op, Region, Value

T = TypeVar("T")


class View(Protocol):
    """What a hook may ask. It may read its own op freely, and must `watch` any other."""

    watch: Watch

    def operand(self, op: Op, use: Operand) -> Range:
        """That of an integer or index, under the conditions that guard `op`."""

    def inside(self, region: Region, value: Value) -> Range:
        """That of an integer or index from above a region, under the conditions that guard it."""

    def counter(self, loop: Op, number: int) -> Bounds | None:
        """What one of a loop's counters can be."""

    def size(self, op: Op, use: Operand, dimension: int) -> Range:
        """One of the sizes of a shaped operand."""

    def index(self, op: Op, bounds: Bounds | None) -> Range:
        """These numbers as an index, at the width that it has at `op`."""


class Inherited(NamedTuple):
    """A size that is the same as this one of an operand."""

    use: Operand
    dimension: int


Rule = Callable[[View, Op, Value], Bounds | None]
"""Gives a result of the op, or an argument of one of its regions. None is any value."""
Counters = Callable[[View, Op, int], Counter | None]
"""Gives the loop's counter with this number; None past the last."""
Guard = Callable[[View, Op, int], Iterable[Relation]]
"""What holds in the op's region, or on the way to its successor, with this number."""
Sizing = Callable[[Op, int], Operand | Inherited | None]
"""What gives a dimension of the op's first result its dynamic size."""

KERNEL = Hook[Kernel]("ranges")
COMPARISON = Hook[str]("ranges")
"""The attribute that holds the predicate."""
RESULT = Hook[Rule]("ranges")
ARGUMENT = Hook[Rule]("ranges")
COUNTERS = Hook[Counters]("ranges")
GUARD = Hook[Guard]("ranges")
SIZING = Hook[Sizing]("ranges")
RUNS_ONCE = Hook[bool]("ranges")
"""The op runs its region whenever it runs."""
MAY_STOP = Hook[bool]("ranges")
"""The op may end the program, or never end."""


def supplied(hook: Hook[T], op: Op) -> T | None:
    """None too for an op that is not sound."""
    return supplied_by_name(hook, op) if op.sound else None


def supplied_by_name(hook: Hook[T], op: Op) -> T | None:
    """Whether or not the op is sound, so that this does not change while its text is typed."""
    form = op.form
    return form.catalog.supplied_for(hook, form.definition)


def bound(op: Op, use: Operand) -> Value | None:
    """The value of an operand, if it has the type that is written and is defined above the op.

    Looking only upward in the text keeps clear of the cycles that graph regions allow.
    """
    value = op.operands[use.index]
    return value if value and value.type is use.type and is_defined_above(value, op) else None


def watched(watch: Watch, op: Op, use: Operand) -> Value | None:
    """As `bound`, for an answer that must be given again when the value changes."""
    watch(op.operands[use.index])
    return bound(op, use)


def is_defined_above(value: Value, op: Op) -> bool:
    definer = value.op
    if definer is value.region.owner:
        return True
    if value.is_result and not definer.operands and not definer.regions:
        return True
    while op.region is not definer.region and op.region.owner:
        op = op.region.owner
    return op.region is definer.region and definer.offset < op.offset


def mixed(form: Form, static: str, dynamic: str) -> list[int | Operand]:
    """The constants of an attribute, with the operands of a group in the places that it leaves."""
    values = iter(form.group(dynamic))
    return [next(values, at) if at == DYNAMIC else at for at in form.integers(static) or ()]


def range_of(view: View, op: Op, entry: int | Operand) -> Range:
    """That of an operand, or of a constant index."""
    return view.index(op, (entry, entry)) if isinstance(entry, int) else view.operand(op, entry)
