"""Values that are handed on: returned, yielded, passed to a callee or sent along a branch."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import Block, entry_block
from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.codes.blocks import MISSING_TERMINATOR
from mlir_lsp.codes.names import LIKELY_TYPE_MISMATCH
from mlir_lsp.ir.base import Type, differ, likely_differ
from mlir_lsp.ir.types import spell_list
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand, Successor
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.syntax.tree.remedies import MissingResults
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.plurals import counted

Declaration = Callable[[int | None], Note]
"""Where the type at an index is declared, or for None the whole list."""


def lists_differ(left: Sequence[Type], right: Sequence[Type]) -> bool:
    return len(left) != len(right) or any(map(differ, left, right))


def spell_types(types: Sequence[Type]) -> str:
    return f"'{spell_list(types)}'" if types else "nothing"


def check_passed(
    form: Form,
    operands: Sequence[Operand],
    wanted: Sequence[Type],
    wants: str,
    declared: Declaration | None = None,
    whole: Span | None = None,
) -> Iterator[Finding]:
    """`operands` against the types that their receiver wants, as in "'@f' returns"."""
    if len(operands) != len(wanted):
        message = f"'{form.name}' passes {counted(len(operands), 'value')}, but {wants} " + (
            f"{len(wanted)}: {spell_types(wanted)}" if wanted else "none"
        )
        notes = (declared(None),) if declared else ()
        remedy = MissingResults() if form.has_trait("ReturnLike") and not wanted else None
        yield Finding(whole or form.name_span, message, notes, remedy)
        return
    for index, (use, type_) in enumerate(zip(operands, wanted, strict=True)):
        if use.type is not type_ and likely_differ(use.type, type_):
            place = f" as value {index + 1}" if len(wanted) > 1 else ""
            message = f"'{form.name}' passes '{use.type}'{place}, but {wants} '{type_}'"
            notes = (declared(index),) if declared else ()
            if differ(use.type, type_):
                yield Finding(use.span, message, notes, Cast(use, type_))
            else:
                yield Finding(use.span, message, notes, code=LIKELY_TYPE_MISMATCH)


def result_declarations(op: Op) -> Declaration:
    return lambda index: Note(
        op.form.name_span if index is None else op.form.result_span(index), "declared here", op
    )


def argument_declarations(block: Block) -> Declaration:
    return lambda index: Note(
        block.span if index is None else block.arguments[index].span, "declared here", block.head
    )


def check_yield(op: Op, parent: Op, operands: Sequence[Operand] | None = None) -> Iterator[Finding]:
    """A terminator's operands against its parent's results."""
    passed = op.form.operands if operands is None else operands
    wants = f"its '{parent.name}' gives"
    return check_passed(
        op.form, passed, parent.form.result_types, wants, result_declarations(parent)
    )


def check_branch(
    op: Op, ctx: Context, successor: Successor, operands: Sequence[Operand]
) -> Iterator[Finding]:
    """The operands that go to one successor against that block's arguments."""
    if block := ctx.block(successor):
        wants, declared = f"'^{successor.label}' takes", argument_declarations(block)
        types = block.argument_types
        yield from check_passed(op.form, operands, types, wants, declared, successor.span)


def split_operands(operands: Sequence[Operand], sizes: Sequence[int]) -> list[Sequence[Operand]]:
    """The inner lists of a nested group, such as the operands of each case of a switch."""
    groups, start = [], 0
    for size in sizes:
        groups.append(operands[start : start + size])
        start += size
    return groups


def certain_entry(region: Region) -> Block | None:
    """The entry block, unless a syntax error may hide its arguments."""
    block = entry_block(region)
    damaged = region.first is not None and not region.first.form.name
    return block if block and block.is_certain and not damaged else None


def check_arguments(op: Op, region: Region, wanted: Sequence[Type]) -> Iterator[Finding]:
    """The arguments of a region of `op` against the types that the op passes in."""
    block = certain_entry(region)
    if block and lists_differ(block.argument_types, wanted):
        message = (
            f"this region of '{op.name}' must take {spell_types(wanted)}, "
            f"but takes {spell_types(block.argument_types)}"
        )
        notes = (Note(block.span, "its arguments", block.head),) if block.label else ()
        yield Finding(op.form.name_span, message, notes)


def check_implied_yield(op: Op, region: Region, wanted: Sequence[Type]) -> Iterator[Finding]:
    """A terminator that is left out passes nothing."""
    block = entry_block(region) if wanted else None
    if block and block.ends_implicitly:
        message = f"this region of '{op.name}' must yield {spell_types(wanted)}, but has no yield"
        yield Finding(op.form.name_span, message)


def check_argument_count(op: Op, region: Region, wanted: int) -> Iterator[Finding]:
    block = certain_entry(region)
    if block and len(block.arguments) != wanted:
        takes = counted(wanted, "argument")
        message = f"this region of '{op.name}' must take {takes}, not {len(block.arguments)}"
        yield Finding(op.form.name_span, message)


def check_terminator(op: Op, region: Region, *wanted: str) -> Iterator[Finding]:
    """For an op whose definition does not name the terminator that it needs."""
    block = certain_entry(region)
    last = block.terminator if block else None
    if last and last.name not in wanted:
        parents = last.form.definition.parents if last.form.definition else ()
        if not parents or op.name in parents:
            names = " or ".join(f"'{name}'" for name in wanted)
            message = f"this region of '{op.name}' must end with {names}, not '{last.name}'"
            notes = (Note(last.form.name_span, "it ends here", last),)
            yield Finding(op.form.name_span, message, notes, code=MISSING_TERMINATOR)


def check_weights(form: Form) -> Iterator[Finding]:
    """The `branch_weights` of an op against its successors."""
    weights, span = form.integers("branch_weights"), form.attribute_span("branch_weights")
    if weights and len(weights) != len(form.successors):
        has = f"{counted(len(form.successors), 'successor')}, but {counted(len(weights), 'weight')}"
        yield Finding(span, f"'{form.name}' has {has}")
    elif weights and not any(weights):
        yield Finding(span, f"the weights of '{form.name}' cannot all be zero")


def check_repeated_cases(form: Form) -> Iterator[Finding]:
    """The `cases` of a switch that has a default region and then one for each case."""
    cases, regions = form.integers("cases") or (), len(form.regions) - 1
    if len(cases) != regions:
        message = f"'{form.name}' needs one region for each of {len(cases)} cases, not {regions}"
        yield Finding(form.name_span, message)
    elif len(set(cases)) < len(cases):
        ordered = sorted(cases)
        repeated = next(a for a, b in pairwise(ordered) if a == b)
        yield Finding(form.name_span, f"'{form.name}' has the case {repeated} twice")
