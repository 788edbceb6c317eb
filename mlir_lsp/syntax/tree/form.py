"""The parse of one op's own text with its value names masked, shared by all ops that read alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from operator import attrgetter
from typing import NamedTuple

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    DialectAttr,
    DictionaryAttr,
    DistinctAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import Node
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.spans import Span

LABEL, ALIAS, METADATA, JUNK = "^", "=", "{-#", ""
"""The names of forms that are not ops."""


class Reading(Enum):
    GENERIC = auto()
    CUSTOM = auto()
    TOLERANT = auto()
    """The syntax is not known: only results, mentions and regions were found."""
    DAMAGED = auto()
    """The text has a syntax error, and was then read tolerantly."""


@dataclass(slots=True, eq=False)
class Operand:
    """A use of a value."""

    mention: int
    """Which `%` of the text this is, and so its index in `Op.names`."""
    number: int
    """The 1 in `%r#1`."""
    span: Span
    type: Type = UNKNOWN_TYPE
    """The type that this op's text gives the value."""
    index: int = -1
    """Its place in `Form.operands` and `Op.operands`."""


@dataclass(slots=True, eq=False)
class Binding:
    """A name that the op defines: for results, or for an argument of a region or block."""

    mention: int
    span: Span
    type: Type = UNKNOWN_TYPE
    """An argument's type. Those of results are in `Form.result_types`."""
    count: int = 1
    """The 2 in `%r:2`."""


@dataclass(slots=True, eq=False)
class RegionForm:
    offset: int | None
    """Where its `{` is; None for a region that the syntax left out."""
    arguments: Sequence[Binding] = ()
    """The entry block's arguments, where the op's header declares them."""
    implicit_terminator: bool = False
    """Whether the region gets a block, and that block its terminator, if they are not written."""
    shadows: bool = False
    """Whether names from outside are hidden, and so may be defined again inside."""


class Successor(NamedTuple):
    label: str
    """Without the `^`."""
    span: Span


@dataclass(slots=True, weakref_slot=True, eq=False, repr=False)
class Form:
    """Spans are offsets into `text`. Never changed once it is parsed."""

    text: str
    catalog: Catalog
    attributes: dict[str, Attribute] = field(default_factory=dict)
    """Properties and attributes alike."""
    attribute_spans: dict[str, Span] = field(default_factory=dict)
    written_types: list[tuple[Type, int, int]] = field(default_factory=list)

    name: str = JUNK
    name_span: Span = (0, 1)
    definition: OpDef | None = None
    reading: Reading = Reading.CUSTOM
    parsed: bool = True
    """Whether the reading is GENERIC or CUSTOM. If not, `operands` are only mentions."""
    is_guess: bool = False
    """Whether it was read in the usual syntax of its kind. Its own parser may add attributes."""
    newer: Span | None = None
    """The first place in the text that only an LLVM after the reference reads."""
    is_checkable: bool = True
    """False where it has a part that its definition lacks, which may change what it means."""
    is_op: bool = True
    end: int = 0
    """Where the op ends; `text` may run on."""

    bindings: Sequence[Binding] = ()
    """The names before the `=`, or a label's arguments."""
    result_types: Sequence[Type] = ()
    operands: Sequence[Operand] = ()
    """In the order of the definition, which need not be that of the text."""
    groups: dict[str, Sequence[Operand]] | None = None
    """Operands by their declared name. None if they do not fit the definition."""
    result_groups: dict[str, Sequence[Type]] | None = None
    regions: Sequence[RegionForm] = ()
    successors: Sequence[Successor] = ()
    properties: Attribute | None = None
    """What the generic form has in angle brackets. A dictionary's entries are attributes too."""
    location: Span | None = None
    """The trailing `loc(...)`."""

    label: str = ""
    """A block's name without its `^`, or an alias's name with its `#` or `!`."""
    alias_value: Node | None = None
    symbol: str | None = None
    """The symbol that this op defines, or may define if it is not `parsed`."""
    symbol_uses: Sequence[tuple[SymbolRefAttr, Span]] = ()
    aliases: Sequence[tuple[str, Node | None]] = ()
    """Each alias that was looked up, with what it stood for."""
    location_aliases: Sequence[tuple[str, Span]] = ()
    """Aliases in locations, which may be defined further down."""
    distincts: Sequence[tuple[DistinctAttr, Span]] = ()
    unknown_dialects: tuple[str, ...] = ()
    problems: Sequence[Problem] = ()
    wants_more: bool = False
    """Whether more text might complete the op."""
    open_braces: bool = False
    """Whether the text ends inside braces, so that the op cannot end there."""
    is_plain: bool = False
    """Whether the text is exactly one sound op, with no written region and no alias."""
    opens: int | None = None
    """Set on an unfinished form: the offset of a region that must be read first."""
    infers_region: bool = False
    """Whether only an op further inside showed that the brace at `opens` is a region's."""
    inner_dialect: str = ""
    """The default dialect in the op's regions."""

    index_width: int | None = None
    """Set on the copy that a fold is given, where a data layout around the op declares one."""

    model: "Form | None" = None
    """One whose plan holds here too: it differs only in a location, or in faultless attributes."""
    plan: object = None
    """Kept here by the analysis, for as long as the form lives."""

    def copy(self) -> "Form":
        return Form(*_fields_of(self))

    def __repr__(self) -> str:
        return f"<Form {self.text[: self.end][:200]!r}>"

    @property
    def dialect(self) -> str:
        return self.name.partition(".")[0]

    @property
    def result_type(self) -> Type:
        """The type of the first result."""
        return self.result_types[0]

    @property
    def operand_types(self) -> list[Type]:
        return [operand.type for operand in self.operands]

    @property
    def loose_types(self) -> list[Type]:
        """Those of its operands and results that are not understood."""
        loose = []
        for operand in self.operands:
            if not operand.type.understood:
                loose.append(operand.type)
        for type_ in self.result_types:
            if not type_.understood:
                loose.append(type_)
        return loose

    def has_trait(self, trait: str) -> bool:
        return self.definition is not None and trait in self.definition.traits

    def group(self, name: str) -> Sequence[Operand]:
        """The operands of one declared name."""
        return self.groups.get(name, ()) if self.groups else ()

    def operand(self, name: str) -> Operand:
        return self.group(name)[0]

    def optional_operand(self, name: str) -> Operand | None:
        return next(iter(self.group(name)), None)

    def result_group(self, name: str) -> Sequence[Type]:
        return self.result_groups.get(name, ()) if self.result_groups else ()

    def integer(self, name: str) -> int | None:
        found = self.attributes.get(name)
        return found.value if isinstance(found, IntegerAttr) else None

    def string(self, name: str) -> str | None:
        found = self.attributes.get(name)
        return found.value if isinstance(found, StringAttr) else None

    def integers(self, name: str) -> tuple[int, ...] | None:
        """The value of an attribute written `array<i64: 1, 2>` or `[1, 2]`."""
        found = self.attributes.get(name)
        if isinstance(found, DenseArrayAttr):
            return found.values
        if isinstance(found, ArrayAttr):
            values = tuple(item.value for item in found.items if isinstance(item, IntegerAttr))
            return values if len(values) == len(found.items) else None
        return None

    def keywords(self, name: str) -> frozenset[str] | None:
        """The keywords of an enum or flags attribute, however it is stored.

        Empty when the attribute is absent; None when it is there but not understood.
        """
        found = self.attributes.get(name)
        if found is None:
            return frozenset()
        if isinstance(found, DialectAttr):
            value = found.get("value")
            if isinstance(value, str):
                return frozenset([value])
            return value if isinstance(value, frozenset) else None
        declared = self.definition and self.definition.attributes.get(name)
        if not isinstance(found, IntegerAttr) or not declared or not declared.enum:
            return None
        cases, number = declared.enum.cases.items(), found.value
        if declared.enum.is_flags:
            return frozenset(word for word, bits in cases if bits and bits & number == bits)
        return frozenset(word for word, value in cases if value == number) or None

    def keyword(self, name: str) -> str | None:
        """The one keyword of an enum attribute."""
        return min(self.keywords(name) or (), default=None)

    def attribute_span(self, name: str) -> Span:
        return self.attribute_spans.get(name, self.name_span)

    def is_property(self, name: str) -> bool:
        """Whether an attribute is written among the properties."""
        return isinstance(self.properties, DictionaryAttr) and self.properties.get(name) is not None

    def type_span(self, operand: Operand) -> Span:
        """Where the operand's type is written; the operand itself if it is not."""
        peers = sorted(other.span for other in self.operands if other.type is operand.type)
        spans = [span for span in self.spans_of(operand.type) if span > peers[0]]
        if len(spans) >= len(peers):
            return spans[peers.index(operand.span)]
        return next((span for span in spans if span > operand.span), operand.span)

    def result_span(self, index: int = 0) -> Span:
        """Where a result's type is written; the op's name if it is not."""
        if index >= len(self.result_types):
            return self.name_span
        wanted = self.result_types[index]
        spans = self.spans_of(wanted)
        later = sum(type_ is wanted for type_ in self.result_types[index:])
        return spans[-min(later, len(spans))] if spans else self.name_span

    def spans_of(self, type_: Type) -> list[Span]:
        """Each place where `type_` is written by itself or in a function type."""
        return sorted({(start, end) for found, start, end in self.written_types if found is type_})


_fields_of = attrgetter(*(each.name for each in fields(Form)))
