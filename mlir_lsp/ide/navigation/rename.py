"""Renaming a value, a block, a symbol or an alias, unless that would change what a name means."""

import re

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
from mlir_lsp.ide.navigation.symbols import look_up_symbol, symbol_uses
from mlir_lsp.ide.tokens import unquote
from mlir_lsp.ir.attributes import quote, spell_name
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.ops import Value
from mlir_lsp.text.lexical import ESCAPE, NAME, WORD

_is_name = re.compile(NAME).fullmatch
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
    return [
        TextEdit(
            start, end, quote(name) if document.store.slice(start, start + 1) == '"' else spelt
        )
        for start, end, _ in occurrences(document, entity)
    ]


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
