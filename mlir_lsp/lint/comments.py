"""What comments say to tools. It is kept with each chunk, so an edit rereads only its own."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar, TypeVarTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.codes.model import Code
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.text.lexical import STRING
from mlir_lsp.text.store import Chunk, TextStore

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_comment = re.compile(rf'(?>[^"/]++|{STRING}|/(?!/))*+//').match


class Line(NamedTuple):
    """One that holds a comment."""

    number: int
    start: int
    """Like `number`, it counts from the start of the chunk."""
    text: str
    comment: int
    """Where the `//` is in `text`."""

    @property
    def is_only_comment(self) -> bool:
        return not self.text[: self.comment].strip()


class Placed(NamedTuple, Generic[T]):
    """What a reader made of one chunk, and the offset and line at which that chunk starts."""

    start: int
    first_line: int
    found: T


class CommentFixes(NamedTuple):
    """The remedy of a finding that belongs to no op."""

    make: Callable[[], list[Action]]
    safe: bool = False
    """Whether any of them may be."""


def comment_warning(
    start: int,
    end: int,
    code: Code,
    message: str,
    fixes: Callable[[], list[Action]] = list,
    safe: bool = False,
) -> Diagnostic:
    finding = Finding((0, 0), message, remedy=CommentFixes(fixes, safe), code=code)
    return Diagnostic.of(code, start, end, message)._replace(finding=finding)


def replacement(title: str, start: int, end: int, text: str) -> list[Action]:
    return [Action(title, lambda: [TextEdit(start, end, text)])]


def comment_lines(chunk: Chunk, needle: str = "//") -> Iterator[Line]:
    """The lines that hold both a comment and `needle`."""
    if needle not in chunk.text:
        return
    starts = chunk.line_starts
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True)):
        text = chunk.text[start:end]
        if needle in text and (match := _comment(text)):
            yield Line(number, start, text.rstrip("\r\n"), match.end() - 2)


def read_chunks(
    store: TextStore,
    read: Callable[[Chunk, *Arguments], T],
    *arguments: *Arguments,
    anywhere: bool = False,
) -> list[Placed[T]]:
    """`read(chunk, *arguments)` for each chunk that may hold a comment, less the empty results."""
    first_lines = accumulate([chunk.breaks for chunk in store.chunks], initial=0)
    return [
        Placed(start, first_line, found)
        for start, first_line, chunk in zip(store.starts, first_lines, store.chunks, strict=False)
        if (anywhere or chunk.has_slashes) and (found := chunk.derive(read, *arguments))
    ]


def lines_of(store: TextStore, diagnostic: Diagnostic) -> set[int]:
    """The lines on which a comment may address it: its own, and that of its op's name."""
    lines = {store.line_of(diagnostic.start)}
    for op in (diagnostic.op, diagnostic.finding and diagnostic.finding.op):
        if op:
            lines.add(store.line_of(op.locate(op.form.name_span)[0]))
    return lines


def indentation(store: TextStore, line: int) -> str:
    start = store.line_start(line)
    head = store.slice(start, min(store.line_end(line), start + 1_000))
    return head[: len(head) - len(head.lstrip(" \t"))]
