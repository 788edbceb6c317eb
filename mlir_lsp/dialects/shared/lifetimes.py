"""Buffers that are used, freed or handed out when their life is over."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.scopes import encloses
from mlir_lsp.analysis.ranges.counters import certain_trips
from mlir_lsp.analysis.ranges.doubts import is_in_doubt
from mlir_lsp.analysis.ranges.hooks import supplied
from mlir_lsp.analysis.ranges.trips import all_run, counters_of, loops_around, may_stop_early
from mlir_lsp.analysis.remedies import RemoveOp, Respell
from mlir_lsp.codes.undefined_behaviour import DOUBLE_FREE, USE_AFTER_FREE
from mlir_lsp.dialects.shared.buffers import (
    FREES,
    ON_STACK,
    TOUCHES,
    always_precedes,
    made_by,
    origin,
    users_of_views,
)
from mlir_lsp.dialects.shared.certain_faults import comes_from
from mlir_lsp.ir.types import BaseMemRefType, DialectType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op, Value


def _freed(op: Op) -> Operand | None:
    if not supplied(FREES, op) or op.form.result_group("asyncToken"):
        return None
    return op.form.optional_operand("memref") or op.form.optional_operand("source")


def check_free(op: Op, ctx: Context) -> Iterator[Finding]:
    """The rule for an op that `FREES`. It also reports the later uses, on the ops that they are."""
    use = _freed(op)
    root = origin(ctx, op, use) if use else None
    if use is None or root is None:
        return
    ctx.watch(root)
    users = list(users_of_views(ctx, root, lambda value: ctx.watch(("users", value))))
    frees = [
        user
        for user, value in users
        if (freed := _freed(user)) and user.operands[freed.index] is value
    ]
    if earlier := [other for other in frees if always_precedes(other, op)]:
        first = min(earlier, key=lambda other: other.start)
        remedy = None if op.form.result_types else RemoveOp(f"Remove this '{op.name}'")
        note = Note(first.form.name_span, "it is first freed here", first)
        yield from _double_free(op, ctx, use, root, "is already freed", note, remedy)
        return
    if loop := _repeating_loop(op, ctx, root):
        note = Note(loop.form.name_span, "this loop takes more than one trip", loop)
        yield from _double_free(op, ctx, use, root, "is freed on each trip", note, None)
    later = [each for each in users if supplied(TOUCHES, each[0]) and always_precedes(op, each[0])]
    for user, value in sorted(later, key=lambda each: (each[0].start, each[1].op.start)):
        if not is_in_doubt(ctx.ranges, user, [root]):
            yield _use_after_free(user, value, op, root)


def _double_free(
    op: Op, ctx: Context, use: Operand, root: Value, how: str, note: Note, remedy: object
) -> Iterator[Finding]:
    if not is_in_doubt(ctx.ranges, op, [root]):
        message = f"'{op.name}' frees '{root.spelling}', which {how}"
        yield Finding(use.span, message, (note, comes_from(root)), remedy, DOUBLE_FREE)


def _use_after_free(user: Op, value: Value, free: Op, root: Value) -> Finding:
    use = user.form.operands[list(user.operands).index(value)]
    what = f"'{value.spelling}'" + ("" if value is root else f", a view of '{root.spelling}',")
    notes = Note(free.form.name_span, "it is freed here", free), comes_from(root)
    message = f"'{user.name}' uses {what} after it is freed"
    return Finding(use.span, message, notes, code=USE_AFTER_FREE, op=user)


def _repeating_loop(op: Op, ctx: Context, root: Value) -> Op | None:
    """A loop that certainly runs the op twice on one buffer."""
    view = ctx.ranges
    loops = [each for each in loops_around(view, op) if not encloses(each.regions[0], root.region)]
    for number, loop in enumerate(loops):
        repeats = any(certain_trips(counter)[1:] for counter in counters_of(view, loop))
        if repeats and all_run(view, loops[number:]) and not may_stop_early(view, loop):
            return loop
    return None


def hands_out_memory(form: Form) -> bool:
    return any(
        isinstance(type_, BaseMemRefType)
        or (isinstance(type_, DialectType) and type_.name == "llvm.ptr")
        for type_ in form.operand_types
    )


def check_stack_escape(op: Op, ctx: Context) -> Iterator[Finding]:
    """The rule for a terminator at which the stack memory of the op around it ends."""
    for use in op.form.operands:
        root = origin(ctx, op, use)
        if root is None or not made_by(ON_STACK, root) or root.region is not op.region:
            continue
        if is_in_doubt(ctx.ranges, op, ()):
            return
        maker, remedy = root.op, None
        if maker.name == "memref.alloca":
            name = maker.form.text[slice(*maker.form.name_span)].replace("alloca", "alloc")
            remedy = Respell(maker, maker.form.name_span, name, "Allocate it with 'memref.alloc'")
        message = f"'{op.name}' hands out '{root.spelling}', whose stack memory ends here"
        yield Finding(use.span, message, (comes_from(root),), remedy)
