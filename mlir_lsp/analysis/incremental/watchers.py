"""Which ops must be checked again when something changes."""

from collections.abc import Hashable

from mlir_lsp.syntax.tree.ops import Op


class Watchers:
    """A key is an op, a value, a region, or a tuple that starts with the kind of a name."""

    def __init__(self) -> None:
        self.table: dict[Hashable, set[Op]] = {}
        self.dirty: set[Op] = set()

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
