"""Finding where in an op's text a type must be changed, by reading the op with each choice."""

from collections.abc import Callable, Iterator
from itertools import combinations

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import Node
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span

_MOST_TRIED = 64
_MOST_COMBINED = 4


def respelling(op: Op, old: Type, new: Type, wanted: Callable[[Form], bool]) -> list[Span] | None:
    """Where to write `new` for `old` in an op's text so that it reads as wanted."""
    form = op.form
    aliases: dict[str, Node | None] = dict(form.aliases)
    for chosen in _choices(form.spans_of(old)):
        text = form.text[: form.end]
        for start, end in reversed(chosen):
            text = f"{text[:start]}{new.exact_text}{text[end:]}"
        trial = parse_item(text, op.region.dialect, form.catalog, aliases.get)
        if trial.parsed and trial.opens is None and wanted(trial):
            return chosen
    return None


def _choices(spans: list[Span]) -> Iterator[list[Span]]:
    """The fewest first. Of many places, only each alone and all together."""
    yield from ([span] for span in spans[:_MOST_TRIED])
    for size in range(2, len(spans)) if len(spans) <= _MOST_COMBINED else ():
        yield from map(list, combinations(spans, size))
    if len(spans) > 1:
        yield spans
