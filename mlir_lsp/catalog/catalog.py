"""Looks definitions up in the bundled packs and in those of the user."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from mlir_lsp.catalog.model import AttributeDef, DialectDef, NodeDef, OpDef
from mlir_lsp.catalog.pack import DialectPack, PackError, read_pack

__all__ = ["BUNDLED", "Catalog", "PackError", "bundled_catalog", "catalog_with"]

BUNDLED = Path(__file__).with_name("packs")


@cache
def _bundled_names() -> frozenset[str]:
    return frozenset(path.stem for path in BUNDLED.glob("*.json"))


@cache
def bundled_pack(dialect: str) -> DialectPack:
    return read_pack(BUNDLED / f"{dialect}.json", bundled=True)[dialect]


class Catalog:
    """A dialect is read on its first use. Only names that exist are remembered."""

    def __init__(self, imported: Mapping[str, Sequence[DialectPack]] | None = None) -> None:
        self._imported = dict(imported or {})
        self._ops: dict[str, OpDef] = {}
        self._nodes: dict[tuple[str, str], NodeDef] = {}

    def _packs(self, dialect: str) -> Sequence[DialectPack]:
        """The packs that make up a dialect; the first that has a definition wins."""
        if dialect in self._imported:
            return self._imported[dialect]
        return (bundled_pack(dialect),) if dialect in _bundled_names() else ()

    def dialect(self, name: str) -> DialectDef | None:
        packs = self._packs(name)
        return packs[-1].definition if packs else None

    def dialect_names(self) -> list[str]:
        return sorted(_bundled_names() | self._imported.keys())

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
                    bundled = bundled_catalog().op(name)
                    found.native = bundled is not None and _is_like(found, bundled)
                return found
        return None

    def type(self, name: str) -> NodeDef | None:
        """The definition of a dialect's type, such as "llvm.ptr"."""
        return self._node("types", name)

    def attribute(self, name: str) -> NodeDef | None:
        return self._node("attributes", name)

    def _node(self, section: str, name: str) -> NodeDef | None:
        found = self._nodes.get((section, name))
        if found is None:
            dialect, _, mnemonic = name.partition(".")
            for pack in self._packs(dialect):
                if found := pack.node(section, mnemonic):
                    if not pack.bundled:
                        bundled = bundled_catalog()._node(section, name)
                        found.native = bundled is None or bundled.format == found.format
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


@cache
def bundled_catalog() -> Catalog:
    return Catalog()


def catalog_with(packs: Sequence[Path]) -> Catalog:
    """The bundled dialects, replaced or extended by those of `packs`; a later pack wins.

    Raises `PackError` for a pack that is missing, damaged or of a newer format.
    """
    if not packs:
        return bundled_catalog()
    imported: dict[str, Sequence[DialectPack]] = {}
    for path in packs:
        for name, pack in read_pack(path, bundled=False).items():
            beneath = Catalog(imported)._packs(name) if pack.data.get("extends") else ()
            imported[name] = (pack, *beneath)
    return Catalog(imported)
