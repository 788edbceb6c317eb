"""The fix for an item that an older version of LLVM would have accepted."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.versions import OLDEST
from mlir_lsp.codes.parsing import UNKNOWN_ATTRIBUTE, UNKNOWN_TYPE_NAME
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.rewrite.upgrading.migrations import MENDER, Mender, advance, migrations_of, respelt
from mlir_lsp.rewrite.upgrading.older import (
    is_valid,
    older_reading,
    own_text,
    reading,
    rest_of,
    target_of,
)
from mlir_lsp.rewrite.upgrading.patching import patch
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade
from mlir_lsp.rewrite.upgrading.writing import final_text
from mlir_lsp.syntax.parser.hooks import HEIR
from mlir_lsp.syntax.tree.form import Reading
from mlir_lsp.syntax.tree.ops import Op

_MOST_TOGETHER = 50
"""Beyond so many faulty ops, only fixing all of them respells a type everywhere."""


def upgrades(document: Document, op: Op) -> Iterator[Action]:
    """At most one."""
    if action := _upgrade(document, op):
        if _lacks_a_node(op):
            action = action._replace(otherwise=[partial(_with_other_users, document, op, action)])
        yield action


def _lacks_a_node(op: Op) -> bool:
    return any(each.code in (UNKNOWN_TYPE_NAME, UNKNOWN_ATTRIBUTE) for each in op.form.problems)


def _with_other_users(document: Document, op: Op, action: Action) -> list[TextEdit]:
    """A type that is spelt anew in one place would no longer match itself in the others."""
    items = document.part_at(op.start).findings
    if len(items) > _MOST_TOGETHER:
        return []
    others = (_upgrade(document, item) for item in items if item is not op and _lacks_a_node(item))
    every = [action, *(other for other in others if other and other.safe)]
    return sorted((edit for each in every for edit in each.build()), key=lambda edit: edit[:2])


def _upgrade(document: Document, op: Op) -> Action | None:
    form = op.form
    if form.definition and not form.definition.native:
        return None
    ways = [(_migrated, op), *_menders(op), (_only_renamed, op), (_respelt, op)]
    if op.prev and not form.parsed and not form.definition:
        ways += _menders(op.prev)  # It may be the rest of an op that now ends sooner.
    for way, subject in ways:
        with suppress(NoUpgrade, Unspellable):
            if action := way(document, subject):
                return action
    return None


def _menders(op: Op) -> list[tuple[Mender, Op]]:
    return [(each, op) for each in op.form.catalog.supplied(MENDER, op.form.dialect, op.name)]


def _may_be_older(document: Document, op: Op) -> bool:
    """Spares most mistakes the loading of three more catalogs."""
    form, catalog = op.form, document.catalog
    if not form.is_op:
        return False
    if form.reading is Reading.CUSTOM and form.definition and not form.problems:
        versions = range(OLDEST + 1, target_of(document) + 1)
        return any(migrations_of(form.name, catalog, version) for version in versions)
    dialect = catalog.dialect(form.dialect)
    return dialect.upstream if dialect else catalog.package(form.dialect) is not None


def _migrated(document: Document, op: Op) -> Action | None:
    source = older_reading(document, op) if _may_be_older(document, op) else None
    if source is None:
        return None
    upgrade, target = Upgrade(document, op, source), target_of(document)
    rewrite = upgrade.rewrite
    for version in range(source.catalog.version + 1, target + 1):
        advance(upgrade, version)
        if not upgrade.name:
            rewrite.remove(op)
            if upgrade.lines_above:
                rewrite.replace_range(op.start, op.start, " ".join(upgrade.lines_above))
            return Action(f"Remove {source.name}", rewrite.edits, safe=True)
    patch(rewrite, op, (source.name_span[0], rest_of(source)[1]), final_text(upgrade))
    if upgrade.lines_above:
        rewrite.insert_before(op, upgrade.lines_above)
    if not (edits := rewrite.edits()):
        return None
    is_renamed = upgrade.name != source.name
    title = f"Replace with {upgrade.name}" if is_renamed else _title(document)
    build = edits.copy if document.catalog.dialect(source.dialect) else partial(_moved, upgrade)
    if upgrade.doubt:
        return Action(f"{title} ({upgrade.doubt})", build)
    return Action(title, build, safe=True)


def _moved(upgrade: Upgrade) -> list[TextEdit]:
    """The types of a dialect that is gone get no error, so its ops take them along."""
    document, dialect = upgrade.document, upgrade.source.dialect
    rewrite = Rewrite(document)
    for item in document.part_at(upgrade.op.start).checker.definitions.foreign_ops:
        if item.form.dialect != dialect and dialect in item.form.unknown_dialects:
            _respell(rewrite, item)
    return sorted([*upgrade.rewrite.edits(), *rewrite.edits()], key=lambda edit: edit[:2])


def _only_renamed(document: Document, op: Op) -> Action | None:
    """For an op that was gone before our oldest catalog."""
    form, catalog = op.form, document.catalog
    heirs = () if form.definition else catalog.supplied(HEIR, form.dialect, form.name)
    if not heirs or not heirs[0].only_renamed or not catalog.dialect(form.dialect):
        return None
    (start, end), rewrite = form.name_span, Rewrite(document)
    name = f'"{heirs[0].op}"' if form.text[start] == '"' else heirs[0].op
    text = f"{form.text[:start]}{name}{form.text[end : form.end]}"
    trial = reading(document, op, text, target_of(document))
    if not trial or not is_valid(trial):
        return None
    rewrite.replace(op, form.name_span, name)
    return Action(f"Replace with {heirs[0].op}", rewrite.edits, safe=True)


def _respelt(document: Document, op: Op) -> Action | None:
    form, rewrite = op.form, Rewrite(document)
    is_known = form.definition or not document.catalog.package(form.dialect)
    if is_known and _respell(rewrite, op):
        return Action(_title(document), rewrite.edits, safe=True)
    return None


def _respell(rewrite: Rewrite, op: Op) -> bool:
    span = op.form.name_span[1], op.form.end
    old = own_text(op, span)
    new = respelt(old, rewrite.document.catalog, op.form.dialect)
    return new != old and patch(rewrite, op, span, new)


def _title(document: Document) -> str:
    return f"Write this as LLVM {target_of(document)} does"
