"""Reads the two ends of a format whose middle needs C++, for the types that they give."""

import re
from collections.abc import Callable

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.elements import Token
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.syntax.declarative.assembly import Assembler
from mlir_lsp.syntax.declarative.directives import Found
from mlir_lsp.syntax.declarative.ops import compiled_step, run
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import ParseError, RegionAhead, Unreadable
from mlir_lsp.text.lexical import STRING, WORD

_MOST_TRIED = 8

_tokens = re.compile(rf"{STRING}|[#!@^]?{WORD}|->|::|\S").finditer


class FormatEnds:
    """The head is all before the first directive. The tail starts at a token after the last."""

    def __init__(self, catalog: Catalog, definition: OpDef) -> None:
        elements = definition.format or ()
        steps = [compiled_step(catalog, definition, element) for element in elements]
        gaps = [index for index, step in enumerate(steps) if step is None] or [len(steps)]
        tokens = ((n, each.text) for n, each in enumerate(elements) if isinstance(each, Token))
        start, self._token = next((each for each in tokens if each[0] > gaps[-1]), (len(steps), ""))
        self._head = [step for step in steps[: gaps[0]] if step]
        self._tail = [step for step in steps[start:] if step]
        self.known_types = Assembler(definition, None).known_types
        self.ends_in_cpp = not elements or (None in steps and not self._tail)

    def read(self, p: OpParser) -> Found:
        """The text of `p` is one op's, and the cursor is after its name."""
        found, start = Found(), p.pos
        attempt(p, lambda: run(self._head, p, found))
        if self._tail and go_to_ending(p, start, self._token, lambda: run(self._tail, p, Found())):
            run(self._tail, p, found)
        return found


format_ends = per_catalog(FormatEnds)


def attempt(p: OpParser, read: Callable[[], object], keep: bool = True) -> bool:
    """Whether `read` gets through. Only then, and with `keep`, does what it noted stay."""
    form = p.form
    problems, written = form.problems, len(form.written_types)
    try:
        read()
        is_read = True
    except (ParseError, RegionAhead, Unreadable):
        p.depth, is_read = 0, False
    if not (is_read and keep):
        form.problems = problems
        del form.written_types[written:]
    return is_read


def go_to_ending(p: OpParser, start: int, token: str, read: Callable[[], object]) -> bool:
    """Finds the one `token` after `start` from which `read` gets to the end of the op."""

    def fits(place: int) -> bool:
        p.rewind(place)
        return attempt(p, lambda: (read(), p.optional_location()), keep=False) and p.at_end

    places = [match.start() for match in _tokens(p.text, start) if match[0] == token]
    fitting = list(filter(fits, places[-_MOST_TRIED:]))
    if len(fitting) == 1:
        p.rewind(fitting[0])
    return len(fitting) == 1
