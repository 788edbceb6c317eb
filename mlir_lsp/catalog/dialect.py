"""A dialect's code: the `Dialect` that lists its modules, and the tables that those fill."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Generic, Literal, NamedTuple, TypeVar

from mlir_lsp.catalog.versions import Versions

T = TypeVar("T")
Role = Literal["syntax", "rules", "folds", "ranges", "actions"]
OpNames = str | Iterable[str]
"""A list of names, or one string with spaces between them."""

LLVM_MANUAL = "https://mlir.llvm.org/docs/Dialects"


class Hook(Generic[T]):
    """One kind of thing that a dialect may supply, declared by the layer that uses it."""

    def __init__(self, role: Role) -> None:
        self.role = role


class Entry(NamedTuple):
    hook: object
    key: Hashable
    value: object
    llvm: Versions | None


class Table:
    """What one module supplies. Filling it changes nothing else: a catalog reads it later.

    `llvm` states in which versions an entry holds. One without it was written for the reference,
    and holds elsewhere only for the ops that are defined alike there.
    """

    def __init__(self) -> None:
        self.entries: list[Entry] = []

    def add(
        self, hook: Hook[T], keys: str | Iterable[Hashable], value: T, llvm: Versions | None = None
    ) -> None:
        for key in keys.split() if isinstance(keys, str) else keys:
            self.entries.append(Entry(hook, key, value, llvm))

    def include(self, other: "Table") -> None:
        """Takes over what another dialect's module supplies, such as rules on a shared trait."""
        self.entries += other.entries

    def adder(
        self, hook: Hook[T], keys: str | Iterable[Hashable], llvm: Versions | None = None
    ) -> Callable[[T], T]:
        """`add` as a decorator."""

        def add(value: T) -> T:
            self.add(hook, keys, value, llvm)
            return value

        return add


@dataclass(frozen=True)
class Dialect:
    """Lists the modules of a package by role. Each has a `Table` that is named after the role.

    They are imported when a file first needs them, and their entries count in this order.
    """

    package: str
    manual: str = ""
    """The address of the page that documents its ops. A final `#` says that each has an anchor."""
    name_in_manual: str = ""
    """What leads its ops' names on that page, where LLVM has since renamed the dialect."""
    syntax: Sequence[str] = ()
    rules: Sequence[str] = ()
    folds: Sequence[str] = ()
    ranges: Sequence[str] = ()
    actions: Sequence[str] = ()
    release: str = ""
    """Names the release that the pack describes, if each release changes the dialect. An op, type,
    attribute or spelling that we lack then gets a hint instead of an error."""
    only_grows: bool = False
    """Whether later releases merely add ops. Then only a name unlike all of ours gets the hint."""
    skipped: str = ""
    """What we pass over in its ops and attributes, for the hint on what is not checked."""

    def entries(self, role: Role) -> Iterator[Entry]:
        for module in getattr(self, role):
            table: Table = getattr(import_module(f"{self.package}.{module}"), role)
            yield from table.entries
