"""A document's parts, modules, functions and globals."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.ide.navigation.symbols import defining_span, function_type, is_definition
from mlir_lsp.ir.attributes import spell_name
from mlir_lsp.ir.interning import ELLIPSIS, LONGEST_TEXT
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import DOTTED, SYMBOL

Kind = Literal["part", "module", "function", "global"]

_takes_arguments = re.compile(r"[ \t]*\(").match
_likely_definitions = re.compile(
    rf'(?m)^[ \t]*+(?P<op>{DOTTED}|module)(?> ++"?\w++"?)*+ ++(?P<name>{SYMBOL})'
    r"(?P<call> *\()?(?P<body>.*[{(,] *$)?"
).finditer


class Entry(NamedTuple):
    name: str
    detail: str
    kind: Kind
    span: Span
    name_span: Span
    children: Sequence["Entry"] = ()


def outline(document: Document, labels: Mapping[int, str] | None = None) -> list[Entry]:
    """`labels` name the pass dumps, by the lines of their headers."""
    if len(document.parts) == 1:
        return list(_entries(document.parts[0].root))
    return [
        Entry(
            (labels and labels.get(document.store.line_of(part.start)))
            or part.dump_title
            or f"Part {number}",
            "",
            "part",
            (part.start, part.end),
            (part.start, part.start),
            [] if document.is_huge else list(_entries(part.root)),
        )
        for number, part in enumerate(document.parts, 1)
        if document.is_huge or part.root.first
    ]


def entry_for(op: Op) -> Entry:
    """Without children."""
    form, start = op.form, op.start
    return Entry(
        form.name if form.symbol is None else f"@{spell_name(form.symbol)}",
        "" if form.symbol is None else str(function_type(op) or form.name),
        kind_of(op),
        (start, start + op.length),
        op.locate(defining_span(form) or form.name_span),
    )


def kind_of(op: Op) -> Kind:
    form = op.form
    if form.has_trait("FunctionOpInterface") or function_type(op):
        return "function"
    name = None if form.definition else defining_span(form)
    if name and _takes_arguments(form.text, name[1]):
        return "function"
    holds_symbols = not form.definition and any(region.symbols for region in op.regions)
    return "module" if form.has_trait("SymbolTable") or holds_symbols else "global"


def header_of(document: Document, op: Op) -> str:
    """The user's own text for an item, up to its first region."""
    form = op.form
    if form.symbol is not None and form.text[form.name_span[0]] == '"':
        return f"{form.name} {entry_for(op).name} {function_type(op) or ''}".rstrip()
    start = op.start
    length = min([op.length, *(region.at for region in op.regions if region.length)])
    text = document.store.slice(start, start + min(length, LONGEST_TEXT)).rstrip()
    return text + ELLIPSIS * (length > LONGEST_TEXT)


def matches(query: str, name: str) -> bool:
    """Whether the query's characters are all in the name, in order."""
    letters = iter(name.lower())
    return all(letter in letters for letter in query.lower())


def guess_entries(text: str) -> Iterator[Entry]:
    """The symbols that a text seems to define, found without parsing it."""
    for match in _likely_definitions(text):
        definition = bundled_catalog().op(match["op"])
        if definition is None or "sym_name" in definition.attributes:
            is_table = match["op"] == "module" or (
                definition and "SymbolTable" in definition.traits
            )
            kind: Kind = "module" if is_table else "function" if match["call"] else "global"
            if definition or is_table or match["body"]:
                yield Entry(
                    match["name"], match["op"], kind, match.span("name"), match.span("name")
                )


def _entries(region: Region) -> Iterator[Entry]:
    for op in region:
        form = op.form
        if form.symbol is None and not op.regions:
            continue
        # A function's body can be huge, and holds no symbols.
        inside = () if form.has_trait("FunctionOpInterface") else op.regions
        children = [entry for inner in inside for entry in _entries(inner)]
        if form.has_trait("SymbolTable") or is_definition(op):
            yield entry_for(op)._replace(children=children)
        else:
            yield from children
