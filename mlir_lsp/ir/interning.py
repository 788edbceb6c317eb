"""Hash-consing, so that equal types and attributes are one object and compare by identity."""

from collections.abc import Callable, Iterable
from dataclasses import MISSING, dataclass, fields
from threading import RLock
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform
from weakref import ref

T = TypeVar("T")

LONGEST_TEXT = 400
"""The brief form is cut here."""
ELLIPSIS = "…"

# Aliases can double or deepen a type at each step, so a short file can name an endless one.
_LONGEST_PARTS = 100_000
_DEEPEST = 256

Show = Callable[["Node | str"], str]
"""Spells one part of a node: another node, or a literal that may be long."""

_creating = RLock()


class Unspellable(Exception):
    """A type or an attribute has no exact text: a part is unknown, or it is absurdly long."""


class _Entry(ref["Node"]):
    """A `WeakValueDictionary` would take longer to note a node than it takes to parse one."""

    __slots__ = ("key", "table")
    key: tuple[object, ...]
    table: dict[tuple[object, ...], "_Entry"]

    def leave(self) -> None:
        with _creating:
            if self.table.get(self.key) is self:
                del self.table[self.key]


class Node:
    """A type or an attribute. Never mutated; every field is hashable (tuples, not lists).

    `str` gives a brief form for messages. Text that is read again must be `exact_text`.
    """

    _instances: ClassVar[dict[tuple[object, ...], _Entry]]
    _defaults: ClassVar[dict[str, object]]
    _endings: ClassVar[dict[int, tuple[object, ...]]]
    """The defaults that complete so many arguments."""
    _brief: str | None = None
    _exact: str | None = None
    _depth = 0

    understood: bool = True
    """False when some part is not understood, so another spelling may mean the same."""

    def __new__(cls, *key: object, **named: object) -> Self:
        names, table, ending = cls._defaults, cls._instances, cls._endings.get(len(key))
        if ending is not None and not named:
            key += ending
        else:
            rest = list(names.items())[len(key) :]
            key += tuple([named.pop(name, default) for name, default in rest])
            if named or MISSING in key or len(key) > len(names):
                raise TypeError(f"wrong arguments for {cls.__name__}")
        found: Any = (entry := table.get(key)) and entry()
        if found is None:
            made = object.__new__(cls)
            for index, name in enumerate(names):
                setattr(made, name, key[index])
            made._complete(key)
            with _creating:
                found = (entry := table.get(key)) and entry()
                if found is None:
                    found, table[key] = made, (entry := _Entry(made, _Entry.leave))
                    entry.key, entry.table = key, table
        return found  # type: ignore[no-any-return]

    def _complete(self, parts: tuple[object, ...]) -> None:
        """Work out what follows from a new node's fields."""
        for part in parts:
            if type(part) is tuple:
                Node._complete(self, part)
            elif isinstance(part, Node):
                if not part.understood:
                    self.understood = False
                if part._depth >= self._depth:
                    self._depth = part._depth + 1

    def spell(self, show: Show) -> str:
        """The MLIR text, with each part as `show` spells it."""
        raise NotImplementedError

    @property
    def is_unknown(self) -> bool:
        """Whether the node only stands in for one that could not be read."""
        return False

    def parts(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self._defaults])

    @property
    def exact_text(self) -> str:
        """Text that reads back as this node, never cut. Raises `Unspellable`."""
        if self._exact is None:
            if self.is_unknown:
                raise Unspellable("a part is unknown")
            # A dialect's node holds the text of its parts ready made, as its body.
            if self._depth > _DEEPEST or len(getattr(self, "body", "")) > _LONGEST_PARTS:
                raise Unspellable("it is absurdly long")
            self._exact = self.spell(_ExactParts())
        return self._exact

    def __str__(self) -> str:
        if self._brief is None:
            self._brief = "<unknown>" if self.is_unknown else _brief(self.spell(_brief))
        return self._brief

    __repr__ = __str__


def _brief(part: Node | str) -> str:
    text = str(part)[: LONGEST_TEXT + 1]
    if "\n" in text:
        return " ".join(text.split()) + ELLIPSIS * (len(text) > LONGEST_TEXT)
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + ELLIPSIS


class _ExactParts:
    """Spells the parts of one node. A literal may be of any length, as the source holds it."""

    length = 0

    def __call__(self, part: object) -> str:
        if not isinstance(part, Node):
            return str(part)
        text = part.exact_text
        self.length += len(text)
        if self.length > _LONGEST_PARTS:
            raise Unspellable("it is absurdly long")
        return text


def exact_list(parts: Iterable[object]) -> str:
    """Nodes, numbers or words with commas between them, exactly. Raises `Unspellable`."""
    return ", ".join(map(_ExactParts(), parts))


@dataclass_transform(eq_default=False)
def interned(cls: type[T]) -> type[T]:
    """Make a `Node` subclass whose annotated fields are its constructor and its identity."""
    made: Any = dataclass(init=False, eq=False, repr=False)(cls)
    made._instances = {}
    made._defaults = {field.name: field.default for field in fields(made)}
    defaults = tuple(made._defaults.values())
    made._endings = {n: defaults[n:] for n in range(defaults.count(MISSING), len(defaults) + 1)}
    return cls
