"""Asking for facts that are worked out on demand, however long the chain of them is."""

from collections.abc import Callable, Hashable
from typing import Any, Self, TypeVar

from mlir_lsp.analysis.memo import Memo

S = TypeVar("S", bound=Hashable)
T = TypeVar("T")
Watch = Callable[[Hashable], object]
_Key = tuple[Callable[[Any, Any], object], Hashable]

_DEEPEST = 24


class _TooDeep(Exception):
    """The fact under this key must be found first, with a fresh stack."""

    def __init__(self, key: _Key) -> None:
        self.key = key


class Reader:
    """Tells `watch` of all that it looks at. No fact may depend on itself."""

    __slots__ = ("_depth", "memo", "watch")

    def __init__(self, memo: Memo, watch: Watch) -> None:
        self.memo = memo
        self.watch = watch
        self._depth = 0

    def _sibling(self, watch: Watch) -> "Reader":
        return type(self)(self.memo, watch)

    def fact(self, find: Callable[[Self, S], T], subject: S) -> T:
        """What `find` says of the subject, from the memo if it has been asked before."""
        key = find, subject
        self.watch(key)
        facts: dict[Hashable, Any] = self.memo.facts
        if key not in facts:
            if self._depth == _DEEPEST:
                raise _TooDeep(key)
            if self._depth:
                self._find(key)
            else:
                self._find_from_the_top(key)
        found: T = facts[key]
        return found

    def _find(self, key: _Key) -> None:
        sources: set[Hashable] = set()
        inner = self._sibling(sources.add)
        inner._depth = self._depth + 1
        self.memo.keep(key, key[0](inner, key[1]), sources)

    def _find_from_the_top(self, key: _Key) -> None:
        pending = [key]
        while pending:
            try:
                self._find(pending[-1])
                pending.pop()
            except _TooDeep as deeper:
                pending.append(deeper.key)
