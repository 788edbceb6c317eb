"""Hash-consing, so that equal types and attributes are one object and compare by identity."""

from dataclasses import MISSING, dataclass, fields
from threading import RLock
from typing import Any, ClassVar, TypeVar, dataclass_transform
from weakref import ref

T = TypeVar("T")

# Aliases can double a type at each step, so no printed form is kept longer than this.
LONGEST_TEXT = 400
ELLIPSIS = "…"

_creating = RLock()


class _Interning(type):
    _instances: dict[tuple[Any, ...], "ref[Any]"]
    _defaults: dict[str, Any]

    def __call__(cls: type[T], *key: Any, **named: Any) -> T:
        meta: Any = cls
        if named or len(key) != len(meta._defaults):
            rest = list(meta._defaults.items())[len(key) :]
            key += tuple([named.pop(name, default) for name, default in rest])
            if named or any(part is MISSING for part in key):
                raise TypeError(f"wrong arguments for {cls.__name__}")
        instances = meta._instances
        entry = instances.get(key)
        found: Any = entry and entry()
        if found is not None:
            return found  # type: ignore[no-any-return]
        made: Any = type.__call__(cls, *key)
        if made.understood and not _all_understood(key):
            made.understood = False
        with _creating:
            entry = instances.get(key)
            found = entry and entry()
            if found is None:
                found = made
                instances[key] = entry = _Entry(made, _forget)
                entry.key, entry.table = key, instances
        return found  # type: ignore[no-any-return]


class _Entry(ref[Any]):
    """A weak reference that knows its place. WeakValueDictionary takes twice as long."""

    __slots__ = ("key", "table")
    key: tuple[Any, ...]
    table: dict[tuple[Any, ...], "_Entry"]


def _forget(entry: Any, lock: Any = _creating) -> None:
    # At exit the globals are cleared before the last nodes die.
    with lock:
        if entry.table.get(entry.key) is entry:
            del entry.table[entry.key]


def _all_understood(parts: tuple[object, ...]) -> bool:
    for part in parts:
        if isinstance(part, Node):
            if not part.understood:
                return False
        elif type(part) is tuple and not _all_understood(part):
            return False
    return True


class Node(metaclass=_Interning):
    """A type or an attribute. Never mutated; every field is hashable (tuples, not lists)."""

    _defaults: ClassVar[dict[str, Any]]
    _text: str | None = None

    understood: bool = True
    """False when some part is not understood, so another spelling may mean the same."""

    def spell(self) -> str:
        """The MLIR text, built from the `str` of each part."""
        raise NotImplementedError

    def parts(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self._defaults])

    def __str__(self) -> str:
        if self._text is None:
            text = self.spell()
            self._text = text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + ELLIPSIS
        return self._text

    __repr__ = __str__


@dataclass_transform(eq_default=False)
def interned(cls: type[T]) -> type[T]:
    """Make a `Node` subclass whose annotated fields are its constructor and its identity."""
    made: Any = dataclass(eq=False, repr=False)(cls)
    made._instances = {}
    made._defaults = {field.name: field.default for field in fields(made)}
    return cls
