"""Renaming a value, a block, a symbol or an alias, unless that would change what a name means."""

import re
from collections.abc import Iterator
from itertools import chain

from mlir_lsp.analysis.checked_part import CheckedPart
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.definitions import group_of
from mlir_lsp.analysis.names.scopes import encloses, is_above
from mlir_lsp.ide.navigation.references import (
    AliasName,
    BlockName,
    Entity,
    SymbolName,
    ValueName,
    definitions,
    linked_values,
    name_at,
    occurrences,
)
from mlir_lsp.ide.navigation.symbols import look_up_symbol, resolve_symbol, symbol_uses
from mlir_lsp.ide.tokens import tokens_of, unquote
from mlir_lsp.ir.attributes import quote, spell_name
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.rewrite.gate import try_edits
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import ESCAPE, NAME, NAME_CHAR, WORD

_is_name = re.compile(NAME).fullmatch
_continues = re.compile(NAME_CHAR).match
_is_symbol = re.compile(rf'{WORD}|"(?:[^"\\\x00-\x1f]|{ESCAPE})+"').fullmatch


class RenameRefused(Exception):
    """The message gives the reason."""


def rename(document: Document, offset: int, wanted: str) -> list[TextEdit]:
    """The edits. `wanted` may have its sigil or not."""
    named = name_at(document, offset)
    if named is None:
        raise RenameRefused("there is no defined value, block, symbol or alias here")
    entity = named.entity
    if isinstance(entity, ValueName):
        entity = ValueName(entity.value, whole=True)
    sigil = _sigil(entity)
    name = _checked(sigil, wanted.strip().removeprefix(sigil))
    if clash := _clash(document, entity, name):
        line = document.store.line_of(definitions(clash)[0][0]) + 1
        raise RenameRefused(f"'{sigil}{name}' is already defined on line {line}")
    spelt = sigil + (spell_name(name) if sigil == "@" else name)
    spans = {span[:2] for span in occurrences(document, entity)}
    if isinstance(entity, SymbolName):
        spans.update(_alias_mentions(document, entity.op))
    edits = []
    for start, end in sorted(spans):
        text = quote(name) if document.store.slice(start, start + 1) == '"' else spelt
        # A number ends where another name would run on, as in `%0-1`.
        runs_on = (
            sigil == "%" and not name.isdigit() and _continues(document.store.slice(end, end + 1))
        )
        edits.append(TextEdit(start, end, text + " " * bool(runs_on)))
    if objection := try_edits(document, edits).objection:
        raise RenameRefused(f"the new name would break the file: {objection}")
    return edits


def _alias_mentions(document: Document, target: Op) -> Iterator[Span]:
    """A symbol in an alias means what it does at the ops that use the alias."""
    part = document.part_at(target.start)
    for alias in chain.from_iterable(part.aliases.values()):
        for token in tokens_of(alias.form) if "@" in alias.form.text else ():
            if (token.sigil, token.name) == ("@", target.form.symbol):
                users = _alias_users(part, alias.form.label)
                if any(resolve_symbol(user, token) is target for user in users):
                    yield alias.locate(token.span)


def _alias_users(part: CheckedPart, label: str) -> set[Op]:
    """Also those that use it through other aliases."""
    found, pending = set[Op](), [label]
    while pending:
        more = part.checker.definitions.alias_users.get(pending.pop(), set()) - found
        found |= more
        pending += (op.form.label for op in more if not op.form.is_op)
    return found


def _sigil(entity: Entity) -> str:
    if isinstance(entity, AliasName):
        return entity.label[0]
    return {ValueName: "%", BlockName: "^", SymbolName: "@"}[type(entity)]


def _checked(sigil: str, name: str) -> str:
    if sigil == "@":
        if _is_symbol(name):
            return unquote(name)
        rule = "start with a letter or '_' and go on with those, digits, '$' and '.', or quote it"
    elif not _is_name(name):
        rule = "use a number, or letters, digits and '_$.-' with no digit first"
    elif sigil in "#!" and "." in name:
        rule = "names with a dot are for dialects"
    else:
        return name
    raise RenameRefused(f"'{sigil}{name}' is not a valid name: {rule}")


def _clash(document: Document, entity: Entity, name: str) -> Entity | None:
    """Another thing of that name, which would be redefined, hidden or taken for this one."""
    match entity:
        case ValueName(value) if name != value.name:
            renamed = linked_values(entity)
            others = document.part_at(value.op.start).checker.definitions.by_name.get(name, ())
            for other in others:
                if any(_collide(each, other) or _collide(other, each) for each in renamed):
                    return ValueName(other, whole=True)
        case BlockName(region, label) if name != label and name in (region.labels or ()):
            return BlockName(region, name)
        case AliasName(part, label) if name != label[1:] and label[0] + name in part.aliases:
            return AliasName(part, label[0] + name)
        case SymbolName(op) if name != op.form.symbol:
            users = {user.region for user, token in symbol_uses(document, op) if not token.outer}
            for region in (op.region, *users):
                if found := look_up_symbol(region, name):
                    return SymbolName(found)
    return None


def _collide(outer: Value, inner: Value) -> bool:
    """Whether `inner` is defined where the name of `outer` is taken, or already asked for."""
    if outer.region is inner.region:
        return True
    if not encloses(outer.region, inner.region):
        return False
    holder = inner.region.owner
    while holder and holder.region is not outer.region:
        holder = holder.parent
    assert holder is not None
    users = (user for value in group_of(outer) for user in value.users)
    return is_above(outer, holder) or any(user.start < holder.end for user in users)
