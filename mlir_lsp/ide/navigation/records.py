"""The TableGen record that defines an imported op, type or attribute."""

import re
from pathlib import Path

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.tokens import form_offset
from mlir_lsp.text.lexical import DIALECT, STRING, WORD

_node_names = re.compile(rf"{STRING}|([#!])({DIALECT})(?:\.|<\s*)({WORD})").finditer


def record_at(document: Document, offset: int) -> tuple[Path, int] | None:
    """Its file, and its line counted from 1."""
    op = document.op_at(offset)
    if op is None:
        return None
    form, at = op.form, form_offset(op, offset)
    if form.definition and form.name_span[0] <= at <= form.name_span[1]:
        return document.catalog.source("ops", form.name)
    for match in _node_names(form.text, 0, form.end):
        if match[1] and match.start() <= at <= match.end():
            name = f"{match[2]}.{match[3]}"
            return document.catalog.source("types" if match[1] == "!" else "attributes", name)
    return None
