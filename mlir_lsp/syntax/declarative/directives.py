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

from mlir_lsp.ir.attributes import DenseArrayAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import I32, UNKNOWN_TYPE
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand, RegionForm, Successor
from mlir_lsp.syntax.tree.spans import Span

Part = Operand | Type | RegionForm | Successor


class Found:
    """What has been read of one op so far, by the names of its groups."""

    __slots__ = ("operands", "regions", "successors", "types")

    def __init__(self) -> None:
        self.operands: dict[str, Sequence[Operand]] = {}
        self.types: dict[str, Sequence[Type]] = {}
        self.regions: dict[str, Sequence[RegionForm]] = {}
        self.successors: dict[str, Sequence[Successor]] = {}


class Slot:
    """A directive's argument. `kind` is operand, type, attr, region, successor or attr-dict."""

    __slots__ = ("_found", "_parser", "_segments", "kind", "name")

    def __init__(self, p: OpParser, found: Found, kind: str, name: str, segments: str) -> None:
        self._parser = p
        self._found = found
        self._segments = segments
        self.kind = kind
        self.name = name

    def set(
        self,
        value: Attribute | Part | Sequence[Part] | Sequence[Sequence[Part]] | None,
        span: Span | None = None,
    ) -> None:
        """Fill the slot with an attribute and where it is written, or with what `kind` says.

        Regions come from `p.region` and successors from `p.successor`. None leaves it as it is.
        """
        if value is None:
            return
        if isinstance(value, Attribute):
            self._parser.set_attribute(self.name, value, span)
            return
        given = [value] if isinstance(value, Part) else value
        lists = [[each] if isinstance(each, Part) else each for each in given]
        if self._segments:
            self._parser.set_attribute(self._segments, segment_sizes(lists))
        found, parts = self._found, [part for inner in lists for part in inner]
        if self.kind == "operand":
            found.operands[self.name] = [each for each in parts if isinstance(each, Operand)]
        elif self.kind == "type":
            found.types[self.name] = [each for each in parts if isinstance(each, Type)]
        elif self.kind == "region":
            found.regions[self.name] = [each for each in parts if isinstance(each, RegionForm)]
        elif self.kind == "successor":
            found.successors[self.name] = [each for each in parts if isinstance(each, Successor)]

    @property
    def operands(self) -> Sequence[Operand]:
        return self._found.operands.get(self.name, ())

    @property
    def types(self) -> Sequence[Type]:
        return self._found.types.get(self.name, ())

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
