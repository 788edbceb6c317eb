"""What a parser or a rule has to say about an op."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from mlir_lsp.syntax.tree.ops import Op

Span = tuple[int, int]
"""Start and end in a form's text. `Op.locate` turns one into document offsets."""


class Note(NamedTuple):
    """A related location."""

    span: Span
    message: str
    op: "Op | None" = None
    """The op that `span` belongs to, when it is not the one that was checked."""


class Finding(NamedTuple):
    span: Span
    message: str
    related: tuple[Note, ...] = ()
    remedy: object = None
    """Data from which a fix is built on request. Findings are cached, so it is never an edit."""
    code: str = ""
    """Filled in from the rule when left empty."""
    op: "Op | None" = None
    """The op that `span` belongs to, when it is not the one that was checked."""


class Replace(NamedTuple):
    """A remedy: write `text` in place of `span`, which holds no value names."""

    span: Span
    text: str
    title: str
    safe: bool = False


class Misspelt(NamedTuple):
    """A remedy: the name at the finding may be a slip for one that exists."""

    kind: str
    """One of op, value, symbol, block and alias."""
    name: str
