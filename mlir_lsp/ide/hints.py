"""Inlay hints: result types that an op's text does not show, and folded values."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.definitions import group_of
from mlir_lsp.ide.hover.values import value_hint
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import ELLIPSIS
from mlir_lsp.ir.types import UNKNOWN_TYPE, spell_list
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Region

MOST_HINTS = 2_000
_LONGEST = 60

_count = re.compile(r"%(?:\s*:\s*[0-9]+)?").match


class Hint(NamedTuple):
    offset: int
    label: str
    kind: Literal["type", "value"]


def hints(document: Document, start: int, end: int, types: bool, values: bool) -> list[Hint]:
    found: list[Hint] = []
    for part in document.parts_between(start, end):
        for op in _items_between(part.root, start, end):
            if len(found) >= MOST_HINTS:
                break
            if op.results and op.form.is_op and op.form.parsed:
                found += _type_hints(op) if types else ()
                if values and op.end <= end and (label := value_hint(document, op)):
                    found.append(Hint(op.end, label, "value"))
    return sorted(hint for hint in found if start <= hint.offset <= end)


def _items_between(region: Region, start: int, end: int) -> Iterator[Op]:
    origin = region.start
    op = region.item_before(start - origin) or region.first
    while op and origin + op.offset <= end and start <= origin + region.length:
        yield op
        for inner in op.regions:
            yield from _items_between(inner, start, end)
        op = op.next


def _type_hints(op: Op) -> Iterator[Hint]:
    for first in (value for value in op.results if not value.number):
        types = [value.type for value in group_of(first)]
        written = _count(op.form.text, first.binding.span[0])
        if written and UNKNOWN_TYPE not in types and not all(_shows(op.form, t) for t in types):
            label = f": {types[0]}" if len(types) == 1 else f": ({spell_list(types)})"
            cut = label if len(label) <= _LONGEST else label[:_LONGEST] + ELLIPSIS
            yield Hint(op.locate(written.span())[1], cut, "type")


def _shows(form: Form, type_: Type) -> bool:
    return any(written is type_ for written, _, _ in form.written_types)
