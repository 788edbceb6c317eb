"""Where a buffer or a tensor comes from, and which values are views of the same one."""

from collections.abc import Callable, Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.dominance import flow_of, is_graph
from mlir_lsp.analysis.ranges.hooks import bound, supplied
from mlir_lsp.catalog.dialect import Hook, OpNames
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.ops import Op, Region, Value
from mlir_lsp.verify.rules import Rules

VIEW = Hook[bool]("rules")
"""The op's first result is some or all of its first operand."""
BLANK = Hook[bool]("rules")
"""The op makes something in which nothing is written, unless it has an operand named `copy`."""
ON_STACK = Hook[bool]("rules")
FREES = Hook[bool]("rules")
"""The op frees its operand named `memref` or `source`, at once unless it gives a token."""
TOUCHES = Hook[bool]("rules")
"""The op reads, writes or hands out the buffers among its operands."""
CARRIES = Hook[str]("rules")
"""The group of operands that the last arguments of the op's body are at first."""

_LONGEST_CHAIN = 50


def mark(rules: Rules, hook: Hook[bool], on: OpNames) -> None:
    rules.add(hook, on, True, EVERY_VERSION)


def origin(ctx: Context, op: Op, use: Operand) -> Value | None:
    """The value that an operand is, or is a view of."""
    for _ in range(_LONGEST_CHAIN):
        value = ctx.ranges.definition(op, use)
        if value is None or value.index or not supplied(VIEW, value.op):
            return op.operands[use.index]
        op, use = value.op, value.op.form.operands[0]
    return None


def made_by(hook: Hook[bool], value: Value | None) -> bool:
    return bool(value and value.is_result and not value.index and supplied(hook, value.op))


def users_of_views(
    ctx: Context, root: Value, note: Callable[[Value], object]
) -> Iterator[tuple[Op, Value]]:
    """Each op that uses a buffer or a view of it, other than to make a view, with what it uses.

    Each of these values is passed to `note`, as the caller may have to watch its users.
    """
    pending = [root]
    while pending:
        note(value := pending.pop())
        for user in dict.fromkeys(value.users):
            if not (supplied(VIEW, user) and bound(user, user.form.operands[0]) is value):
                yield user, value
            elif user.results:
                ctx.watch(user.results[0])
                pending.append(user.results[0])


def holder_in(region: Region, op: Op) -> Op | None:
    """The op itself, or the one around it, that lies directly in a region."""
    holder: Op | None = op
    while holder and holder.region is not region:
        holder = holder.parent
    return holder


def always_precedes(first: Op, second: Op) -> bool:
    """Whether `first` has run whenever `second` does."""
    region = first.region
    holder = holder_in(region, second)
    if holder is None or is_graph(region):
        return False
    if region.branching:
        flow = flow_of(region)
        above, below = flow.block_of(first), flow.block_of(holder)
        if above != below:
            return flow.is_reachable(below) and flow.dominates(above, below)
    return first.offset < holder.offset
