"""A filled input of a `linalg.generic` becomes the scalar in its body, and the operand goes."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.plan import own_findings
from mlir_lsp.analysis.names.blocks import Block, entry_block
from mlir_lsp.analysis.names.scopes import look_up
from mlir_lsp.codes.linalg import FILL_TYPE_MISMATCH
from mlir_lsp.dialects.linalg.bounds import misfit, size_sources
from mlir_lsp.dialects.linalg.loops import (
    Loops,
    inputs_of,
    loops_of,
    outputs_of,
    scalar_of,
    shape_of,
)
from mlir_lsp.dialects.linalg.meaning.spelling import Speller, spell_maps
from mlir_lsp.dialects.linalg.meaning.terms import yields_first_argument
from mlir_lsp.ir.types import RankedTensorType
from mlir_lsp.rewrite.actions import FUSE_FILL, Action, Actions
from mlir_lsp.rewrite.casts import Step, plan_cast, spell_cast
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.syntax.parser.cursor import CLOSERS, Cursor
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.syntax.tree.spans import Span

actions = Actions()

_inputs = re.compile(r"\bins\s*(\()").finditer
_separator = re.compile(r"->|[,:(\[{<]").search


class Filled(NamedTuple):
    number: int
    tensor: Value
    scalar: Value
    casts: list[Step]


def _filled(op: Op, number: int) -> Filled | None:
    tensor, type_ = op.operands[number], op.form.operands[number].type
    if not tensor or tensor.type is not type_ or not isinstance(type_, RankedTensorType):
        return None
    # A body can tell the stored elements of a sparse tensor from the rest.
    if getattr(type_.encoding, "name", "").startswith("sparse_tensor"):
        return None
    fill = tensor.op
    if not tensor.is_result or fill.name != "linalg.fill" or not fill.form.parsed:
        return None
    codes = [finding.code for finding in own_findings(fill.form)]
    if not fill.sound and codes != [FILL_TYPE_MISMATCH]:
        return None
    if fill.form.reading is Reading.GENERIC and not yields_first_argument(fill):
        return None
    scalar = fill.operands[0]
    if not scalar or scalar.type is not fill.form.operands[0].type:
        return None
    casts = plan_cast(scalar.type, type_.element)
    return None if casts is None else Filled(number, tensor, scalar, casts)


def _can_stand_in(scalar: Value, argument: Value, op: Op) -> bool:
    """Whether the scalar's name means the scalar wherever the argument is used."""
    for user in argument.users:
        # The header of an unknown op may be defining the name rather than using it.
        if not user.form.parsed and user.regions:
            return False
    found = (look_up(user, scalar.name) for user in (op, *argument.users))
    return all(
        each and each[0].binding is scalar.binding and each[0].op is scalar.op for each in found
    )


def _without(loops: Loops, number: int) -> Loops:
    return loops._replace(maps=loops.maps[:number] + loops.maps[number + 1 :])


def _objection(form: Form, loops: Loops, filled: Filled) -> str | None:
    maps = _without(loops, filled.number).maps
    if not maps or None in (sources := size_sources(maps)):
        loop = f"loop d{sources.index(None)}" if maps else "the loops"
        return f"only {filled.tensor.spelling} gives the size of {loop}"
    shapes = [shape_of(use.type) for use in form.operands if use.index != filled.number]
    return "the shapes of the other operands disagree" if misfit(maps, shapes) else None


@actions.rewrite("linalg.generic")
def fuse_fill(document: Document, op: Op) -> Iterator[Action]:
    form = op.form
    loops = loops_of(form) if op.sound else None
    block = entry_block(op.regions[0])
    if not loops or not block or not block.label or not block.is_certain:
        return
    if block.argument_types != [scalar_of(type_) for type_ in form.operand_types]:
        return
    for use in inputs_of(form):
        filled = _filled(op, use.index)
        if not filled or not _can_stand_in(filled.scalar, block.values[use.index], op):
            continue
        title = f"Use {filled.scalar.spelling} in place of the filled {filled.tensor.spelling}"
        if filled.casts:
            title += f", cast to {filled.casts[-1].result}"
        if reason := _objection(form, loops, filled):
            yield Action(title, kind=FUSE_FILL, disabled=reason)
        else:
            yield Action(title, partial(_fuse, document, op, block, loops, filled), FUSE_FILL)


def _fuse(document: Document, op: Op, block: Block, loops: Loops, filled: Filled) -> list[TextEdit]:
    edit, speller = Rewrite(document), Speller(document, op)
    argument, label = block.values[filled.number], block.head
    if argument.users:
        fresh = partial(edit.fresh_name, op)
        lines, name = spell_cast(filled.casts, filled.scalar.spelling, fresh)
        if lines:
            edit.insert_before(op, lines)
        edit.replace_uses(argument, name)
        edit.retain(filled.scalar)
    arguments = _items(label.form.text, label.form.text.index("("), ",")
    _delete(edit, label, arguments, filled.number)
    if spans := _list_spans(speller):
        maps, whole = spans
        _delete(edit, op, _items(op.form.text, maps[0], ","), filled.number)
        entries, count = _items(op.form.text, whole[1], ",:"), len(inputs_of(op.form))
        if count == 1:
            following = op.form.text[entries[-1][1] :].partition(")")[2]
            end = len(op.form.text) - len(following.lstrip())
            edit.replace(op, (whole[0], end), "")
        else:
            _delete(edit, op, entries[:count], filled.number)
            _delete(edit, op, entries[count:], filled.number)
    else:
        speller.replace_around_region(edit, _header(document, op, loops, filled))
    if len(filled.tensor.users) == 1:
        edit.remove(filled.tensor.op)
    return edit.edits()


def _header(document: Document, op: Op, loops: Loops, filled: Filled) -> str:
    """For an op whose lists cannot be edited where they stand."""
    rest = _without(loops, filled.number)
    inputs = [use for use in inputs_of(op.form) if use.index != filled.number]
    maps = spell_maps(rest.maps)
    return Speller(document, op).generic_header(maps, rest, inputs, outputs_of(op.form))


def _list_spans(speller: Speller) -> tuple[Span, Span] | None:
    """That of the list of maps, and that from `ins` to its parenthesis."""
    form, maps = speller.form, speller.value_span("indexing_maps")
    if form.reading is Reading.GENERIC or not maps or form.text[maps[0]] != "[":
        return None
    *_, found = _inputs(form.text, 0, form.operands[0].span[0])
    return maps, (found.start(), found.start(1))


def _items(text: str, opener: int, separators: str) -> list[Span]:
    """Those of the bracketed list at `opener`."""
    cursor = Cursor(text)
    end = cursor.group_end(opener) - 1
    bounds, at = [opener], opener + 1
    while found := _separator(text, at, end):
        at = cursor.group_end(found.start()) if found[0] in CLOSERS else found.end()
        if found[0] in separators:
            bounds.append(found.start())
    pieces = zip(bounds, [*bounds[1:], end], strict=True)
    return [
        (stop - len(text[start + 1 : stop].lstrip()), start + len(text[start:stop].rstrip()))
        for start, stop in pieces
    ]


def _delete(edit: Rewrite, op: Op, items: Sequence[Span], number: int) -> None:
    """One of two or more items, with a comma."""
    if number + 1 < len(items):
        edit.replace(op, (items[number][0], items[number + 1][0]), "")
    else:
        edit.replace(op, (items[number - 1][1], items[number][1]), "")
