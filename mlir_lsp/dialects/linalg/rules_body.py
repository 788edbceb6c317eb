"""The written bodies of structured ops: their arguments, their yields and `linalg.index`."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.linalg import LINALG_BODY, LINALG_DIMENSIONS, LINALG_YIELD
from mlir_lsp.dialects.linalg.loops import loops_of, outputs_of, scalar_of
from mlir_lsp.dialects.linalg.named import NAMED_OPS, STRUCTURED, body_operands
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import OpaqueType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules

rules = Rules()


def _has_written_body(form: Form) -> bool:
    return form.regions[0].offset is not None


@rules.contextual(LINALG_BODY, on=STRUCTURED, when=_has_written_body, llvm=EVERY_VERSION)
def arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    form, block = op.form, entry_block(op.regions[0])
    if block is None:
        if op.regions[0].closed:
            yield Finding(form.name_span, f"'{form.name}' needs a body, but its region is empty")
        return
    first = op.regions[0].first
    if not block.is_certain or (first and not block.label and first.form.problems):
        return
    passed = body_operands(form)
    if len(block.arguments) != len(passed):
        noun = "operand" if len(passed) == len(form.operands) else "input"
        message = (
            f"'{form.name}' has {counted(len(passed), noun)}, and its body needs an"
            f" argument for each, but has {len(block.arguments)}"
        )
        yield Finding(form.name_span, message, (Note(block.span, "the body", block.head),))
        return
    for use, argument in zip(passed, block.arguments, strict=True):
        wanted = scalar_of(use.type)
        if differ(wanted, argument.type) and not isinstance(use.type, OpaqueType):
            message = (
                f"'{form.name}' passes '{wanted}' from '{use.type}' to its body, but this argument"
                f" is '{argument.type}'"
            )
            note = Note(form.type_span(use), "the operand", op)
            yield Finding(argument.span, message, (note,), op=block.head)
            return


def _sources(value: Value | None, owner: Op) -> tuple[Value | None, Op | None]:
    """What a value comes from once unary ops are skipped, and the op of that in the body."""
    seen = set()
    while value and value.is_result and value.op.parent is owner and value not in seen:
        seen.add(value)
        if len(value.op.operands) != 1:
            return value, value.op
        value = value.op.operands[0]
    return value, None


def _is_contraction(form: Form) -> bool:
    return form.has_trait("ContractionOpInterface") and _has_written_body(form)


@rules.contextual(LINALG_BODY, on=STRUCTURED, when=_is_contraction, llvm=EVERY_VERSION)
def contraction(op: Op, ctx: Context) -> Iterator[Finding]:
    block = entry_block(op.regions[0])
    end = block and block.terminator
    if not block or not end or len(end.operands) != 1 or len(block.values) != 3:
        return
    if not all(item.form.parsed and all(item.operands) for item in block.ops()):
        return
    # Each kind of element has its own sum and product.
    pairs = {(b.value[0], b.value[3][0]) for b in NAMED_OPS["linalg.matmul"].bodies.values()}
    total = _sources(end.operands[0], op)[1]
    if total and len(total.operands) == 2:
        terms = [_sources(value, op) for value in total.operands]
        for (accumulator, _), (_, product) in (terms, terms[::-1]):
            if accumulator is block.values[2] and product and (total.name, product.name) in pairs:
                factors = {_sources(value, op)[0] for value in product.operands}
                if factors == set(block.values[:2]):
                    return
    message = f"the body of '{op.name}' must add the product of its inputs to its output"
    yield Finding(op.form.name_span, message)


def _structured_parent(op: Op, ctx: Context) -> Op | Finding | None:
    parent = ctx.parent(op)
    if parent and parent.form.has_trait("LinalgOp"):
        return parent if parent.name in STRUCTURED else None
    if parent is None and (op.parent or ctx.is_fragment):
        return None
    found = parent.name if parent else "builtin.module"
    message = f"'{op.name}' must stand directly in a structured linalg op, not in '{found}'"
    return Finding(op.form.name_span, message, code=WRONG_PARENT)


@rules.contextual(LINALG_YIELD, on="linalg.yield")
def yields(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = _structured_parent(op, ctx)
    if not isinstance(parent, Op):
        # A parent that names its own terminator reports this itself.
        definition = op.parent and op.parent.form.definition
        if parent and not (definition and definition.implicit_terminator):
            yield parent
        return
    outputs, values = outputs_of(parent.form), op.form.operands
    if len(outputs) != len(values):
        message = (
            f"'linalg.yield' gives {counted(len(values), 'value')}, but '{parent.name}' has"
            f" {counted(len(outputs), 'output')}"
        )
        yield Finding(op.form.name_span, message, (Note(parent.form.name_span, "the op", parent),))
        return
    for value, output in zip(values, outputs, strict=True):
        wanted = scalar_of(output.type)
        if differ(value.type, wanted) and not isinstance(output.type, OpaqueType):
            message = (
                f"'linalg.yield' gives '{value.type}', but the output of '{parent.name}' holds"
                f" '{wanted}'"
            )
            note = Note(parent.form.type_span(output), "the output", parent)
            yield Finding(value.span, message, (note,), Cast(value, wanted))


@rules.contextual(LINALG_DIMENSIONS, on="linalg.index")
def index(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = _structured_parent(op, ctx)
    if isinstance(parent, Finding):
        yield parent
    elif parent and (loops := loops_of(parent.form)):
        loop, count = op.form.integer("dim") or 0, len(loops.iterators)
        if loop >= count:
            message = (
                f"'linalg.index' asks for loop {loop}, counted from 0, but '{parent.name}' has"
                f" {counted(count, 'loop')}"
            )
            note = Note(parent.form.name_span, "the op", parent)
            yield Finding(op.form.attribute_span("dim"), message, (note,))
