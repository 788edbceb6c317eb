"""Comparing two states of an op, blind to the names of values and blocks."""

from mlir_lsp.lint.dumps.alignment import Pairs, aligned, partners
from mlir_lsp.lint.dumps.listings import Listing
from mlir_lsp.lint.dumps.pacing import paced
from mlir_lsp.lint.dumps.shapes import Shape
from mlir_lsp.lint.dumps.wiring import SLOT_BITS, Wiring


def is_verbatim(old: Listing, new: Listing) -> bool:
    """Whether even the names are the same."""
    return old.shapes == new.shapes and old.names == new.names


def changed_resources(old: Listing, new: Listing) -> list[tuple[Shape, Shape]]:
    """One that comes or goes does so with an op that names it."""
    both = ((old.resources.get(name, entry), entry) for name, entry in new.resources.items())
    return [(before, after) for before, after in both if before is not after]


def tally(added: int, removed: int) -> str:
    return f"+{added} \N{MINUS SIGN}{removed}"


class Comparison:
    """A line is kept if it only takes a value from a new op, or in place of a removed op's."""

    def __init__(self, old: Listing, new: Listing, before: Wiring, after: Wiring) -> None:
        self.old, self.new, self.before, self.after = old, new, before, after
        if before.keys == after.keys and before.values == after.values:
            pairs = {line: line for line in range(len(new))}
        else:
            pairs = aligned(before, after)
        pairs = self._alike(pairs)
        taken = set(pairs.values())
        left = [a for a in range(len(old)) if a not in taken]
        right = [b for b in range(len(new)) if b not in pairs]
        moved = self._alike(partners(before, after, left, right, at_any_cost=True))
        self.survivors = pairs | moved
        """The lines that were there before, if elsewhere or with other operands."""
        self._successors = {a: b for b, a in self.survivors.items()}
        self.kept = {b: a for b, a in paced(pairs.items()) if not self._is_rewired(a, b)}

    def successor(self, value: int) -> int | None:
        """What an old value has become, if its line survives."""
        old_line = value >> SLOT_BITS
        line = self._successors.get(old_line)
        return None if line is None else value + (line - old_line << SLOT_BITS)

    def _alike(self, pairs: Pairs) -> Pairs:
        old, new = self.old.shapes, self.new.shapes
        return {b: a for b, a in pairs.items() if old[a] is new[b] or old[a].reads_like(new[b])}

    def _is_rewired(self, a: int, b: int) -> bool:
        successors = self._successors
        for was, now in zip(self.before.values[a], self.after.values[b], strict=True):
            line = successors.get(was >> SLOT_BITS)
            if line is None or now >> SLOT_BITS not in self.survivors:
                continue
            if now != was + (line - (was >> SLOT_BITS) << SLOT_BITS):
                return True
        return False
