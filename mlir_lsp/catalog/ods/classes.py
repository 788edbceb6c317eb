"""Finds the op, type, attribute or enum that a C++ class name stands for."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from mlir_lsp.catalog.ods.tablegen import Record, Records, follow, instances, text

T = TypeVar("T")


def _path(name: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in name.split("::") if part.strip())


def short_name(cpp_name: str) -> str:
    return cpp_name.rpartition("::")[2].strip()


class Classes(Generic[T]):
    def __init__(self) -> None:
        self._by_last: dict[str, dict[tuple[str, ...], T]] = defaultdict(dict)

    def add(self, cpp_name: str, value: T) -> None:
        if path := _path(cpp_name):
            self._by_last[path[-1]].setdefault(path, value)

    def find(self, cpp_name: str, namespace: str) -> T | None:
        """Look a name up from inside `namespace`, outwards."""
        path, scope = _path(cpp_name), _path(namespace)
        candidates = self._by_last.get(path[-1], {}) if path else {}
        scopes = [scope[:depth] for depth in range(len(scope), -1, -1)]
        paths = (outer + path for outer in (*scopes, ("mlir",)))
        return next((candidates[full] for full in paths if full in candidates), None)


def dialect_of(records: Records, record: Record) -> Record:
    return follow(records, record.get("opDialect") or record.get("dialect")) or {}


def full_name(records: Records, record: Record) -> str:
    """The name in IR of an op, type or attribute; empty where it has none."""
    dialect = text(dialect_of(records, record), "name")
    own = text(record, "opName") or text(record, "mnemonic")
    return f"{dialect}.{own}" if dialect and own else ""


def namespace_of(records: Records, record: Record) -> str:
    return text(record, "cppNamespace") or text(dialect_of(records, record), "cppNamespace")


class ClassIndex:
    """The classes of several dumps, since a definition may name a class from another file."""

    def __init__(self, dumps: Iterable[Records]) -> None:
        self.ops = Classes[str]()
        self.types = Classes[str]()
        self.attributes = Classes[str]()
        self.unparsed_types = Classes[bool]()
        """The classes that certainly have no parser of their own, nor inherit one."""
        self.enums = Classes[tuple[Record, Records]]()
        self.interfaces = Classes[str]()
        for records in dumps:
            self._add(records)

    def _add(self, records: Records) -> None:
        for op in instances(records, "Op"):
            prefix, _, rest = op["!name"].partition("_")
            self.ops.add(f"{namespace_of(records, op)}::{rest or prefix}", full_name(records, op))
        for kind, classes in (("TypeDef", self.types), ("AttrDef", self.attributes)):
            for node in instances(records, kind):
                # Only a class with a parser of its own can be spelled without its name.
                parses = node.get("assemblyFormat") or node.get("hasCustomAssemblyFormat")
                namespace = text(dialect_of(records, node), "cppNamespace")
                name = full_name(records, node) if parses else ""
                cpp_name = f"{namespace}::{text(node, 'cppClassName')}"
                classes.add(cpp_name, name)
                if not parses and short_name(text(node, "cppBaseClassName")) == "Type":
                    self.unparsed_types.add(cpp_name, True)
        for enum in instances(records, "EnumInfo") + instances(records, "EnumAttrInfo"):
            name = f"{text(enum, 'cppNamespace')}::{text(enum, 'className')}"
            self.enums.add(name, (enum, records))
        for kind, spelling in (("TypeInterface", "type"), ("AttrInterface", "attribute")):
            for interface in instances(records, kind):
                name = f"{text(interface, 'cppNamespace')}::{text(interface, 'cppInterfaceName')}"
                self.interfaces.add(name, spelling)
