"""Placing findings in ops that often span several lines."""

from mlir_lsp.syntax.finding import Finding, Note, Span
from mlir_lsp.syntax.form import Form


def finding_at(form: Form, span: Span, message: str, *notes: Note) -> Finding:
    """For a disagreement between parts of an op, any of which may be the slip.

    It points at `span` on the op's first line; further down, at the op's name, with a note.
    """
    if "\n" not in form.text[form.name_span[0] : span[0]]:
        return Finding(span, message, notes)
    return Finding(form.name_span, message, (Note(span, "found here"), *notes))


def spell_size(size: int | None) -> str:
    return "?" if size is None else str(size)


def spell_shape(shape: tuple[int | None, ...] | list[int | None]) -> str:
    return f"[{', '.join(map(spell_size, shape))}]"
