"""What a name stands for, and every place where that is written."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.definitions import group_of
from mlir_lsp.analysis.names.dominance import reaches
from mlir_lsp.analysis.names.scopes import look_up
from mlir_lsp.analysis.queries import mentions
from mlir_lsp.ide.navigation.symbols import (
    defining_span,
    is_definition,
    resolve_symbol,
    symbol_uses,
)
from mlir_lsp.ide.tokens import form_offset, ops_matching, overlap, token_at, tokens_of
from mlir_lsp.syntax.reader.part import Part
from mlir_lsp.syntax.tree.ops import Op, Region, Value
from mlir_lsp.syntax.tree.spans import Span

_MANY_USERS = 200


class Occurrence(NamedTuple):
    start: int
    end: int
    """A value's `#1` lies after this."""
    defines: bool


@dataclass(frozen=True)
class ValueName:
    value: Value
    whole: bool
    """Whether all the results of a `%r:2` are meant."""


@dataclass(frozen=True)
class BlockName:
    region: Region
    label: str


@dataclass(frozen=True)
class SymbolName:
    op: Op


@dataclass(frozen=True)
class AliasName:
    part: Part
    label: str
    """With its `#` or `!`."""


Entity = ValueName | BlockName | SymbolName | AliasName


class Named(NamedTuple):
    entity: Entity
    span: Span
    """The name under the cursor, in the document."""


def name_at(document: Document, offset: int) -> Named | None:
    """None also for a name that nothing defines."""
    op = document.op_at(offset)
    if op is None:
        return None
    at = form_offset(op, offset)
    for mention in mentions(op):
        start, end = mention.span
        if start <= at <= end and (mention.defines or _is_use(op, mention.value)):
            return Named(ValueName(mention.value, mention.defines), op.locate((start, start + 1)))
    own = defining_span(op.form)
    if own and own[0] <= at <= own[1] and is_definition(op):
        return Named(SymbolName(op), op.locate(own))
    token = token_at(op, offset)
    if token is None:
        return None
    entity: Entity | None
    if token.sigil == "@":
        target = resolve_symbol(op, token)
        entity = SymbolName(target) if target else None
    elif token.sigil == "^":
        entity = (
            BlockName(op.region, token.name) if token.name in (op.region.labels or ()) else None
        )
    else:
        part, label = document.part_at(op.start), token.sigil + token.name
        entity = AliasName(part, label) if label in part.aliases else None
    return Named(entity, op.locate(token.span)) if entity else None


def definitions(entity: Entity) -> list[Span]:
    match entity:
        case ValueName(value):
            # Where an unread header repeats an outer name, the outer value is the likelier one.
            outer = _header_uses(value.op, value.name) if not value.is_result else []
            origin = outer[0] if outer and not value.op.form.parsed else value
            return [_name_span(origin.op, origin.binding.span)]
        case BlockName(region, label):
            return [op.locate(op.form.name_span) for op in (region.labels or {})[label]]
        case SymbolName(op):
            return [op.locate(defining_span(op.form) or op.form.name_span)]
        case AliasName(part, label):
            return [op.locate(op.form.name_span) for op in part.aliases[label]]


def occurrences(document: Document, entity: Entity, near: Span | None = None) -> list[Occurrence]:
    """In the order of the text. With `near`, uses outside that span may be left out."""
    if isinstance(entity, ValueName):
        values = linked_values(entity)
        defined = set(definitions(ValueName(min(values, key=lambda v: v.op.start), True)))
        spans = {span for value in values for span in _value_spans(document, value, near)}
    else:
        defined, spans = set(definitions(entity)), set(_other_spans(document, entity, near))
    return [Occurrence(*span, span in defined) for span in sorted(spans | defined)]


def linked_values(name: ValueName) -> list[Value]:
    """The values that share a written name with this one, and so must be renamed with it.

    In the header of an op that was not read, one `%x` may be a use and an argument of each region.
    """
    value = name.value
    found = list(group_of(first_of(value))) if name.whole else [value]
    seen = set(found)
    for current in found:
        headers = {user for user in current.users if user.regions}
        for op in headers if current.is_result else headers | {current.op}:
            more = set(_sharing(op, current)) - seen
            seen |= more
            found += more
    return found


def first_of(value: Value) -> Value:
    return value.op.results[value.index - value.number] if value.binding.count > 1 else value


def _sharing(op: Op, value: Value) -> Iterator[Value]:
    """The values that `op` writes at a place where it also writes `value`."""
    here = [m for m in mentions(op) if m.value.name == value.name]
    here = [m for m in here if m.defines or _is_use(op, m.value)]
    places = {m.span[0] for m in here if m.value is value}
    return (m.value for m in here if m.span[0] in places)


def _header_uses(op: Op, name: str) -> list[Value]:
    return [value for value in op.operands if value and value.name == name and _is_use(op, value)]


def _is_use(op: Op, value: Value) -> bool:
    """False where an unread header rather declares an argument that has this value's name."""
    if op.form.parsed or not op.regions:
        return True
    found = look_up(op, value.name)
    if found is None or value.op is found[1]:
        return False
    return value.op.region is not found[1].region or reaches(value.op, found[1])


def _value_spans(document: Document, value: Value, near: Span | None) -> Iterator[Span]:
    yield _name_span(value.op, value.binding.span)
    users: Iterable[Op] = value.users
    if near and len(value.users) > _MANY_USERS:
        users = ops_matching(document, near, rf"%{re.escape(value.name)}(?!\w)")
    for user in set(users):
        if _is_use(user, value):
            pairs = zip(user.form.operands, user.operands, strict=True)
            yield from (_name_span(user, use.span) for use, used in pairs if used is value)
    if not value.op.form.parsed and not value.is_result:
        header = value.op
        repeats = (use for use in header.form.operands if header.names[use.mention] == value.name)
        yield from (_name_span(header, use.span) for use in repeats if not use.number)


def _name_span(op: Op, span: Span) -> Span:
    return op.locate((span[0], span[0] + 1))


def _other_spans(
    document: Document, entity: BlockName | SymbolName | AliasName, near: Span | None
) -> Iterator[Span]:
    if isinstance(entity, SymbolName):
        yield from (op.locate(token.span) for op, token in symbol_uses(document, entity.op, near))
        return
    is_block = isinstance(entity, BlockName)
    region = entity.region if isinstance(entity, BlockName) else entity.part.root
    written = "^" * is_block + entity.label
    for op in ops_matching(
        document, overlap((region.start, region.end), near), rf"{re.escape(written)}(?![0-9a-zA-Z])"
    ):
        if op.region is region or not is_block:
            tokens = tokens_of(op.form)
            yield from (op.locate(t.span) for t in tokens if t.sigil + t.name == written)
