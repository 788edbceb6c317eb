"""Branches, returns, calls, and the shape of structured loops and selections."""

from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import Block, blocks
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.control_flow import BRANCH_MISMATCH, CALL_MISMATCH, RETURN_MISMATCH
from mlir_lsp.codes.spirv import SPIRV_CONTROL_FLOW
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import VectorType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import certain_entry, check_branch, split_operands
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import check_call, check_return, resolve_symbol

rules = Rules()

_MERGE = "spirv.mlir.merge"


@rules.local(SPIRV_CONTROL_FLOW, on="spirv.BranchConditional")
def branch_weights(form: Form) -> Iterator[Finding]:
    weights = form.integers("branch_weights")
    if weights is not None and (len(weights) != 2 or not any(weights)):
        message = f"'{form.name}' takes two weights, of which one at least is not 0"
        yield Finding(form.attribute_span("branch_weights"), message)


@rules.local(SPIRV_CONTROL_FLOW, on="spirv.Switch")
def switch_literals(form: Form) -> Iterator[Finding]:
    literals, cases = type_of(form.attributes.get("literals")), len(form.successors) - 1
    span, selector = form.attribute_span("literals"), form.operands[0].type
    if isinstance(literals, VectorType) and differ(literals.element, selector):
        message = f"the cases of '{form.name}' must be '{selector}', but are '{literals.element}'"
        yield Finding(span, message)
    elif (count := getattr(literals, "element_count", 0)) != cases:
        message = f"'{form.name}' has {counted(count, 'literal')} for {counted(cases, 'target')}"
        yield Finding(span, message)


def _passed(form: Form) -> Sequence[Sequence[Operand]]:
    if form.name == "spirv.BranchConditional":
        return form.group("trueTargetOperands"), form.group("falseTargetOperands")
    if form.name == "spirv.Switch":
        sizes = form.integers("case_operand_segments") or ()
        return form.group("defaultOperands"), *split_operands(form.group("targetOperands"), sizes)
    return (form.operands,)


@rules.contextual(BRANCH_MISMATCH, on=ops("Branch BranchConditional Switch"))
def branch_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    for successor, operands in zip(op.form.successors, _passed(op.form), strict=False):
        yield from check_branch(op, ctx, successor, operands)


@rules.contextual(RETURN_MISMATCH, on=ops("Return ReturnValue"))
def returned_value(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_return(op, ctx.nearest(op, lambda outer: outer.name == "spirv.func"))


@rules.contextual(RETURN_MISMATCH, on="spirv.ARM.GraphOutputs")
def graph_outputs(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_return(op, ctx.nearest(op, lambda outer: outer.name == "spirv.ARM.Graph"))


@rules.contextual(CALL_MISMATCH, on="spirv.FunctionCall")
def call(op: Op, ctx: Context) -> Iterator[Finding]:
    callee, findings = resolve_symbol(op, ctx, "callee", "spirv.func")
    yield from check_call(op, callee) if callee else findings


@rules.contextual(SPIRV_CONTROL_FLOW, on="spirv.Unreachable")
def unreachable_entry(op: Op, ctx: Context) -> Iterator[Finding]:
    ctx.watch(op.region)
    entry = certain_entry(op.region) if op.region.owner else None
    if entry and entry.last is op:
        yield Finding(op.form.name_span, f"an entry block is always reached, so not '{op.name}'")


def _holds_only(block: Block, name: str) -> bool:
    last = block.last
    return last is not None and last.name == name and last.prev is block.label


def _branches_to(block: Block, target: Block) -> bool:
    label = target.label and target.label.form.label
    return bool(block.last and any(s.label == label for s in block.last.form.successors))


def _misshapen(op: Op, found: list[Block]) -> tuple[str, Block] | None:
    if not _holds_only(found[-1], _MERGE):
        return f"its last block must hold '{_MERGE}' and nothing else", found[-1]
    for block in found[:-1]:
        if block.last and block.last.name == _MERGE:
            return f"only its last block may hold '{_MERGE}'", block
    if op.name == "spirv.mlir.selection":
        return ("it needs a header block before the merge", found[0]) if len(found) < 2 else None
    if len(found) < 4:
        return "it needs an entry, a header, a continue and a merge block", found[0]
    entry, header, *body, latch, _ = found
    if not _holds_only(entry, "spirv.Branch") or not _branches_to(entry, header):
        return "its entry block must hold just a 'spirv.Branch' to the second block", entry
    if not _branches_to(latch, header):
        return "the block before the last must branch back to the second block", latch
    for block in body:
        if _branches_to(block, header):
            return "only the block before the last may branch back to the header", block
    return None


@rules.contextual(SPIRV_CONTROL_FLOW, on=ops("mlir.loop mlir.selection"), llvm=EVERY_VERSION)
def structured_region(op: Op, ctx: Context) -> Iterator[Finding]:
    found = blocks(op.regions[0])
    # A block with no sound end has its own error.
    readable = all(b.is_certain and b.last and b.last.form.parsed for b in found)
    if found and readable and (fault := _misshapen(op, found)):
        reason, block = fault
        notes = (Note(block.span, "this block", block.head),)
        yield Finding(op.form.name_span, f"'{op.name}' is misshapen: {reason}", notes)
