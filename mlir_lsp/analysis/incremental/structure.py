"""Where an item may stand, and how the blocks of its regions must end."""

from collections.abc import Iterator

from mlir_lsp.analysis.declared.regions import check_block_count
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import Block, blocks
from mlir_lsp.analysis.names.symbols import is_table
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.codes.blocks import (
    INVALID_BLOCK,
    MISPLACED_TERMINATOR,
    MISSING_TERMINATOR,
    REDEFINED_BLOCK,
    UNDEFINED_BLOCK,
    WRONG_PARENT,
)
from mlir_lsp.codes.model import Code
from mlir_lsp.codes.names import REDEFINED_ALIAS, REDEFINED_SYMBOL, UNDEFINED_ALIAS
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.syntax.reader.part import Part
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import ALIAS, LABEL, Reading
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.remedies import Misspelt
from mlir_lsp.syntax.tree.spans import Span


def check_structure(op: Op, ctx: Context, part: Part) -> Iterator[Finding]:
    form = op.form
    if not form.parsed:
        return
    if not form.is_op:
        yield from _label(op) if form.name == LABEL else _top_level_item(op, ctx, part)
        return
    if form.successors:
        yield from _successors(op, ctx)
    if form.symbol is not None:
        yield from _symbol(op, ctx)
    definition = form.definition
    if definition and definition.parents and (misplaced := _wrong_parent(op, definition, ctx)):
        yield misplaced
    elif form.successors or form.has_trait("IsTerminator"):
        following = op.next
        if following and following.form.is_op and following.form.reading is not Reading.DAMAGED:
            notes = (Note(following.form.name_span, "this follows it", following),)
            message = f"'{op.name}' ends a block, so nothing may follow it"
            yield Finding(form.name_span, message, notes, code=MISPLACED_TERMINATOR)
    if definition and op.regions:
        for position, region in enumerate(op.regions):
            if region.closed:
                found = blocks(region)
                faults = list(_blocks(op, definition, found)) if found else ()
                yield from faults or check_block_count(op, definition, position, len(found))


def undefined_location(alias: str, span: Span) -> Finding:
    message = f"the alias '{alias}' is not defined"
    return Finding(span, message, remedy=Misspelt("alias", alias), code=UNDEFINED_ALIAS)


def _top_level_item(op: Op, ctx: Context, part: Part) -> Iterator[Finding]:
    form = op.form
    if op.region.owner:
        what = "an alias" if form.name == ALIAS else "a block of resources"
        yield Finding(form.name_span, f"{what} belongs at the top of the file", code=SYNTAX)
    elif form.name == ALIAS and not ctx.is_fragment and part.aliases[form.label][0] is not op:
        yield from _repeated(op, part.aliases[form.label], f"'{form.label}'", REDEFINED_ALIAS)


def _repeated(op: Op, namesakes: list[Op], what: str, code: Code) -> Iterator[Finding]:
    first = next(other for other in namesakes if other.form.parsed)
    if first is not op:
        notes = (Note(first.form.attribute_span("sym_name"), "first defined here", first),)
        span = op.form.attribute_span("sym_name")
        yield Finding(span, f"{what} is already defined", notes, code=code)


def _label(op: Op) -> Iterator[Finding]:
    form, region = op.form, op.region
    if region.owner is None:
        yield Finding(form.name_span, "a block needs a region around it", code=SYNTAX)
        return
    namesakes = (region.labels or {})[form.label]
    if namesakes[0] is not op:
        yield from _repeated(op, namesakes, f"'^{form.label}'", REDEFINED_BLOCK)


def _successors(op: Op, ctx: Context) -> Iterator[Finding]:
    region = op.region
    for label, span in op.form.successors:
        ctx.watch(("block", region, label))
        targets = (region.labels or {}).get(label)
        if not targets:
            message = f"this region has no block '^{label}'"
            yield Finding(span, message, remedy=Misspelt("block", label), code=UNDEFINED_BLOCK)
        elif len(targets) == 1 and targets[0].prev is None:
            notes = (Note(targets[0].form.name_span, "the entry block", targets[0]),)
            message = f"'^{label}' is the entry block, which cannot be branched to"
            yield Finding(span, message, notes, code=INVALID_BLOCK)


def _symbol(op: Op, ctx: Context) -> Iterator[Finding]:
    form, region = op.form, op.region
    if not is_table(region):
        if form.has_trait("SymbolOpInterface") and (parent := ctx.parent(op)):
            message = f"a symbol must stand directly in a symbol table, and '{parent.name}' is none"
            notes = (Note(parent.form.name_span, "its parent", parent),)
            yield Finding(form.name_span, message, notes, code=WRONG_PARENT)
    elif region.owner or not ctx.is_fragment:
        ctx.watch(("symbol", form.symbol))
        namesakes = (region.symbols or {})[form.symbol or ""]
        if len(namesakes) > 1:
            yield from _repeated(op, namesakes, f"'@{form.symbol}'", REDEFINED_SYMBOL)


def _wrong_parent(op: Op, definition: OpDef, ctx: Context) -> Finding | None:
    parent = op.parent
    name = parent.name if parent else "builtin.module"
    if name in definition.parents:
        return None
    if parent:
        ctx.watch(parent)
    if not (parent.form.parsed if parent else not ctx.is_fragment):
        return None
    wanted = " or ".join(f"'{option}'" for option in definition.parents)
    notes = (Note(parent.form.name_span, "its parent", parent),) if parent else ()
    message = f"'{op.name}' must stand directly in {wanted}, not in '{name}'"
    return Finding(op.form.name_span, message, notes, code=WRONG_PARENT)


def _blocks(op: Op, definition: OpDef, found: list[Block]) -> Iterator[Finding]:
    if found[0].region.shape.arguments and (label := found[0].label):
        message = f"the header of '{op.name}' names this block's arguments, so it takes no label"
        yield Finding(label.form.name_span, message, code=INVALID_BLOCK, op=label)
    single = "SingleBlock" in definition.traits or "HasOnlyGraphRegion" in definition.traits
    if single and len(found) > 1:
        message = f"a region of '{op.name}' has one block at most, but this one has {len(found)}"
        yield Finding(found[1].span, message, code=INVALID_BLOCK, op=found[1].head)
    elif len(found) > 1 or "NoTerminator" not in definition.traits:
        for block in found:
            if finding := _block_end(op, definition, block):
                yield finding


def _block_end(op: Op, definition: OpDef, block: Block) -> Finding | None:
    last, implied = block.last, definition.implicit_terminator
    if not block.is_certain or (last and not (last.form.parsed and last.form.definition)):
        return None
    if last and block.terminator:
        parents = last.form.definition.parents if last.form.definition else ()
        if not implied or last.name == implied or (parents and op.name not in parents):
            return None
        message = f"a block of '{op.name}' must end with '{implied}', not '{last.name}'"
        return Finding(last.form.name_span, message, code=MISSING_TERMINATOR, op=last)
    if block.region.shape.implicit_terminator and (
        implied or "SingleBlock" not in definition.traits
    ):
        return None
    wanted = f"'{implied}'" if implied else "a terminator"
    if last is None:
        message = f"this block of '{op.name}' is empty, but must end with {wanted}"
        return Finding(block.span, message, code=MISSING_TERMINATOR, op=block.head)
    message = f"this block of '{op.name}' ends with '{last.name}', but must end with {wanted}"
    notes = (Note(block.span, "the block starts here", block.head),)
    return Finding(last.form.name_span, message, notes, code=MISSING_TERMINATOR, op=last)
