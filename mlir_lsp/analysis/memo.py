"""What has been worked out about a part, each fact kept until something that it read changes."""

from collections.abc import Hashable, Iterator


class Memo:
    """A source is an op, a value, a region, another fact's key, or a tuple of the `Watchers`."""

    def __init__(self) -> None:
        self.facts: dict[Hashable, object] = {}
        self.readers: dict[Hashable, set[Hashable]] = {}
        """The keys of the facts that read each source."""
        self._sources: dict[Hashable, set[Hashable]] = {}

    def keep(self, key: Hashable, fact: object, sources: set[Hashable]) -> None:
        self.facts[key], self._sources[key] = fact, sources
        for source in sources:
            if readers := self.readers.get(source):
                readers.add(key)
            else:
                self.readers[source] = {key}

    def drop_readers(self, source: Hashable) -> Iterator[Hashable]:
        """Forget all that follows from a source, and yield the key of each such fact."""
        pending = list(self.readers.get(source, ()))
        while pending:
            key = pending.pop()
            if key not in self.facts:
                continue
            del self.facts[key]
            for other in self._sources.pop(key):
                self.readers[other].discard(key)
                if not self.readers[other]:
                    del self.readers[other]
            pending += self.readers.get(key, ())
            yield key
