"""A part with its findings, and what lets a part stay unread."""

from collections.abc import Callable, Collection
from hashlib import blake2b
from typing import NamedTuple

from mlir_lsp.analysis.incremental.checker import Checker
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.outline import PartOutline
from mlir_lsp.syntax.reader.part import Part
from mlir_lsp.text.store import TextStore

_READING_SHARE = 0.6


class Clearance(NamedTuple):
    """Says that a text has no findings, and holds what the hints about a whole file need."""

    unknown_dialects: frozenset[str]
    looks_newer: bool


class Content(NamedTuple):
    """All that a part's findings depend on, if its braces match."""

    text: str
    is_dump: bool

    @property
    def fingerprint(self) -> bytes:
        return blake2b(self.text.encode(errors="surrogatepass")).digest() + bytes(self.is_dump)


class CheckedPart(Part):
    _checker: Checker

    def __init__(
        self,
        store: TextStore,
        shape: PartOutline,
        forms: FormCache,
        progress: Callable[[int], None],
    ) -> None:
        super().__init__(store, shape, forms, progress)
        self.clearance: Clearance | None = None
        """That of an equal text. It stands in for the findings until the part is read."""

    @property
    def checker(self) -> Checker:
        if not self.is_read:
            self.read()
        return self._checker

    @property
    def unknown_dialects(self) -> Collection[str]:
        if self.clearance is None:
            return self.checker.definitions.unknown_dialects
        return self.clearance.unknown_dialects

    @property
    def looks_newer(self) -> bool:
        """Whether it holds what only a newer LLVM writes."""
        if self.clearance is None:
            return bool(self.checker.definitions.newer_ops)
        return self.clearance.looks_newer

    def cleared(self) -> Clearance | None:
        """None if it has findings."""
        if self.has_findings:
            return None
        return Clearance(frozenset(self.unknown_dialects), self.looks_newer)

    @property
    def has_findings(self) -> bool:
        return self.clearance is None and bool(self.checker.findings or any(self.repairs))

    @property
    def content(self) -> Content:
        store, capture = self.store, self.capture
        if capture and any(capture):
            return Content(capture.slice(store, self.start, self.end), self.dump_title is not None)
        return Content(store.slice(self.start, self.end), self.dump_title is not None)

    def read(self) -> None:
        super().read()
        self.clearance = None
        self._checker = Checker(
            self, lambda n: self._report(_READING_SHARE + (1 - _READING_SHARE) * n)
        )

    def _reading(self, offset: int) -> None:
        self._report(_READING_SHARE * (offset - self.start) / max(self.end - self.start, 1))

    def _report(self, share: float) -> None:
        self.progress(self.start + int(share * (self.end - self.start)))
