"""Two states of an op, spelt so that their texts differ only where the op does."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Literal, NamedTuple

from mlir_lsp.lint.dumps.comparison import Comparison, changed_resources, tally
from mlir_lsp.lint.dumps.listings import Listing
from mlir_lsp.lint.dumps.shapes import alias_uses
from mlir_lsp.lint.dumps.wiring import Wiring

_MOST_ALIASES = 200


class Row(NamedTuple):
    sign: Literal[" ", "-", "+", "~"]
    """The last is for a line that is kept, but takes a value from elsewhere."""
    old: str | None
    new: str | None
    was: tuple[str, ...] = ()
    """The values that such a line no longer takes."""
    symbol: str | None = None
    """The one whose body a kept line opens."""


class Diff:
    """The old side borrows the names of the new one. Locations and comments are left out."""

    def __init__(self, old: Listing, new: Listing) -> None:
        self._comparison = Comparison(old, new, Wiring(old), Wiring(new))
        self._names = self._old_names()
        self._aliases = _aliases(old.aliases, new.aliases)
        self.rows = list(self._rows())

    @property
    def tally(self) -> str | None:
        """None if nothing changed."""
        signs = Counter(row.sign for row in self.rows)
        return tally(signs["+"], signs["-"]) if signs["+"] or signs["-"] else None

    def sides(self) -> tuple[str, str]:
        old = [row.old for row in self.rows if row.old is not None]
        new = [row.new for row in self.rows if row.new is not None]
        before, after = ("\n".join([*self.definitions(side), *side, ""]) for side in (old, new))
        return before, after

    def definitions(self, lines: list[str]) -> list[str]:
        """Those of the aliases that some lines use."""
        used, found = _used_aliases("\n".join(lines)), []
        for position, (meaning, name) in enumerate(self._aliases):
            if name in used:
                found.append(f"{name} = {self._shortened(meaning, position + 1)}")
                used |= _used_aliases(found[-1])
        return found[::-1]

    def _shortened(self, text: str, first_alias: int = 0) -> str:
        for meaning, name in self._aliases[first_alias:] if "<" in text else ():
            text = text.replace(meaning, name)
        return text

    def _old_names(self) -> dict[int, str]:
        each = self._comparison
        old, new = _names_of(each.old, each.before), _names_of(each.new, each.after)
        heirs = {value: heir for value in old if (heir := each.successor(value)) in new}
        # A value whose op was replaced goes by the name of what is used in its place.
        taken = set(heirs.values())
        for b, a in sorted(each.kept.items()):
            for was, now in zip(each.before.values[a], each.after.values[b], strict=True):
                if was not in heirs and now not in taken:
                    heirs[was] = now
                    taken.add(now)
        names = {value: new[heir] for value, heir in heirs.items() if heir is not None}
        borrowed = set(names.values())
        for value, name in old.items():
            if value not in names:
                names[value] = _set_apart(name) if name in borrowed else name
        return names

    def _rows(self) -> Iterator[Row]:
        each = self._comparison
        old, new = each.old, each.new

        def spelt(listing: Listing, line: int, names: tuple[str, ...]) -> str:
            text = self._shortened(listing.shapes[line].spelt(iter(names)))
            return " " * listing.indents[line] + text

        def old_names(line: int) -> tuple[str, ...]:
            return tuple(self._names[value] for value in each.before.values[line])

        a = b = 0
        for next_b, next_a in [*sorted(each.kept.items()), (len(new), len(old))]:
            yield from (Row("-", spelt(old, n, old_names(n)), None) for n in range(a, next_a))
            yield from (Row("+", None, spelt(new, n, new.names[n])) for n in range(b, next_b))
            a, b = next_a + 1, next_b + 1
            if next_b < len(new):
                names, now = old_names(next_a), new.names[next_b]
                was = tuple(dict.fromkeys(x for x, y in zip(names, now, strict=True) if x != y))
                texts = spelt(new, next_b, names), spelt(new, next_b, now)
                shape = new.shapes[next_b]
                yield Row("~" if was else " ", *texts, was, shape.symbol if shape.opens else None)
        for before, after in changed_resources(old, new):
            yield from (Row("-", before.text, None), Row("+", None, after.text))


def _set_apart(name: str) -> str:
    return f"{name[0]}old_{name[1:]}"


def _names_of(listing: Listing, wiring: Wiring) -> dict[int, str]:
    return dict(zip(chain(*wiring.values), chain(*listing.names), strict=True))


def _used_aliases(text: str) -> set[str]:
    return {match[2] for match in alias_uses.finditer(text)}


def _aliases(old: Mapping[str, str], new: Mapping[str, str]) -> list[tuple[str, str]]:
    """Each meaning with one name for both sides, the longest first."""
    names = {meaning: name for name, meaning in new.items() if "<" in meaning}
    for name, meaning in old.items():
        if "<" in meaning and meaning not in names:
            names[meaning] = _set_apart(name) if name in new else name
    return sorted(names.items(), key=lambda alias: -len(alias[0]))[:_MOST_ALIASES]
