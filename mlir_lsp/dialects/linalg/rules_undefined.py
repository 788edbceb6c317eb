"""Accumulating into a tensor or a buffer that was never written."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.analysis.names.dominance import flow_of, is_graph
from mlir_lsp.analysis.ranges.doubts import is_in_doubt
from mlir_lsp.analysis.ranges.hooks import RESULT, supplied
from mlir_lsp.analysis.ranges.trips import all_run, loops_around
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.undefined_behaviour import UNINITIALIZED_READ
from mlir_lsp.dialects.linalg.accumulating import Initialize, combiner_of
from mlir_lsp.dialects.linalg.loops import outputs_of, shape_of
from mlir_lsp.dialects.linalg.named import STRUCTURED, WITH_BODY_OF_CHOICE, named_op
from mlir_lsp.dialects.shared import buffers, range_rules
from mlir_lsp.dialects.shared.buffers import BLANK, CARRIES, holder_in, made_by, origin
from mlir_lsp.dialects.shared.certain_faults import comes_from
from mlir_lsp.ir.types import BaseMemRefType, RankedTensorType, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()

buffers.mark(rules, buffers.TOUCHES, STRUCTURED)


def _precedes_operands(form: Form, attribute: str) -> bool:
    return all(form.attribute_span(attribute) < use.span for use in form.operands)


rules.refuses_attributes(STRUCTURED, _precedes_operands)


def _may_accumulate(form: Form) -> bool:
    named = named_op(form)
    return "r" in (named.iterators or "") if named else form.name in WITH_BODY_OF_CHOICE


@rules.contextual(UNINITIALIZED_READ, on=STRUCTURED, when=_may_accumulate, llvm=EVERY_VERSION)
def blank_accumulator(op: Op, ctx: Context) -> Findings:
    for number, output in enumerate(outputs_of(op.form)):
        is_buffer = isinstance(output.type, BaseMemRefType)
        user, use, root = _first_held(op, ctx, output, is_buffer)
        if root is None or not _is_blank(root) or not (combiner := combiner_of(op, number)):
            continue
        if any(0 in shape_of(type_) for type_ in op.form.operand_types):
            return
        if is_buffer:
            first = _holder_if_unwritten(op, ctx, root)
            remedy = Initialize(first, None, root, combiner) if first else None
        elif len(op.results) > 1 and not ctx.users(op.results[number]):
            continue
        else:
            blank = user.operands[use.index]
            remedy = Initialize(user, use, blank, combiner) if blank else None
        if remedy and not is_in_doubt(ctx.ranges, op, [root]):
            message = (
                f"'{op.name}' accumulates into '{root.spelling}', which '{root.op.name}' made "
                "and nothing has written"
            )
            can_fill = element_of(remedy.blank.type) is element_of(output.type)
            yield Finding(output.span, message, (comes_from(root),), remedy if can_fill else None)


def _is_blank(root: Value) -> bool:
    """A sparse tensor starts as zeros, and we cannot tell what another encoding means."""
    is_encoded = isinstance(root.type, RankedTensorType) and root.type.encoding is not None
    return made_by(BLANK, root) and not root.op.form.group("copy") and not is_encoded


def _first_held(
    op: Op, ctx: Context, use: Operand, is_buffer: bool
) -> tuple[Op, Operand, Value | None]:
    """The origin of a tensor on the first trip of the loops that carry it, and who takes it in."""
    user, root = op, origin(ctx, op, use)
    while root and not root.is_result and not is_buffer and (loop := root.region.owner):
        form = loop.form
        if not (group := form.catalog.supplied_for(CARRIES, form.definition)):
            break
        ctx.watch(loop)
        ctx.watch(root)
        block, inits = entry_block(root.region), form.group(group)
        if not loop.sound or not block or root not in block.values[-len(inits) :] or not inits:
            return user, use, None
        user, use = loop, inits[root.index - len(block.values)]
        root = origin(ctx, user, use)
    if root and user is not op and made_by(BLANK, root):
        loops = loops_around(ctx.ranges, op)
        if user not in loops or not all_run(ctx.ranges, loops[loops.index(user) :]):
            return user, use, None
    return user, use, root


def _holder_if_unwritten(op: Op, ctx: Context, root: Value) -> Op | None:
    """What holds the op in its buffer's block, unless anything may write the buffer before it."""
    region = root.region
    holder = holder_in(region, op)
    if holder is None or is_graph(region):
        return None
    if region.branching and flow_of(region).block_of(holder) != flow_of(region).block_of(root.op):
        return None
    views: list[Value] = []
    for user, _ in buffers.users_of_views(ctx, root, views.append):
        if user is op or supplied(RESULT, user) is range_rules.dimension:
            continue
        other = holder_in(region, user)
        if other is None or other.offset <= holder.offset:
            # One writer is reason enough, so only that one is watched.
            ctx.watch(user)
            return None
    for view in views:
        ctx.watch(("users", view))
    return holder
