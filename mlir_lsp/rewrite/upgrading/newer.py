"""LLVM after the reference refuses many ops' own attributes in their dictionaries.

Each op has its own clauses for them there, which we do not know. Generic form suits every version.
"""

import re

from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.versions import NEWER, REFERENCE
from mlir_lsp.rewrite.generic import spell_form
from mlir_lsp.rewrite.upgrading.older import reading
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.masking import mask
from mlir_lsp.syntax.tree.ops import Op


def needs_generic_form(document: Document, form: Form) -> bool:
    if document.catalog.version != NEWER or form.reading is not Reading.CUSTOM or form.regions:
        return False
    own = form.attributes.keys() & (form.definition.attributes if form.definition else ())
    return any(re.search(rf'(?<!<)\{{(?:.*,)?\s*"?{name}\b', form.text, re.DOTALL) for name in own)


def as_newer_reads(document: Document, op: Op, text: str) -> str:
    """The text of a new op, with one result, that will stand above `op`."""
    masked, names = mask(text)
    form = reading(document, op, masked, REFERENCE) if document.catalog.version == NEWER else None
    if not (form and needs_generic_form(document, form)):
        return text
    operands = [
        f"%{names[use.mention]}{masked[use.span[0] + 1 : use.span[1]]}" for use in form.operands
    ]
    return spell_form(form, [f"%{names[0]}"], operands, [])
