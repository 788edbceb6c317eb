"""Reading an op's own text as another version of LLVM does."""

import re

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.plan import own_findings
from mlir_lsp.analysis.incremental.rules import has_error
from mlir_lsp.analysis.queries import alias_lookup
from mlir_lsp.catalog.versions import OLDEST, REFERENCE
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.masking import QUOTED_PERCENT, REGION
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span

_empty_braces = re.compile(r"\{\s+\}").match


def target_of(document: Document) -> int:
    """What the reference reads, newer versions are taken to read too."""
    return min(document.catalog.version, REFERENCE)


def reading(document: Document, op: Op, masked: str, version: int) -> Form | None:
    """Masked text in the op's place, if that version reads all of it."""
    catalog = document.catalog.at(version)
    find_alias = alias_lookup(document, op)
    form = parse_item(masked, op.region.dialect, catalog, find_alias)
    # In an op that could not be read, empty braces were not taken for a region.
    while form.opens is not None and (empty := _empty_braces(masked, form.opens)):
        masked = masked[: form.opens] + REGION.ljust(len(empty[0])) + masked[empty.end() :]
        form = parse_item(masked, op.region.dialect, catalog, find_alias)
    is_whole = form.opens is None and not masked[form.end :].strip()
    is_clear = all(value and not value.is_unknown for _, value in form.aliases)
    return form if form.parsed and is_whole and is_clear else None


def is_valid(form: Form) -> bool:
    return not has_error(own_findings(form))


def older_reading(document: Document, op: Op) -> Form | None:
    """That of the latest older version which accepts the op and knows the most of its attributes.

    A version that has dropped an attribute still accepts it, but no longer heeds it.
    """
    best, least = None, 0
    for version in reversed(range(OLDEST, target_of(document))):
        form = reading(document, op, op.form.text[: op.form.end], version)
        if not (form and form.definition and form.definition.native and is_valid(form)):
            continue
        declared = form.definition.attributes
        strays = sum(not (name in declared or is_bookkeeping(name)) for name in form.attributes)
        if best is None or strays < least:
            best, least = form, strays
        if not least:
            break
    return best


def is_bookkeeping(attribute: str) -> bool:
    """Whether it only counts operands or results, and so is written anew."""
    return attribute.replace("_", "").lower() in ("operandsegmentsizes", "resultsegmentsizes")


def key_span(form: Form, attribute: str) -> Span | None:
    """Where an attribute's name stands before its value in a dictionary."""
    head = form.text[: form.attribute_span(attribute)[0]].rstrip().removesuffix("=").rstrip(' "')
    start = len(head) - len(attribute)
    is_key = head.endswith(attribute) and head[:start].rstrip(' \t\n"').endswith(("{", ","))
    return (start, len(head)) if is_key else None


def rest_of(form: Form) -> Span:
    """What follows the op's name, without its location."""
    end = form.location[0] if form.location else form.end
    return form.name_span[1], len(form.text[:end].rstrip())


def own_text(op: Op, span: Span) -> str:
    """With its values' names, but with blanks for comments and `REGION` for each region."""
    text, (start, end) = op.form.text, span
    first, *pieces = text[start:end].split("%")
    names = op.names[text.count("%", 0, start) :]
    named = (f"%{name}{piece}" for name, piece in zip(names, pieces, strict=False))
    return "".join([first, *named]).replace(QUOTED_PERCENT, "%")
