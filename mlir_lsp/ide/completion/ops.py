"""Ops, each with its snippets. The one that fits the place comes first."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from mlir_lsp.catalog.model import OpDef
from mlir_lsp.catalog.newer import may_be_gone
from mlir_lsp.ide.completion.calls import names_callee, ready_calls
from mlir_lsp.ide.completion.model import Suggestion
from mlir_lsp.ide.completion.names import latest_values
from mlir_lsp.ide.completion.typing_context import TypingContext
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.rewrite.known_types import awaited_types, spelled
from mlir_lsp.rewrite.snippets import escaped, fixed_results, snippet_of, variants_of

_MOST_REPEATS = 16

_type_holes = re.compile(r"\$((\w+)_type(\d*))").findall


def ops(context: TypingContext, prefix: str) -> list[Suggestion]:
    catalog = context.document.catalog
    dialect, dot, _ = prefix.partition(".")
    if dot:
        return [each for name in catalog.op_names(dialect) for each in _op(context, name, name)]
    found: list[Suggestion] = []
    for dialect in _dialects_around(context):
        for name in catalog.op_names(dialect):
            bare = name.partition(".")[2]
            if dialect == context.region.dialect and "." not in bare:
                found += _op(context, name, bare)
            elif prefix and bare.startswith(prefix):
                found += [each._replace(filter_text=bare) for each in _op(context, name, name)]
    return found + [Suggestion(name, "dialect") for name in catalog.dialect_names()]


def _dialects_around(context: TypingContext) -> list[str]:
    """Those whose ops a person may well name without the dialect, even where MLIR does not."""
    regions = [context.region]
    while regions[-1].owner:
        regions.append(regions[-1].owner.region)
    return [*dict.fromkeys([*(region.dialect for region in regions), "func"])]


def _op(context: TypingContext, name: str, label: str) -> Iterator[Suggestion]:
    catalog = context.document.catalog
    if may_be_gone(catalog, name):
        return
    definition = catalog.op(name)
    if definition is None or not variants_of(catalog, definition, 0):
        yield Suggestion(label, "op", op=name)
        return
    awaited = awaited_types(definition, context.region, catalog)
    count = context.named_results - fixed_results(definition) if awaited is None else len(awaited)
    variants = variants_of(catalog, definition, max(0, min(count, _MOST_REPEATS)))
    opening = f'"{name.removesuffix(label)}' if definition.generic_only else ""
    if "CallOpInterface" in definition.traits and names_callee(variants[0].template, ""):
        for call in ready_calls(context):
            snippet = f" {escaped(call.label)}{call.snippet}"
            yield Suggestion(label, "op", call.label, snippet, op=name)
    for note, template in variants if awaited is None else variants[:1]:
        known = _handed_on(context, template, awaited) if awaited else {}
        yield Suggestion(label, "op", note, snippet_of(definition, template, known), opening, name)


def _handed_on(context: TypingContext, template: str, awaited: Sequence[Type]) -> dict[str, str]:
    """The texts of a terminator's holes: each type, and the latest value that has it."""
    assert context.region.owner
    values, known = latest_values(context, awaited), {}
    for hole, stem, number in _type_holes(template):
        index = int(number or 1) - 1
        with suppress(Unspellable):
            known[hole] = spelled(awaited[index], [context.region.owner.form])
        if value := values[index]:
            known[stem + number] = value.spelling
    return known


def handed_on(context: TypingContext, definition: OpDef) -> list[Suggestion]:
    """All that follows the name of a terminator, if there is a value for each type."""
    catalog = context.document.catalog
    awaited = awaited_types(definition, context.region, catalog)
    variants = variants_of(catalog, definition, len(awaited)) if awaited else []
    if not awaited or not variants or not variants[0].template.startswith(" %"):
        return []
    known = _handed_on(context, variants[0].template, awaited)
    text = re.sub(r"%?\$(\w+)", lambda hole: known.get(hole[1], "\n"), variants[0].template)
    return [] if "\n" in text else [Suggestion(text.strip(), "value")]
