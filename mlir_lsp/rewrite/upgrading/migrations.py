"""How a dialect's package says what a version of LLVM changed, and the steps that follow it."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.dialect import Hook, OpNames
from mlir_lsp.catalog.model import EnumDef, OpDef
from mlir_lsp.catalog.spellings import DenseArray
from mlir_lsp.catalog.versions import EVERY_VERSION, between, since
from mlir_lsp.ir.attributes import FALSE, UNIT, ArrayAttr, IntegerAttr, integer_attr
from mlir_lsp.rewrite.actions import Action, Actions
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, needed
from mlir_lsp.syntax.reader.retired import heir_of
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.lexical import DIALECT

T = TypeVar("T")
Migration = Callable[[Upgrade], None]
Mender = Callable[[Document, Op], Action | None]


class Respelling(NamedTuple):
    pattern: re.Pattern[str]
    replacement: str | Callable[[re.Match[str]], str]


MIGRATION = Hook[Migration]("actions")
RESPELLING = Hook[Respelling]("actions")
MENDER = Hook[Mender]("actions")

_dialects_in = re.compile(rf"(?<![\w.%@])({DIALECT})[.<]").findall


class Migrations(Actions):
    def to(self, version: int, on: OpNames) -> Callable[[Migration], Migration]:
        """Changes these ops, or all of a dialect, from the version before to this one.

        The names are the older ones. A new name, format or order of operands needs no migration.
        """
        return self.adder(MIGRATION, on, between(version, version))

    def renamed(self, version: int, on: OpNames, **parts: str) -> None:
        """The new names of attributes, operands and regions."""
        self.to(version, on)(lambda upgrade: upgrade.rename(parts))

    def respelt(
        self, version: int, dialect: str, pattern: str, new: str | Callable[[re.Match[str]], str]
    ) -> None:
        """A type, attribute or keyword with a new spelling, in any text that names the dialect."""
        self.add(RESPELLING, dialect, Respelling(re.compile(pattern), new), since(version))

    def mender(self, on: OpNames) -> Callable[[Mender], Mender]:
        """Gives the fix for an old spelling that none of our catalogs reads."""
        return self.adder(MENDER, on, EVERY_VERSION)


def respelt(text: str, catalog: Catalog, dialect: str = "") -> str:
    """`dialect` is that of the op which the text belongs to."""
    for name in dict.fromkeys([dialect, *_dialects_in(text)]):
        for pattern, replacement in catalog.supplied(RESPELLING, name, name):
            text = pattern.sub(replacement, text)
    return text


def migrations_of(name: str, catalog: Catalog, version: int) -> list[Migration]:
    dialect = name.partition(".")[0]
    return [
        each
        for key in (name, dialect)
        for each in catalog.supplied(MIGRATION, dialect, key, version)
    ]


def advance(upgrade: Upgrade, version: int) -> None:
    """Carry an op from the version before to this one."""
    catalog, old = upgrade.document.catalog.at(version), upgrade.definition
    for migrate in migrations_of(upgrade.name, catalog, version):
        migrate(upgrade)
    if not upgrade.name:
        return
    if not catalog.op(upgrade.name) and (heir := heir_of(upgrade.name, catalog)):
        upgrade.name = heir.op
    new = upgrade.definition = needed(catalog.op(upgrade.name), OpDef)
    arities = [[each.arity for each in side.operands] for side in (old, new)]
    operands, regions = ([each.name for each in parts] for parts in (new.operands, new.regions))
    upgrade.operands = _regrouped(upgrade.operands, operands, arities[0] == arities[1])
    upgrade.regions = _regrouped(upgrade.regions, regions, True)
    _carry_attributes(upgrade, old, new)


def _regrouped(
    groups: Mapping[str, list[T]], names: Sequence[str], are_alike: bool
) -> dict[str, list[T]]:
    """By their names if those have stayed, and otherwise by their places."""
    if all(name in names for name, group in groups.items() if group):
        return {name: groups.get(name, []) for name in names}
    if not are_alike or len(groups) != len(names):
        raise NoUpgrade
    return dict(zip(names, groups.values(), strict=True))


def _carry_attributes(upgrade: Upgrade, old: OpDef, new: OpDef) -> None:
    for name, value in [*upgrade.attributes.items()]:
        before, now = old.attributes.get(name), new.attributes.get(name)
        if before and not now:
            raise NoUpgrade  # It would no longer be heeded.
        if not before or not now:
            continue
        if isinstance(now.spelling, DenseArray) and isinstance(value, ArrayAttr):
            numbers = ", ".join(str(needed(item, IntegerAttr).value) for item in value.items)
            upgrade.set(name, f"array<{now.spelling.element}{numbers and ': '}{numbers}>")
        elif now.is_unit and value is FALSE:
            upgrade.take(name)
        elif now.is_unit:
            upgrade.set(name, UNIT)
        elif before.enum and now.enum and isinstance(value, IntegerAttr):
            number = _renumbered(value.value, before.enum, now.enum)
            upgrade.set(name, integer_attr(number, value.type))
    for group in new.operands:
        if group.segments and group.segments not in upgrade.attributes:
            upgrade.set(group.segments, "array<i32>")


def _renumbered(number: int, old: EnumDef, new: EnumDef) -> int:
    words = old.flags(number) if old.is_flags else [old.keyword(number) or ""]
    return sum(needed(new.cases.get(word), int) for word in words)
