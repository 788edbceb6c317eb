"""Trying a change on a few lines before it is offered, so that a fix never brings a new error."""

from collections.abc import Callable

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.rules import has_error
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import Node
from mlir_lsp.rewrite.casts import Step, spell_cast
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span

_MOST_TRIED = 64


def cast_verifies(document: Document, steps: list[Step]) -> bool:
    names = iter(range(len(steps)))
    lines, _ = spell_cast(steps, "%value", lambda _: f"%{next(names)}")
    source = next(step.source for step in steps if step.inputs)
    text = "\n".join([f"func.func @f(%value: {source.exact_text}) {{", *lines, "return\n}"])
    trial = Document(text, document.catalog)
    return not any(has_error(found) for found in trial.parts[0].checker.findings.values())


def respelling(
    document: Document, op: Op, old: Type, new: Type, wanted: Callable[[Form], bool]
) -> list[Span] | None:
    """Where to write `new` for `old` in an op's text so that it reads as wanted: at one place if
    that is enough, else at all of them."""
    form, spans = op.form, op.form.spans_of(old)
    aliases: dict[str, Node | None] = dict(form.aliases)
    for chosen in (*([span] for span in spans[:_MOST_TRIED]), spans):
        text = form.text[: form.end]
        for start, end in reversed(chosen):
            text = f"{text[:start]}{new.exact_text}{text[end:]}"
        trial = parse_item(text, op.region.dialect, document.catalog, aliases.get)
        if chosen and trial.parsed and trial.opens is None and wanted(trial):
            return chosen
    return None
