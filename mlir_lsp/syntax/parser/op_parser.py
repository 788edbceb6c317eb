"""What a custom syntax uses to read one op and fill in its form."""

import re
from collections.abc import Sequence
from operator import attrgetter
from typing import TypeVar

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, TYPE_CONSTRAINT
from mlir_lsp.codes.parsing import TYPE_COUNT_MISMATCH
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import StringAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import UNKNOWN_TYPE, OpaqueType
from mlir_lsp.syntax.parser.affine_parser import parse_subscripts
from mlir_lsp.syntax.parser.dialect_parser import AliasLookup, DialectParser
from mlir_lsp.syntax.parser.dictionaries import read_dictionary
from mlir_lsp.syntax.parser.parse_errors import RegionAhead, Unreadable
from mlir_lsp.syntax.parser.plain_locations import aliases_in, plain_location
from mlir_lsp.syntax.parser.type_parser import type_phrases
from mlir_lsp.syntax.tree.form import Binding, Form, Operand, RegionForm, Successor
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import NAME
from mlir_lsp.text.plurals import counted

T = TypeVar("T", bound=Type)
A = TypeVar("A", bound=Attribute)

_count = attrgetter("count")
_result_number = re.compile(r"%[ \t\n]*+#([0-9]{1,9})").match
_label = re.compile(rf"\^({NAME})").match


class OpParser(DialectParser):
    """The cursor starts after the op's name. Value names are masked: each reads as a bare `%`."""

    def __init__(self, text: str, catalog: Catalog, find_alias: AliasLookup) -> None:
        self.text, self.form = text, Form(text, catalog)
        self.catalog, self.find_alias = catalog, find_alias
        self.phrases = type_phrases(catalog) if catalog.shortcuts else {}
        self.pos = self.last = self.depth = 0
        self.char = text[:1]
        self.groups: dict[str, Sequence[Operand]] = {}
        self._counted = self._mentions = 0

    # Operands

    def mention_at(self, offset: int) -> int:
        if offset < self._counted:
            self._counted = self._mentions = 0
        self._mentions += self.text.count("%", self._counted, offset)
        self._counted = offset
        return self._mentions

    def at_operand(self) -> bool:
        return self.char == "%"

    def operand(self) -> Operand:
        """A use of a value. It belongs to the op once it is passed to `add_operands`."""
        start = self.pos
        if self.char != "%":
            self.expected("a value")
        self.advance(start + 1)
        if self.char != "#":
            return Operand(self.mention_at(start), 0, (start, start + 1))
        operand = self.operand_at(start)
        self.advance(operand.span[1])
        return operand

    def operand_at(self, start: int) -> Operand:
        if match := _result_number(self.text, start):
            return Operand(self.mention_at(start), int(match[1]), match.span())
        return Operand(self.mention_at(start), 0, (start, start + 1))

    def operands(self, opener: str = "") -> list[Operand]:
        """Any number of operands: inside the given kind of brackets, or bare."""
        if opener:
            return self.listed(opener, self.operand)
        return self.separated(self.operand) if self.char == "%" else []

    def optional_operands(self, opener: str) -> list[Operand]:
        """Operands in brackets that may be left out altogether."""
        return self.operands(opener) if self.at(opener) else []

    def subscripts(self, opener: str = "[") -> tuple[AffineMap, list[Operand]]:
        """`[%i + 1, symbol(%n)]` as a map and its inputs. Each mention is an input of its own."""
        found, offsets = parse_subscripts(self, opener, self.catalog.shortcuts)
        return found, [self.operand_at(offset) for offset in offsets]

    def add_operands(
        self, group: str, operands: Operand | Sequence[Operand], types: Type | Sequence[Type]
    ) -> None:
        """Give the op operands, under their declared name, with one type for all or one each."""
        if isinstance(operands, Operand):
            operands = (operands,)
        if isinstance(types, Type):
            for operand in operands:
                operand.type = types
        elif len(types) == len(operands):
            for index, operand in enumerate(operands):
                operand.type = types[index]
        else:
            span = (operands[0].span[0], operands[-1].span[1]) if operands else self.form.name_span
            message = f"{counted(len(operands), 'value')} given with {counted(len(types), 'type')}"
            self.fail(message, span, TYPE_COUNT_MISMATCH)
        groups = self.groups
        groups[group] = [*groups[group], *operands] if group in groups else operands

    def add_results(self, types: Type | Sequence[Type]) -> None:
        added = (types,) if isinstance(types, Type) else types
        form = self.form
        form.result_types = (*form.result_types, *added) if form.result_types else tuple(added)

    @property
    def named_results(self) -> int:
        """How many results the text names before its `=`."""
        return sum(map(_count, self.form.bindings))

    # Types and attributes

    def type_of_kind(self, kind: type[T], what: str) -> T:
        """A type that the syntax needs to look into, such as "a memref"."""
        start = self.pos
        found = self.type()
        if isinstance(found, kind):
            return found
        if isinstance(found, OpaqueType) and (not found.name or kind.__name__ == "ShapedType"):
            raise Unreadable
        self.fail(f"expected {what}, found '{found}'", self.span_from(start), TYPE_CONSTRAINT)

    def attribute_of_kind(self, kind: type[A], what: str, type_: Type | None = None) -> A:
        """An attribute that the syntax needs to look into, such as "an affine map"."""
        start = self.pos
        found = self.attribute(type_)
        if isinstance(found, kind):
            return found
        if not found.understood and not getattr(found, "name", True):
            raise Unreadable
        span = self.span_from(start)
        self.fail(f"expected {what}, found '{found}'", span, ATTRIBUTE_CONSTRAINT)

    def set_attribute(self, name: str, value: Attribute, span: Span | None = None) -> None:
        self.form.attributes[name] = value
        if span:
            self.form.attribute_spans[name] = span

    def named_attribute(self, name: str, type_: Type | None = None) -> Attribute:
        """Read an attribute and store it as `name`."""
        start = self.pos
        value = self.attribute(type_)
        self.set_attribute(name, value, (start, self.last))
        return value

    def attr_dict(self) -> None:
        """An optional `{...}` of attributes."""
        if self.char == "{":
            start, entries = self.pos, read_dictionary(self)
            for key, value, first, last in entries:
                self.set_attribute(key, value, (start + first, start + last))

    def attr_dict_with_keyword(self) -> None:
        """An optional `attributes {...}`."""
        if self.accept_word("attributes"):
            if not self.at("{"):
                self.expected("'{'")
            self.attr_dict()

    def symbol_name(self, attribute: str = "sym_name") -> str:
        """The `@name` that the op defines."""
        start = self.pos
        name = self.symbol_text()
        self.set_attribute(attribute, StringAttr(name), (start, self.last))
        return name

    def optional_location(self) -> Span | None:
        start = self.pos
        if self.char != "l":
            return None
        if self.catalog.shortcuts and (match := plain_location(self.text, start)):
            if aliases := aliases_in(self.text, start, match.end()):
                self.form.location_aliases = [*self.form.location_aliases, *aliases]
            self.advance(match.end())
        elif self.accept_word("loc"):
            self.location()
        else:
            return None
        return start, self.last

    # Regions and successors

    def argument(self, type_: Type = UNKNOWN_TYPE) -> Binding:
        """The name of a region's argument. Its `type` may be set later."""
        start = self.pos
        if not self.accept("%"):
            self.expected("an argument's name")
        return Binding(self.mention_at(start), (start, start + 1), type_)

    def typed_argument(self, with_attributes: bool = False) -> Binding:
        """`%name: type`, with its optional attributes and location."""
        argument = self.argument()
        argument.type = self.colon_type()
        if with_attributes and self.at("{"):
            self.dictionary()
        self.optional_location()
        return argument

    def assignments(self) -> tuple[list[Binding], list[Operand]]:
        """`(%argument = %operand, ...)`."""

        def assignment() -> tuple[Binding, Operand]:
            argument = self.argument()
            self.optional_location()
            self.expect("=")
            return argument, self.operand()

        pairs = self.listed("(", assignment)
        return [argument for argument, _ in pairs], [operand for _, operand in pairs]

    def at_region(self) -> bool:
        return self.char == "{"

    def region(self, arguments: Sequence[Binding] = (), shadows: bool = False) -> RegionForm:
        """A region, whose body is read elsewhere. `arguments` are those named in the header.

        It gets its terminator implicitly if the definition says so; a syntax that differs sets
        `implicit_terminator` on the result.
        """
        start = self.pos
        if not self.accept(REGION):
            if not self.at("{"):
                self.expected("a region, in braces")
            raise RegionAhead(start)
        definition = self.form.definition
        implicit = definition is not None and definition.implicit_terminator is not None
        return self._add_region(RegionForm(start, arguments, implicit, shadows))

    def absent_region(self) -> RegionForm:
        """A region that the op has though its text shows none, such as a missing `else`."""
        return self._add_region(RegionForm(None))

    def optional_region(self, arguments: Sequence[Binding] = ()) -> RegionForm:
        return self.region(arguments) if self.at_region() else self.absent_region()

    def _add_region(self, region: RegionForm) -> RegionForm:
        self.form.regions = (*self.form.regions, region)
        return region

    def block_name(self) -> Successor:
        match = _label(self.text, self.pos) or self.expected("a block such as '^bb1'")
        self.advance(match.end())
        return Successor(match[1], match.span())

    def successor(self) -> Successor:
        found = self.block_name()
        self.form.successors = (*self.form.successors, found)
        return found
