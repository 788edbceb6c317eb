"""All that is known of dialects: definitions from packs, and code from dialect packages."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from functools import wraps
from pathlib import Path
from typing import Literal, TypeVar, TypeVarTuple, cast

from mlir_lsp.catalog.bundled import bundled_data, bundled_names
from mlir_lsp.catalog.dialect import Dialect, Entry, Hook, Role
from mlir_lsp.catalog.likeness import is_like, unsuited_roles
from mlir_lsp.catalog.model import DialectDef, NodeDef, OpDef, Section
from mlir_lsp.catalog.pack import DialectPack, Json, read_pack
from mlir_lsp.catalog.versions import REFERENCE, RELEASES
from mlir_lsp.ir.base import Type

T = TypeVar("T")
Key = TypeVarTuple("Key")
_Supplies = dict[object, dict[Hashable, list[Entry]]]
"""By hook, and then by key."""


class Catalog:
    """A dialect is loaded on its first use. Only the versions of one catalog share anything."""

    def __init__(
        self,
        find_package: Callable[[str], Dialect | None],
        read_type: Callable[[str, "Catalog"], Type | None],
        packs: Sequence[Path] = (),
        shortcuts: bool = True,
    ) -> None:
        """`packs` replace or extend the bundled dialects, and a later one wins.

        `read_type` parses the types that definitions spell out. Raises `PackError` for a pack
        that is missing, damaged or of a newer format.
        """
        self.package = find_package
        self.packs = packs
        self.shortcuts = shortcuts
        """False turns off every quick path. That changes no result, as the tests show."""
        self._read_type = read_type
        self._pack_data = [
            (path.parent, *each) for path in packs for each in read_pack(path, False).items()
        ]
        self._supplies: dict[tuple[str, Role], _Supplies] = {}
        self._family: dict[tuple[int | None, frozenset[str]], Catalog] = {(None, frozenset()): self}
        self._start(None, frozenset())

    def at(self, version: int | None, unchecked: frozenset[str] | None = None) -> "Catalog":
        """The catalog with the same packs for a version of LLVM, or for none being set."""
        key = version, self.unchecked if unchecked is None else unchecked
        if key not in self._family:
            relative = copy(self)
            relative._start(*key)
            self._family.setdefault(key, relative)
        return self._family[key]

    def _start(self, version: int | None, unchecked: frozenset[str]) -> None:
        """Sets all in which the catalogs of one family differ."""
        self.unchecked = unchecked
        """The dialects to treat as unknown."""
        self.chosen_version = version
        """None means the reference, with leniency for what newer versions print."""
        self.version = version or REFERENCE
        self.memos: dict[Hashable, object] = {}
        self._bundled: dict[str, DialectPack] = {}
        self._imported: dict[str, Sequence[DialectPack]] = {}
        self._ops: dict[str, OpDef] = {}
        self._nodes: dict[tuple[str, str], NodeDef] = {}
        for folder, name, data in self._pack_data:
            beneath = self._packs(name) if data.get("extends") else ()
            self._imported[name] = (self._pack(name, data, folder), *beneath)
            if (ours := self._bundled_pack(name)) and ours.data.get("downstream"):
                self._imported[name] = tuple(dict.fromkeys([ours, *self._imported[name]]))

    @property
    def admits_newer(self) -> bool:
        """Whether what only a version after the reference accepts is no error."""
        return self.chosen_version is None or self.chosen_version > REFERENCE

    def _pack(self, name: str, data: Json, folder: Path | None) -> DialectPack:
        return DialectPack(name, data, folder, lambda text: self._read_type(text, self))

    def _bundled_pack(self, dialect: str) -> DialectPack | None:
        if dialect not in self._bundled and dialect in bundled_names(self.version):
            data = bundled_data(dialect, self.version)
            self._bundled[dialect] = self._pack(dialect, data, None)
        return self._bundled.get(dialect)

    def _packs(self, dialect: str) -> Sequence[DialectPack]:
        """The packs that make up a dialect; the first that has a definition wins."""
        if dialect in self.unchecked:
            return ()
        if dialect in self._imported:
            return self._imported[dialect]
        return (pack,) if (pack := self._bundled_pack(dialect)) else ()

    # Definitions

    def dialect(self, name: str) -> DialectDef | None:
        packs = self._packs(name)
        return packs[-1].definition if packs else None

    def dialect_names(self) -> list[str]:
        return sorted((bundled_names(self.version) | self._imported.keys()) - self.unchecked)

    def op(self, name: str) -> OpDef | None:
        found = self._ops.get(name)
        if found is None and (found := self._decode_op(name)):
            found = self._ops.setdefault(name, found)
        return found

    def _decode_op(self, name: str) -> OpDef | None:
        dialect, _, own_name = name.partition(".")
        for pack in self._packs(dialect):
            if found := pack.op(own_name):
                self._fit_to_package(found, pack.bundled)
                return found
        return None

    def _fit_to_package(self, op: OpDef, bundled: bool) -> None:
        """Decides which of the code in its dialect's package applies to an op."""
        op.version = self.version
        if not bundled:
            nearest_first = sorted(RELEASES, key=lambda release: abs(release - self.version))
            for version in (self.version, *nearest_first):
                model = self.at(version)._bundled_op(op.name)
                if model and is_like(op, model):
                    op.version = version
                    break
            else:
                op.native = False
        if op.version < REFERENCE:
            model = self.at(REFERENCE)._bundled_op(op.name)
            op.unsuited = unsuited_roles(op, model)
            op.reference = None if "rules" in op.unsuited else model

    def _bundled_op(self, name: str) -> OpDef | None:
        dialect, _, own_name = name.partition(".")
        pack = self._bundled_pack(dialect)
        return pack.op(own_name) if pack else None

    def type(self, name: str) -> NodeDef | None:
        """The definition of a dialect's type, such as "llvm.ptr"."""
        return self.node("types", name)

    def attribute(self, name: str) -> NodeDef | None:
        return self.node("attributes", name)

    def node(self, section: Section, name: str) -> NodeDef | None:
        found = self._nodes.get((section, name))
        if found is None:
            dialect, _, mnemonic = name.partition(".")
            for pack in self._packs(dialect):
                if found := pack.node(section, mnemonic):
                    if not pack.bundled:
                        ours = self._bundled_pack(dialect)
                        model = ours.node(section, mnemonic) if ours else None
                        found.native = model is None or model.format == found.format
                    return self._nodes.setdefault((section, name), found)
        return found

    def source(self, section: Section | Literal["ops"], name: str) -> tuple[Path, int] | None:
        """The `.td` file and line of an imported definition."""
        dialect, _, own_name = name.partition(".")
        return next(
            filter(None, (pack.source(section, own_name) for pack in self._packs(dialect))), None
        )

    def op_names(self, dialect: str) -> list[str]:
        """Full names, sorted."""
        return self._names("ops", dialect)

    def type_names(self, dialect: str) -> list[str]:
        return self._names("types", dialect)

    def attribute_names(self, dialect: str) -> list[str]:
        return self._names("attributes", dialect)

    def _names(self, section: str, dialect: str) -> list[str]:
        return sorted({name for pack in self._packs(dialect) for name in pack.names(section)})

    # Code

    def skipped(self, dialect: str) -> str:
        """What we pass over in a dialect that we know; empty for most."""
        package = self.package(dialect)
        return package.skipped if package and self.dialect(dialect) else ""

    def supplied(
        self, hook: Hook[T], dialect: str, key: Hashable, version: int | None = None
    ) -> Sequence[T]:
        """What a dialect's package supplies under a key, in the order of its modules."""
        return self.supplied_under(hook, dialect, (key,), version)

    def supplied_on(self, hook: Hook[T], op: OpDef, *keys: Hashable) -> list[T]:
        """What an op's own package supplies under some keys, of all that suits this definition."""
        if not op.native:
            return []
        return self.supplied_under(hook, op.dialect, keys, op.version, hook.role not in op.unsuited)

    def supplied_for(self, hook: Hook[T], op: OpDef | None) -> T | None:
        """The one entry under an op's name.

        Of several entries the last counts, so a module may follow a general one with an exception.
        """
        try:
            return self.memos[hook, op]  # type: ignore[return-value]
        except KeyError:
            found = self.supplied_on(hook, op, op.name) if op else ()
            last = self.memos[hook, op] = found[-1] if found else None
            return last

    def supplied_under(
        self,
        hook: Hook[T],
        dialect: str,
        keys: Iterable[Hashable],
        version: int | None = None,
        unstated: bool = True,
    ) -> list[T]:
        """Key by key. `unstated` admits the entries that state no versions."""
        table, found = self._entries(hook.role, dialect).get(hook, {}), []
        for key in keys if table else ():
            for entry in table.get(key, ()):
                if unstated if entry.llvm is None else (version or self.version) in entry.llvm:
                    found.append(cast(T, entry.value))
        return found

    def supplied_names(self, hook: Hook[T], dialect: str) -> list[str]:
        """The names under which a dialect's package supplies something."""
        keys = self._entries(hook.role, dialect).get(hook, ())
        return [key for key in keys if isinstance(key, str) and self.supplied(hook, dialect, key)]

    def load(self, roles: Sequence[Role]) -> None:
        """Load now, for every dialect, what would be loaded on its first use."""
        for dialect in self.dialect_names():
            self._packs(dialect)
            for role in roles:
                self._entries(role, dialect)

    def _entries(self, role: Role, dialect: str) -> _Supplies:
        supplies = self._supplies.get((dialect, role))
        if supplies is None:
            package = self.package(dialect)
            if package is None:
                return {}
            supplies = {}
            for entry in package.entries(role):
                supplies.setdefault(entry.hook, {}).setdefault(entry.key, []).append(entry)
            self._supplies[dialect, role] = supplies
        return supplies


def per_catalog(compute: Callable[[Catalog, *Key], T]) -> Callable[[Catalog, *Key], T]:
    """Like `functools.cache`, but each result lives as long as the catalog that it is about."""

    @wraps(compute)
    def cached(catalog: Catalog, /, *key: *Key) -> T:
        try:
            return catalog.memos[compute, key]  # type: ignore[return-value]
        except KeyError:
            return cast(T, catalog.memos.setdefault((compute, key), compute(catalog, *key)))

    return cached
