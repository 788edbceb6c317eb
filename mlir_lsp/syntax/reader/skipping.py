"""Passing over the bodies of functions, to read them later or not at all."""

import re
from typing import NamedTuple

from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.reader import Reader, TooDeep
from mlir_lsp.syntax.reader.window import Source
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.ops import Region

_FUNCTION = frozenset(["FunctionOpInterface", "IsIsolatedFromAbove"])

_ends_its_line = re.compile(r"\{[ \t]*+\n").match
_indent = re.compile(r"[ \t]*+").match


class Place(NamedTuple):
    brace: int
    """From the start of the part, as the text was when the body was skipped."""
    depth: int


class SkippingReader(Reader):
    """For a whole part whose braces match. It keeps that text, whatever edits follow.

    A body is taken to end at the next `}` that is indented like its function. Reading it tells
    whether that was right.
    """

    def __init__(self, source: Source, base: int, forms: FormCache) -> None:
        super().__init__(source, base, forms)
        self.places: dict[Region, Place] = {}
        self.skipped = 0
        """How much text, so far."""
        self._is_skipping = True

    def region_of(self, header: Form, start: int, brace: int, limit: int) -> Region:
        is_function = header.definition and header.definition.traits >= _FUNCTION
        may_skip = is_function and self._is_skipping and REGION not in header.text
        if may_skip and (end := self._likely_end(start, brace)):
            body = Region(0, header.inner_dialect)
            body.length, self.places[body] = end - brace, Place(brace, self.depth)
            self.skipped += body.length
            return body
        return super().region_of(header, start, brace, limit)

    def _likely_end(self, start: int, brace: int) -> int | None:
        text = self.text
        if not _ends_its_line(text, brace):
            return None
        indent = _indent(text, text.rfind("\n", 0, start) + 1)[0]  # type: ignore[index]
        closer = f"\n{indent}}}"
        end = text.find(closer, brace) + len(closer)
        if end <= brace or text.count("{", brace, end) != text.count("}", brace, end):
            self._is_skipping = False  # Or each search might run to the end of the text.
            return None
        # The id of a distinct attribute is checked against all others in the part.
        return end if text.find("distinct", brace, end) < 0 else None

    def read_body(self, body: Region) -> bool:
        """False if it does not end where it seemed to."""
        (brace, self.depth), length = self.places[body], body.length
        self._is_skipping, self.aliases, self.next_report = False, {}, brace
        try:
            self.fill(body, brace, self.limit)
        except TooDeep:
            return False
        return body.closed and body.length == length
