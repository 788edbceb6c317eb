"""A region's items seen as blocks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlir_lsp.ir.base import Type
from mlir_lsp.syntax.tree.form import LABEL, Binding
from mlir_lsp.syntax.tree.ops import Op, Region, Value
from mlir_lsp.syntax.tree.spans import Span


class Block(NamedTuple):
    region: Region
    label: Op | None
    """None for an entry block that has none."""
    last: Op | None
    """The last item that is written; None if the block shows none."""

    @property
    def head(self) -> Op:
        """The item whose text declares the arguments: the label, or else the region's owner."""
        head = self.label or self.region.owner
        assert head is not None
        return head

    @property
    def arguments(self) -> Sequence[Binding]:
        """Their spans are in the text of `head`."""
        return self.label.form.bindings if self.label else self.region.shape.arguments

    @property
    def argument_types(self) -> list[Type]:
        return [argument.type for argument in self.arguments]

    @property
    def values(self) -> Sequence[Value]:
        return self.label.results if self.label else self.region.arguments

    @property
    def is_certain(self) -> bool:
        """False when a syntax error hides the block's arguments or its end."""
        return self.head.form.parsed and self.region.closed

    @property
    def span(self) -> Span:
        """Where to point at the block, in the text of `head`."""
        offset = self.region.shape.offset
        return self.head.form.name_span if self.label or offset is None else (offset, offset + 1)

    @property
    def terminator(self) -> Op | None:
        """The last op, if it is known to be a terminator and is fully read."""
        last = self.last
        return last if last and last.form.parsed and last.form.has_trait("IsTerminator") else None

    @property
    def ends_implicitly(self) -> bool:
        """Whether the block certainly gets the terminator, with no operands, that is implied."""
        if not self.region.shape.implicit_terminator or not self.region.closed:
            return False
        form = self.last and self.last.form
        return not form or bool(form.parsed and form.definition and not self.terminator)

    def ops(self) -> Iterator[Op]:
        op = self.label.next if self.label else self.region.first
        while op and op.form.name != LABEL:
            yield op
            op = op.next


def labels_of(region: Region) -> list[Op]:
    """In the order of the text."""
    labels = [label for same in (region.labels or {}).values() for label in same]
    return sorted(labels, key=lambda label: label.offset)


def blocks(region: Region) -> list[Block]:
    """Empty for a region that has no block, such as the body of a declaration."""
    first, last, shape = region.first, region.last, region.shape
    if not region.labels:
        exists = first or shape.arguments or shape.implicit_terminator
        return [Block(region, None, last)] if exists else []
    if not region.branching:
        return [Block(region, first, None if last is first else last)]
    labels: list[Op | None] = [*labels_of(region)]
    if labels[0] is not first:
        labels.insert(0, None)
    ends = [label.prev for label in labels[1:] if label] + [last]
    pairs = zip(labels, ends, strict=True)
    return [Block(region, label, None if end is label else end) for label, end in pairs]


def entry_block(region: Region) -> Block | None:
    found = blocks(region)
    return found[0] if found else None
