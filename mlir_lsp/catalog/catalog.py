"""All that is known of dialects: definitions from packs, and code from dialect packages."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import wraps
from pathlib import Path
from typing import Literal, TypeVar, TypeVarTuple, cast

from mlir_lsp.catalog.bundled import bundled_data, bundled_names
from mlir_lsp.catalog.dialect import Dialect, Hook, Role
from mlir_lsp.catalog.model import AttributeDef, DialectDef, NodeDef, OpDef
from mlir_lsp.catalog.pack import DialectPack, Json, read_pack
from mlir_lsp.ir.base import Type

T = TypeVar("T")
Key = TypeVarTuple("Key")
Section = Literal["types", "attributes"]
_Supplies = dict[tuple[object, Hashable], list[object]]


class Catalog:
    """A dialect is loaded on its first use. Catalogs share nothing that changes."""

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
        self.shortcuts = shortcuts
        """False turns off every quick path. That changes no result, as the tests show."""
        self.memos: dict[Hashable, object] = {}
        self._read_type = read_type
        self._bundled: dict[str, DialectPack] = {}
        self._imported: dict[str, Sequence[DialectPack]] = {}
        self._ops: dict[str, OpDef] = {}
        self._nodes: dict[tuple[str, str], NodeDef] = {}
        self._supplies: dict[tuple[str, Role], _Supplies] = {}
        for path in packs:
            for name, data in read_pack(path, bundled=False).items():
                beneath = self._packs(name) if data.get("extends") else ()
                self._imported[name] = (self._pack(name, data, bundled=False), *beneath)
                if (ours := self._bundled_pack(name)) and ours.data.get("downstream"):
                    self._imported[name] = tuple(dict.fromkeys([ours, *self._imported[name]]))

    def _pack(self, name: str, data: Json, bundled: bool) -> DialectPack:
        return DialectPack(name, data, bundled, lambda text: self._read_type(text, self))

    def _bundled_pack(self, dialect: str) -> DialectPack | None:
        if dialect not in self._bundled and dialect in bundled_names():
            self._bundled[dialect] = self._pack(dialect, bundled_data(dialect), bundled=True)
        return self._bundled.get(dialect)

    def _packs(self, dialect: str) -> Sequence[DialectPack]:
        """The packs that make up a dialect; the first that has a definition wins."""
        if dialect in self._imported:
            return self._imported[dialect]
        return (pack,) if (pack := self._bundled_pack(dialect)) else ()

    # Definitions

    def dialect(self, name: str) -> DialectDef | None:
        packs = self._packs(name)
        return packs[-1].definition if packs else None

    def dialect_names(self) -> list[str]:
        return sorted(bundled_names() | self._imported.keys())

    def op(self, name: str) -> OpDef | None:
        found = self._ops.get(name)
        if found is None and (found := self._decode_op(name)):
            found = self._ops.setdefault(name, found)
        return found

    def _decode_op(self, name: str) -> OpDef | None:
        dialect, _, own_name = name.partition(".")
        for pack in self._packs(dialect):
            if found := pack.op(own_name):
                if not pack.bundled:
                    ours = self._bundled_pack(dialect)
                    model = ours.op(own_name) if ours else None
                    found.native = model is not None and _is_like(found, model)
                return found
        return None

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

    def supplied(self, hook: Hook[T], dialect: str, key: Hashable) -> Sequence[T]:
        """What a dialect's package supplies under a key, in the order of its modules."""
        supplies = self._supplies.get((dialect, hook.role))
        if supplies is None:
            package = self.package(dialect)
            if package is None:
                return ()
            supplies = {}
            for entry in package.entries(hook.role):
                supplies.setdefault((entry.hook, entry.key), []).append(entry.value)
            self._supplies[dialect, hook.role] = supplies
        return cast(Sequence[T], supplies.get((hook, key), ()))

    def supplied_for(self, hook: Hook[T], op: OpDef | None) -> T | None:
        """What an op's own package supplies for it, if that was written for this definition.

        Of several entries the last counts, so a module may follow a general one with an exception.
        """
        if op is None or not op.native:
            return None
        found = self.supplied(hook, op.dialect, op.name)
        return found[-1] if found else None


def per_catalog(compute: Callable[[Catalog, *Key], T]) -> Callable[[Catalog, *Key], T]:
    """Like `functools.cache`, but each result lives as long as the catalog that it is about."""

    @wraps(compute)
    def cached(catalog: Catalog, /, *key: *Key) -> T:
        try:
            return cast(T, catalog.memos[compute, key])
        except KeyError:
            return cast(T, catalog.memos.setdefault((compute, key), compute(catalog, *key)))

    return cached


def _is_like(op: OpDef, bundled: OpDef) -> bool:
    """Whether code written for `bundled` suits `op`, which may only lack optional attributes."""
    wanted = [
        each for each in bundled.attributes.values() if each.required or each.name in op.attributes
    ]
    return _outline(op, op.attributes.values()) == _outline(bundled, wanted)


def _outline(op: OpDef, attributes: Iterable[AttributeDef]) -> object:
    return (
        op.format,
        [[(value.name, value.arity) for value in group] for group in (op.operands, op.results)],
        [[(each.name, each.variadic) for each in group] for group in (op.regions, op.successors)],
        {each.name: (each.required, each.spelling) for each in attributes},
    )
