"""The latest state of each op that is dumped, as dumps of it and of ops around it come in."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple
from weakref import ref

from mlir_lsp.lint.dumps.listings import Listing
from mlir_lsp.lint.dumps.wiring import Wiring

_Key = tuple[str, str | None]


class Place(NamedTuple):
    dump: int
    """Its index, from 1."""
    row: int
    """Counted from its header."""


class Version:
    """An op at one time."""

    def __init__(self, listing: Listing, origins: Sequence[Place]) -> None:
        self.listing = listing
        self.origins = origins
        """Where each line was first printed."""

    def take_over(self, twin: "Version") -> None:
        """All that is known of a version with the same text."""
        vars(self).update(vars(twin), listing=self.listing)

    @cached_property
    def wiring(self) -> Wiring:
        return Wiring(self.listing)

    @cached_property
    def symbols(self) -> set[str]:
        return {shape.symbol for shape in set(self.listing.shapes[1:]) if shape.symbol}

    @cached_property
    def keys(self) -> set[int]:
        return {shape.key for shape in self.listing.shapes}


class State:
    def __init__(self, version: Version, parent: "State | None" = None) -> None:
        self.version = version
        # With no cycle, a state is freed even while the collector is off.
        self._parent = ref(parent) if parent else None
        self.children: list[tuple[int, int, State]] = []
        """With the lines that each has in `version`."""
        self.is_stale = False
        """Whether an op inside has been dumped since."""
        self.dumped: int = parent.dumped if parent else 0
        """The last dump that showed all of it."""

    @property
    def parent(self) -> "State | None":
        return self._parent() if self._parent else None

    @property
    def key(self) -> _Key:
        return _key_of(self.version.listing)

    def walk(self) -> Iterator["State"]:
        yield self
        for _, _, child in self.children:
            yield from child.walk()

    def outwards(self) -> Iterator["State"]:
        state: State | None = self
        while state:
            yield state
            state = state.parent

    def latest(self) -> Version:
        """With the later dumps of the ops inside in their places."""
        if not self.is_stale:
            return self.version
        own = self.version.listing
        listing, origins = Listing([], [], [], own.aliases, own.resources), list[Place]()

        def add(version: Version, start: int, end: int | None, margin: int = 0) -> None:
            listing.shapes += version.listing.shapes[start:end]
            listing.names += version.listing.names[start:end]
            listing.indents += [each + margin for each in version.listing.indents[start:end]]
            origins.extend(version.origins[start:end])

        done = 0
        for start, end, child in self.children:
            add(self.version, done, start)
            add(child.latest(), 0, None, own.indents[start])
            done = end
        add(self.version, done, None)
        return Version(listing, origins)


class States:
    """`dumped_ops` names the kinds of op that have dumps of their own."""

    def __init__(self, dumped_ops: Collection[str]) -> None:
        self._dumped_ops = dumped_ops
        self._by_key = defaultdict[_Key, dict[State, None]](dict)
        self._top: State | None = None

    def find(self, new: Version, is_top: bool) -> State | None:
        """A header does not say which of several ops of one name it is, so the likest is taken."""
        if is_top and self._top:
            return self._top
        candidates = list(self._by_key[_key_of(new.listing)])
        if is_top:
            candidates = [each for each in candidates if not each.parent]
        if len(candidates) > 1:
            scores = [_likeness(each.version.symbols, new.symbols) for each in candidates]
            best = max(scores)
            candidates = [c for c, score in zip(candidates, scores, strict=True) if score == best]
        if len(candidates) > 1:
            return max(candidates, key=lambda c: (_likeness(c.latest().keys, new.keys), -c.dumped))
        return candidates[0] if candidates else None

    def put(self, state: State | None, new: Version, is_top: bool, index: int) -> State:
        if state:
            self.forget(state)
            state.version, state.children, state.is_stale = new, [], False
        else:
            state = State(new)
        state.dumped = index
        for outer in state.parent.outwards() if state.parent else ():
            outer.is_stale = True
        self._grow(state)
        for inner in state.walk():
            # Ops that were dumped before anything around them now have their place.
            known = self._by_key[inner.key]
            first = next(iter(known), None)
            if first and not first.parent and first is not self._top and inner.key != state.key:
                self.forget(first)
            known[inner] = None
        if is_top:
            self._top = state
        return state

    def forget(self, state: State) -> None:
        for inner in state.walk():
            self._by_key[inner.key].pop(inner, None)

    def _grow(self, state: State) -> None:
        listing, origins, done = state.version.listing, state.version.origins, 1
        ops = self._dumped_ops
        for start in [line for line, shape in enumerate(listing.shapes) if shape.op in ops]:
            if start < done:
                continue
            try:
                done = listing.end_of(start)
            except ValueError:
                continue
            child = State(Version(listing.part(start, done), origins[start:done]), state)
            state.children.append((start, done, child))
            self._grow(child)


def _key_of(listing: Listing) -> _Key:
    return listing.shapes[0].op, listing.shapes[0].symbol


def _likeness(one: set[str] | set[int], other: set[str] | set[int]) -> float:
    shared = len(one.intersection(other))
    return shared / (len(one) + len(other) - shared) if one or other else 1
