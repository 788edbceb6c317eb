"""Which op defines a symbol and which mention it, with good guesses for ops that were not read."""

import re
from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.names.symbols import is_table
from mlir_lsp.ide.tokens import Token, ops_matching, overlap, tokens_of, unquote
from mlir_lsp.ir.attributes import TypeAttr
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import STRING

_name_attribute = re.compile(rf'\bsym_name"?\s*=\s*({STRING})').search


def defining_span(form: Form) -> Span | None:
    """Where an op writes the symbol that it defines: as `@name`, or as a string."""
    if form.symbol is None:
        return None
    declared = form.attribute_spans.get("sym_name")
    if declared and form.text[declared[0]] == "@":
        return declared
    written = _name_attribute(form.text, 0, form.end)
    if written and unquote(written[1]) == form.symbol:
        return written.span(1)
    spans = (t.span for t in tokens_of(form) if (t.sigil, t.name) == ("@", form.symbol))
    return next(spans, declared)


def _may_define(op: Op) -> bool:
    form = op.form
    if form.parsed or form.definition:
        return True
    nested = any(token.outer for token in tokens_of(form)[1:2])
    return not nested and bool(op.regions or not form.bindings)


def _doubt(op: Op) -> tuple[bool, ...]:
    """Least for the op that most looks like a definition."""
    form = op.form
    if form.parsed or form.definition:
        return (False,)
    return (True, not op.regions, not is_table(op.region), bool(form.operands))


def _candidates(region: Region, name: str) -> list[Op]:
    ops = (region.symbols or {}).get(name, ())
    return sorted(filter(_may_define, ops), key=lambda op: op.offset)


def scopes_around(region: Region) -> Iterator[Region]:
    """The regions, from this one to the nearest symbol table, that may hold a visible symbol."""
    while not is_table(region) and region.owner:
        if region.owner.form.definition is None:
            yield region
        region = region.owner.region
    yield region


def look_up_symbol(region: Region, name: str) -> Op | None:
    visible = [op for scope in scopes_around(region) for op in _candidates(scope, name)]
    return min(visible, key=_doubt, default=None)


def _member(table: Op, name: str) -> Op | None:
    members = [op for region in table.regions for op in _candidates(region, name)]
    return min(members, key=_doubt, default=None)


def is_definition(op: Op) -> bool:
    form = op.form
    if form.symbol is None:
        return False
    return bool(form.parsed or form.definition) or look_up_symbol(op.region, form.symbol) is op


def resolve_path(op: Op, path: tuple[str, ...]) -> Op | None:
    """The op that `@a::@b` means in the text of `op`."""
    found = look_up_symbol(op.region, path[0])
    if found is None and op.form.has_trait("SymbolTable"):
        found = _member(op, path[0])
    # Calls stay in their own table, but many other ops also look further out.
    outer = None if op.form.has_trait("CallOpInterface") else op.parent
    while found is None and outer:
        found, outer = look_up_symbol(outer.region, path[0]), outer.parent
    for name in path[1:]:
        found = found and _member(found, name)
    return found


def resolve_symbol(op: Op, token: Token) -> Op | None:
    if token.span == defining_span(op.form) and is_definition(op):
        return op
    return resolve_path(op, (*token.outer, token.name))


def symbol_uses(
    document: Document, target: Op, within: Span | None = None
) -> Iterator[tuple[Op, Token]]:
    """Each mention of the symbol that `target` defines, but for the definition itself."""
    name, own = target.form.symbol or "", defining_span(target.form)
    part = document.part_at(target.start)
    for op in ops_matching(
        document, overlap((part.start, part.end), within), rf'@(?:{re.escape(name)}(?!\w)|")'
    ):
        for token in tokens_of(op.form):
            named = (token.sigil, token.name) == ("@", name) and (op, token.span) != (target, own)
            if named and resolve_symbol(op, token) is target:
                yield op, token


def function_type(op: Op | None) -> FunctionType | None:
    declared = op.form.attributes.get("function_type") if op else None
    found = declared.value if isinstance(declared, TypeAttr) else None
    return found if isinstance(found, FunctionType) else None


def callee_of(op: Op) -> Op | None:
    """The function that a call names, even where the call is broken or of an unknown dialect."""
    if op.form.definition and not op.form.has_trait("CallOpInterface"):
        return None
    symbols = [token for token in tokens_of(op.form) if token.sigil == "@"]
    first = symbols[:1] + [token for token in symbols[1:2] if token.outer]
    found = resolve_symbol(op, first[-1]) if first else None
    return None if found is op else found
