"""Which ops must be checked again when something changes."""

from collections.abc import Callable, Hashable

from mlir_lsp.analysis.memo import Memo
from mlir_lsp.syntax.tree.ops import Op


class Watchers:
    """A key is an op, a value, a region, a tuple that starts with the kind of a name, or the key
    of a fact in the memo."""

    def __init__(self) -> None:
        self.table: dict[Hashable, set[Op]] = {}
        self.dirty: set[Op] = set()
        self.memo = Memo()
        self.dropped: list[Hashable] = []
        """The keys of the facts that the change at hand has outdated."""
        self.listener: Callable[[Hashable], None] | None = None
        """Told of every change, whether or not an op watches it."""

    def watch(self, op: Op, key: Hashable) -> None:
        watchers = self.table.get(key)
        if watchers is None:
            self.table[key] = {op}
        elif op in watchers:
            return
        else:
            watchers.add(op)
        if op.watching is None:
            op.watching = [key]
        else:
            op.watching.append(key)

    def forget(self, op: Op) -> None:
        for key in op.watching or ():
            watchers = self.table[key]
            watchers.discard(op)
            if not watchers:
                del self.table[key]
        op.watching = None

    def fire(self, key: Hashable) -> None:
        if watchers := self.table.get(key):
            self.dirty |= watchers
        if key in self.memo.readers:
            for fact in self.memo.drop_readers(key):
                self.dirty.update(self.table.get(fact, ()))
                self.dropped.append(fact)
        if self.listener:
            self.listener(key)
