"""What is shown when the pointer rests on a value, an op, a symbol, an alias or a type."""

import re

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.definitions import group_of
from mlir_lsp.analysis.values.display import shorten
from mlir_lsp.ide.actions import notes_for
from mlir_lsp.ide.hover.op_docs import describe_op
from mlir_lsp.ide.hover.sizes import describe_size
from mlir_lsp.ide.hover.sources import computed_from
from mlir_lsp.ide.hover.values import literal_hover, value_hover
from mlir_lsp.ide.markdown import code, fenced, prose
from mlir_lsp.ide.navigation.outline import header_of
from mlir_lsp.ide.navigation.references import (
    AliasName,
    BlockName,
    Entity,
    SymbolName,
    ValueName,
    name_at,
)
from mlir_lsp.ide.tokens import form_offset
from mlir_lsp.ir.interning import Node, Unspellable
from mlir_lsp.ir.types import ShapedType
from mlir_lsp.rewrite.generic import generic_header
from mlir_lsp.syntax.declarative.item_parser import ItemParser
from mlir_lsp.syntax.parser.parse_errors import ParseError, Unreadable
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.lexical import DOTTED

Hover = tuple[int, int, str]
"""A span of the document, and Markdown."""

_REACH = 2_000
"""How far from the pointer a type may begin or end."""
_MOST_RESULTS = 8
_LONGEST_FORM = 4_000

_shaped_types = re.compile(r"(?<![a-wyz_.!#])(?:tensor|memref|vector)(?=\s*<)").finditer
_dialect_nodes = re.compile(rf"([#!])({DOTTED})").finditer


def hover(document: Document, offset: int) -> Hover | None:
    op = document.op_at(offset)
    if op is None:
        return None
    if named := name_at(document, offset):
        return *named.span, _describe(document, named.entity, op)
    start, end = op.locate(op.form.name_span)
    if op.form.is_op and start <= offset <= end:
        text = _describe_op(document, op)
        return (start, end, text) if text else None
    at = form_offset(op, offset)
    return (
        _dialect_node(document, op, at)
        or _shaped_type(document, op, at)
        or literal_hover(document, offset)
    )


def _describe(document: Document, entity: Entity, at: Op | None) -> str:
    match entity:
        case ValueName(value, whole):
            values = group_of(value)[:_MOST_RESULTS] if whole else [value]
            described = "\n\n---\n\n".join(value_hover(document, each, at) for each in values)
            return "\n\n".join([described, *computed_from(value)])
        case BlockName(region, label):
            return fenced(header_of(document, (region.labels or {})[label][0]))
        case SymbolName(op):
            return fenced(header_of(document, op))
        case AliasName(part, label):
            form = part.aliases[label][0].form
            node = form.alias_value
            if not form.parsed:
                return fenced(header_of(document, part.aliases[label][0]))
            size = f"\n\n{describe_size(node)}" if isinstance(node, ShapedType) else ""
            return fenced(f"{label} = {node}") + size


def _describe_op(document: Document, op: Op) -> str | None:
    form = op.form
    if form.definition:
        return "\n\n".join(
            [
                *notes_for(document, op),
                describe_op(form.definition, document.catalog),
                *_generic_form(op),
            ]
        )
    if "." in form.name and document.catalog.dialect(form.dialect) is None:
        return (
            f"{fenced(form.name)}\n\nThe {code(form.dialect)} dialect is not known, so this op is "
            "not checked. `mlir-lsp init` imports its definitions."
        )
    return None


def _generic_form(op: Op) -> list[str]:
    try:
        return [f"Generic form:\n{fenced(shorten(generic_header(op), _LONGEST_FORM))}"]
    except Unspellable:
        return []


def _dialect_node(document: Document, op: Op, at: int) -> Hover | None:
    for match in _dialect_nodes(op.form.text, max(at - _REACH, 0), at + _REACH):
        if match.start() <= at < match.end():
            catalog = document.catalog
            node = catalog.type(match[2]) if match[1] == "!" else catalog.attribute(match[2])
            if node and (node.summary or node.description):
                texts = [fenced(match[0]), prose(node.summary), prose(node.description)]
                return *op.locate(match.span()), "\n\n".join(filter(None, texts))
    return None


def _shaped_type(document: Document, op: Op, at: int) -> Hover | None:
    """The type is read anew, as an op that is broken or unknown has none on record."""
    text, part = op.form.text, document.part_at(op.start)

    def find_alias(name: str) -> Node | None:
        definition = part.alias_definition(name, op.start)
        return definition.form.alias_value if definition else None

    starts = [match.start() for match in _shaped_types(text, max(at - _REACH, 0), at + _REACH)]
    for start in [start for start in reversed(starts) if start <= at][:3]:
        parser = ItemParser(text[start : at + _REACH], document.catalog, find_alias)
        try:
            found = parser.type()
        except (ParseError, Unreadable):
            continue
        if isinstance(found, ShapedType) and at < start + parser.last:
            span = op.locate((start, start + parser.last))
            return *span, f"{fenced(str(found))}\n\n{describe_size(found)}"
    return None
