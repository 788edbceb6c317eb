"""What stands at a place in a document."""

from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.syntax.parser.dialect_parser import AliasLookup
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.syntax.tree.spans import Span


class Mention(NamedTuple):
    value: Value
    op: Op
    span: Span
    """In the op's form; for a use it takes in any `#1`."""
    defines: bool


def mentions(op: Op) -> Iterator[Mention]:
    """The values that an op's own text uses, then those that it defines."""
    for use, value in zip(op.form.operands, op.operands, strict=True):
        if value:
            yield Mention(value, op, use.span, False)
    for value in (*op.results, *(value for region in op.regions for value in region.arguments)):
        yield Mention(value, op, value.binding.span, True)


def mention_at(document: Document, offset: int) -> Mention | None:
    op = document.op_at(offset)
    for mention in mentions(op) if op else ():
        start, end = mention.op.locate(mention.span)
        if start <= offset <= end:
            return mention
    return None


def alias_lookup(document: Document, op: Op) -> AliasLookup:
    """What each alias stands for at an op, to read its text again."""
    return document.part_at(op.start).aliases_before(op.start)
