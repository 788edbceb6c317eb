"""Which value or block each name of a listing stands for, by the printer's habits alone."""

from collections.abc import Sequence

from mlir_lsp.lint.dumps.listings import Listing
from mlir_lsp.lint.dumps.pacing import paced

SLOT_BITS = 24
"""A value is its line, shifted by this, plus its place among that line's names."""
_SLOT = (1 << SLOT_BITS) - 1

_Site = tuple[list[int], int]


class _Scope:
    def __init__(self, opener: int) -> None:
        self.opener = opener
        self.arguments: list[str] = []
        """Those of the op's header, which last through all its regions."""
        self.values: list[str] = []
        self.blocks: dict[str, int] = {}
        self.jumps: dict[str, list[_Site]] = {}


class Wiring:
    """The printer never hides a name, so one that is not yet visible in a header is an argument."""

    def __init__(self, listing: Listing) -> None:
        self.values: list[list[int]] = []
        """For each line, what its names stand for."""
        self.keys = [shape.key for shape in listing.shapes]
        self.ancestries: list[int] = []
        """For each line, a hash of its shape and of all that it is computed from."""
        self._openers: dict[int, int] = {}
        self._visible: dict[str, int] = {}
        self._early: dict[str, list[_Site]] = {}
        self._scopes = [_Scope(0)]
        self._read(listing)

    def neighbourhood(self, line: int) -> int:
        """A hash of a line's shape and of those that define its operands."""
        keys, values = self.keys, self.values[line]
        sources = [keys[value >> SLOT_BITS] << SLOT_BITS | value & _SLOT for value in values]
        return hash((keys[line], keys[self._openers.get(line, line)], *sources))

    def _read(self, listing: Listing) -> None:
        visible, ancestries, scopes = self._visible, self.ancestries, self._scopes
        lines = zip(listing.shapes, listing.names, strict=True)
        for line, (shape, names) in enumerate(paced(lines)):
            base, ancestry = line << SLOT_BITS, shape.key
            values = list(range(base, base + len(names)))
            defined = len(names) if shape.is_label else shape.results
            scope = header = scopes[-1]
            if shape.closes and len(scopes) > 1:
                ancestry = hash((ancestry, ancestries[scope.opener]))
                self._close(line, shape.opens)
                scope = header = scopes[-1]
            elif shape.opens:
                scopes.append(header := _Scope(line))
            for slot in range(defined, len(names)):
                value = visible.get(names[slot])
                if value is not None:
                    values[slot] = value
                    if value < base:
                        ancestry = hash((ancestry, ancestries[value >> SLOT_BITS], value & _SLOT))
                elif names[slot][0] == "^":
                    _refer(scope.blocks, scope.jumps, names[slot], (values, slot))
                elif shape.opens:
                    visible[names[slot]] = values[slot]
                    header.arguments.append(names[slot])
                else:
                    _refer(visible, self._early, names[slot], (values, slot))
            for slot in range(defined):
                name = names[slot]
                if name[0] == "^":
                    _define(scope.blocks, scope.jumps, name, values[slot])
                else:
                    _define(visible, self._early, name, values[slot])
                    scope.values.append(name)
            self.values.append(values)
            ancestries.append(ancestry)

    def _close(self, line: int, reopens: bool) -> None:
        closed = self._scopes.pop()
        self._openers[line] = closed.opener
        for name in closed.values if reopens else closed.values + closed.arguments:
            self._visible.pop(name, None)
        if reopens:
            self._scopes.append(_Scope(closed.opener))
            self._scopes[-1].arguments = closed.arguments


def _refer(known: dict[str, int], waiting: dict[str, list[_Site]], name: str, site: _Site) -> None:
    """Until a name is defined, its first use stands for it."""
    values, slot = site
    if name in known:
        values[slot] = known[name]
    else:
        sites = waiting.setdefault(name, [])
        sites.append(site)
        values[slot] = sites[0][0][sites[0][1]]


def _define(known: dict[str, int], waiting: dict[str, list[_Site]], name: str, value: int) -> None:
    known[name] = value
    sites: Sequence[_Site] = waiting.pop(name, ())
    for values, slot in sites:
        values[slot] = value
