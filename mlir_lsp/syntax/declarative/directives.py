"""How a dialect package supplies what a declared format leaves to C++.

For a format that holds
`custom<Cases>(ref(type($flag)), $values, $dests, $args, type($args))`:

    @syntax.directive("Cases")
    def cases(p: OpParser, flag: Slot, values: Slot, dests: Slot, args: Slot, types: Slot) -> None:
        start = p.pos
        value = p.attribute(flag.type)          # `ref(...)` gives what was read earlier
        values.set(ArrayAttr((value,)), p.span_from(start))
        dests.set([p.successor()])
        args.set([p.operands("(")])             # a list of lists for a variadic of variadics
        types.set([p.colon_types()])

The function gets one argument for each in the format: a `Slot`, or for a quoted C++ expression a
`str` without its namespaces ("false", "Paren"). It reads text with `p` and fills the slots; one
left unfilled is empty. It never calls `p.add_operands` or `p.add_results`. For an `attr-dict`
argument, call `p.attr_dict()`. At the head of an optional group, a directive that reads no text
means that the group is absent. Raise `Unreadable` to hand the op to the tolerant reader, which also
gets every op whose format needs a directive that is missing or takes other arguments.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mlir_lsp.ir.attributes import DenseArrayAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import I32, UNKNOWN_TYPE
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.spans import Span

Found = dict[str, Any]
"""What has been read of one op so far: lists of operands, regions and successors by their names,
and lists of types by `type_key`."""


def type_key(group: str) -> str:
    return f":{group}"


class Slot:
    """A directive's argument. `kind` is operand, type, attr, region, successor or attr-dict."""

    __slots__ = ("_found", "_parser", "_segments", "kind", "name")

    def __init__(self, p: OpParser, found: Found, kind: str, name: str, segments: str) -> None:
        self._parser = p
        self._found = found
        self._segments = segments
        self.kind = kind
        self.name = name

    def set(self, value: Any, span: Span | None = None) -> None:
        """Fill the slot with an attribute and where it is written, or with what `kind` says.

        That is one `Operand`, `Type`, `RegionForm` (from `p.region`) or `Successor` (from
        `p.successor`), or a list of them, or a list of lists. None leaves the slot as it is.
        """
        if value is None:
            return
        if self.kind == "attr":
            self._parser.set_attribute(self.name, value, span)
            return
        items = list(value) if type(value) in (list, tuple) else [value]
        if self._segments:
            self._parser.set_attribute(self._segments, segment_sizes(items))
        if items and type(items[0]) in (list, tuple):
            items = [item for inner in items for item in inner]
        self._found[type_key(self.name) if self.kind == "type" else self.name] = items

    @property
    def operands(self) -> Sequence[Operand]:
        found: Sequence[Operand] = self._found.get(self.name, ())
        return found

    @property
    def types(self) -> Sequence[Type]:
        found: Sequence[Type] = self._found.get(type_key(self.name), ())
        return found

    @property
    def type(self) -> Type:
        """The first type; `UNKNOWN_TYPE` if there is none."""
        return next(iter(self.types), UNKNOWN_TYPE)

    @property
    def attribute(self) -> Attribute | None:
        return self._parser.form.attributes.get(self.name)


def segment_sizes(groups: Sequence[Sequence[object]]) -> DenseArrayAttr:
    return _sizes_attribute(tuple(map(len, groups)))


@lru_cache(maxsize=256)
def _sizes_attribute(sizes: tuple[int, ...]) -> DenseArrayAttr:
    return DenseArrayAttr(I32, sizes)
