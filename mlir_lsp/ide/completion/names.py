"""The values, blocks, symbols and aliases that may be named at the cursor."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice

from mlir_lsp.analysis.incremental.definitions import group_of
from mlir_lsp.analysis.names.blocks import labels_of
from mlir_lsp.analysis.names.dominance import is_graph, reaches
from mlir_lsp.analysis.names.symbols import is_table
from mlir_lsp.ide.completion.model import MOST_NAMES, Suggestion
from mlir_lsp.ide.completion.typing_context import TypingContext
from mlir_lsp.ide.navigation.outline import kind_of
from mlir_lsp.ide.navigation.symbols import (
    function_type,
    is_definition,
    resolve_path,
    scopes_around,
)
from mlir_lsp.ir.attributes import spell_name
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE, spell_list
from mlir_lsp.syntax.tree.ops import Op, Region, Value

_NEAR = 400
"""How many items above the cursor are searched for values. Others are found by their names."""
_MOST_TYPES = 20


def values(context: TypingContext, prefix: str) -> list[Suggestion]:
    """Those whose type fits come first, and then the nearest."""
    stem = prefix.partition("#")[0]
    found: dict[str, Value] = {}
    for value in _visible(context, stem):
        if value.name and stem in value.name:
            found.setdefault(value.spelling, value)
    fits = context.type_test() or (lambda _: True)
    ranked = sorted(found.values(), key=lambda v: (not v.name.startswith(stem), not fits(v.type)))
    return [
        Suggestion(value.spelling, "value", "" if value.type is UNKNOWN_TYPE else str(value.type))
        for value in ranked[:MOST_NAMES]
    ]


def latest_values(context: TypingContext, types: Sequence[Type]) -> list[Value | None]:
    """A different one for each type, as far as there are some, in the order of their making."""
    nearest = [value for value in dict.fromkeys(_visible(context, "")) if value.name]
    chosen = {}
    for type_ in set(types):
        fitting = [value for value in nearest if value.type is type_][: types.count(type_)]
        chosen[type_] = cycle(sorted(fitting, key=lambda v: (v.op.start, v.index)))
    return [next(chosen[type_], None) for type_ in types]


def one_of_each_type(context: TypingContext) -> list[Value]:
    """The nearest first."""
    found: dict[Type, Value] = {}
    for value in _visible(context, ""):
        found.setdefault(value.type, value)
    return [*found.values()][:_MOST_TYPES]


def _visible(context: TypingContext, stem: str) -> Iterator[Value]:
    region, item = context.region, context.item
    # The item is only the one above the cursor, or else the one that needs the value.
    is_above = context.op is None and item is not None and item.start < context.offset
    while True:
        if item:
            for op in _definers(region, item, stem):
                if (is_above and op is item) or (op is not item and reaches(op, item)):
                    yield from op.results
        for first in region.arguments:
            yield from group_of(first)
        if region.sealed or region.owner is None:
            return
        region, item, is_above = region.owner.region, region.owner, False


def _definers(region: Region, item: Op, stem: str) -> Iterator[Op]:
    yield from islice(_upwards(item), _NEAR)
    if stem and (exact := region.values.get(stem)) and exact.op.region is region:
        yield exact.op
    if stem or region.branching or is_graph(region):
        named = (region.values[name] for name in region.values if stem in name)
        yield from (value.op for value in islice(named, _NEAR) if value.op.region is region)
    if region.first:
        yield region.first  # A first label holds the region's arguments.


def _upwards(op: Op | None) -> Iterator[Op]:
    while op:
        yield op
        op = op.prev


def blocks(context: TypingContext, prefix: str) -> list[Suggestion]:
    """No branch may lead to the entry block."""
    labels = [op for op in labels_of(context.region) if op.prev and prefix in op.form.label]
    return [
        Suggestion(f"^{op.form.label}", "block", spell_list(op.form.result_types))
        for op in labels[:MOST_NAMES]
        if op.start != context.offset
    ]


def symbols(context: TypingContext, prefix: str, outer: tuple[str, ...]) -> list[Suggestion]:
    return [*map(symbol_suggestion, visible_symbols(context, prefix, outer))]


def symbol_suggestion(op: Op) -> Suggestion:
    return Suggestion(
        f"@{spell_name(op.form.symbol or '')}",
        "function" if kind_of(op) == "function" else "symbol",
        str(function_type(op) or op.name),
    )


def visible_symbols(context: TypingContext, prefix: str, outer: tuple[str, ...]) -> list[Op]:
    """`outer` holds the names before a `::`."""
    scopes: Iterable[Region] = scopes_around(context.region)
    if outer:
        table = resolve_path(context.op, outer) if context.op else None
        scopes = table.regions if table else ()
    candidates = (
        op
        for scope in scopes
        for name, ops in (scope.symbols or {}).items()
        if prefix in name
        for op in ops
        if op is not context.op and (is_definition(op) or (outer and is_table(scope)))
    )
    return [*islice(candidates, MOST_NAMES)]


def aliases(context: TypingContext, sigil: str, prefix: str) -> list[Suggestion]:
    """Only a location may name an alias that is defined further down."""
    defined = context.document.part_at(context.offset).aliases
    anywhere = "loc(" in context.line
    usable = (
        ops[0].form
        for label, ops in defined.items()
        if label[0] == sigil and prefix in label and (anywhere or ops[0].end < context.offset)
    )
    return [
        Suggestion(form.label, "alias", str(form.alias_value))
        for form in islice(usable, MOST_NAMES)
    ]
